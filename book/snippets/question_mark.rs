fn indexes(row: usize, col: usize) -> Option<(usize, usize)> {
    let row = row.checked_sub(1)?;
    let col = col.checked_sub(1)?;
    Some((row, col))
}

fn main() {
    println!("{:?}", indexes(3, 0));
}
