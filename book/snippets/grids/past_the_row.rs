fn main() {
    // Two rows of three: abc, and def.
    let cells = vec!['a', 'b', 'c', 'd', 'e', 'f'];
    let cols = 3;
    let (row, col) = (0, 4);
    println!("{}", cells[row * cols + col]);
}
