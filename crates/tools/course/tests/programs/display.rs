use std::fmt;
use std::ops::{Add, AddAssign};

#[derive(Debug, Clone, Copy)]
struct Point {
    x: i32,
    y: i32,
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Point {
            x: self.x + other.x,
            y: self.y + other.y,
        }
    }
}

impl AddAssign for Point {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

fn main() {
    let mut path = [Point { x: 0, y: 0 }; 2];
    let step = Point { x: 1, y: -1 };
    path[1] += step;
    path[0].x = path[1].y;
    println!("{}", path[1]);
    println!("path = {path:?}");
    let moved = Point { y: 5, ..step };
    println!("moved = {moved:?}");
}
