fn main() {
    let upper = vec![3, 0, 4, 1];
    let lower = vec![1, 5, 6];
    let mut rises = Vec::new();
    for (above, below) in upper.iter().zip(&lower) {
        rises.push(below - above);
    }
    println!("{rises:?}");
}
