fn number(word: &str) -> Result<usize, String> {
    word.parse().map_err(|_| format!("{word} is not a number"))
}

fn position(line: &str) -> Result<(usize, usize), String> {
    let (row, col) = line.split_once(',').ok_or("there is no comma")?;
    Ok((number(row)?, number(col)?))
}

fn main() {
    for line in ["3,6", "3 6", "3,six"] {
        println!("{:?}", position(line));
    }
}
