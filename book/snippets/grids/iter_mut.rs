fn main() {
    let mut row = vec![1, 2, 3];
    let before = row.clone();
    for cell in row.iter_mut() {
        *cell *= 10;
    }
    println!("{before:?} became {row:?}");
}
