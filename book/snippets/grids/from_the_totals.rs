fn main() {
    let sales = [3, 8, 1, 6, 2, 9];
    println!("{}", sales[2..=4].iter().sum::<u32>());
}
