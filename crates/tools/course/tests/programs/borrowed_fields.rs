#[derive(Debug)]
struct Painter<'a> {
    canvas: &'a mut Vec<Vec<char>>,
    ink: &'a str,
}

impl Painter<'_> {
    fn dot(&mut self, row: usize, col: usize) {
        self.canvas[row][col] = self.ink.chars().next().unwrap();
        println!("self = {self:?}");
    }
}

fn larger<'a>(first: &'a mut i32, second: &'a mut i32) -> &'a mut i32 {
    if *first > *second { first } else { second }
}

fn main() {
    let mut canvas = vec![vec![' '; 11]; 11];
    let mut painter = Painter {
        canvas: &mut canvas,
        ink: "*",
    };
    painter.dot(1, 1);
    painter.dot(0, 2);
    println!("canvas = {canvas:?}");
    let (mut a, mut b) = (1, 2);
    let most = larger(&mut a, &mut b);
    *most = 0;
    println!("b = {b:?}");
    *larger(&mut a, &mut b) += 5;
    println!("a = {a:?}");
}
