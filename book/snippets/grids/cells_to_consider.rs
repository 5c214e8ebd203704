use std::collections::HashSet;

fn main() {
    let mut near = HashSet::new();
    for col in 0..3 {
        let block = (-1..=1).flat_map(|row| (col - 1..=col + 1).map(move |col| (row, col)));
        near.extend(block.filter(|&point| point != (0, col)));
    }
    println!("{}", near.len());
}
