fn main() {
    let number: Result<usize, _> = "9".parse();
    match number {
        Ok(row) => println!("row {row}"),
        Ok(9) => println!("done"),
        Err(_) => println!("no good"),
    }
}
