fn place(cols: &mut Vec<usize>, size: usize) -> usize {
    if cols.len() == size {
        println!("cols = {cols:?}");
        return 1;
    }
    let mut found = 0;
    for col in 0..size {
        let row = cols.len();
        if cols
            .iter()
            .enumerate()
            .all(|(r, &c)| c != col && row - r != c.abs_diff(col))
        {
            cols.push(col);
            found += place(cols, size);
            cols.pop();
            println!("cols = {cols:?}");
            println!("found = {found:?}");
        }
    }
    found
}

fn main() {
    let found = place(&mut Vec::new(), 4);
    println!("found = {found:?}");
}
