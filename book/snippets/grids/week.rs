use std::ops::{Index, IndexMut};

// ANCHOR: generic
struct Week<T> {
    days: Vec<T>,
}

impl<T: Clone> Week<T> {
    fn new(fill: T) -> Self {
        let days = vec![fill; 7];
        Self { days }
    }
}
// ANCHOR_END: generic

// ANCHOR: index
impl<T> Index<usize> for Week<T> {
    type Output = T;

    fn index(&self, day: usize) -> &T {
        &self.days[day - 1]
    }
}

impl<T> IndexMut<usize> for Week<T> {
    fn index_mut(&mut self, day: usize) -> &mut T {
        &mut self.days[day - 1]
    }
}

fn main() {
    let mut open = Week::new(false);
    let mut sales = Week::new(0);
    open[7] = true;
    sales[7] += 25;
    println!("{} {}", open[7], sales[7]);
}
// ANCHOR_END: index
