fn main() {
    let (rows, cols) = (3, 5);
    for row in 0..rows {
        for col in 0..cols {
            print!("{:3}", row * cols + col);
        }
        println!();
    }
}
