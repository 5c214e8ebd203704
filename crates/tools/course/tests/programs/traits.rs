trait Shape {
    fn area(&self) -> f64;
    fn twice(&self) -> f64 {
        let area = self.area();
        println!("area = {area:?}");
        area * 2.0
    }
}

struct Circle(f64);

struct Rectangle {
    width: f64,
    height: f64,
}

impl Shape for Circle {
    fn area(&self) -> f64 {
        3.0 * self.0 * self.0
    }
}

impl Shape for Rectangle {
    fn area(&self) -> f64 {
        self.width * self.height
    }
}

fn make(round: bool) -> Box<dyn Shape> {
    if round {
        Box::new(Circle(1.5))
    } else {
        Box::new(Rectangle {
            width: 2.0,
            height: 3.0,
        })
    }
}

fn main() {
    let shapes: Vec<Box<dyn Shape>> = vec![make(true), make(false)];
    let mut total = 0.0;
    for shape in &shapes {
        total += shape.twice();
        println!("total = {total:?}");
    }
}
