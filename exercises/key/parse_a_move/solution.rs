//! `parse_column` is the only place that knows how people count. `parse_move` checks
//! the number of words first, so that its indexes are safe. Each `?` then passes a
//! bad column on to the caller.

pub fn parse_column(word: &str) -> Option<usize> {
    let number: Result<usize, _> = word.parse();
    match number {
        Ok(col) => {
            if col > 8 {
                return None;
            }
            col.checked_sub(1)
        }
        Err(_) => None,
    }
}

pub fn parse_move(line: &str) -> Option<(usize, usize)> {
    let words: Vec<&str> = line.split_whitespace().collect();
    if words.len() != 3 || words[1] != "to" {
        return None;
    }
    let from = parse_column(words[0])?;
    let to = parse_column(words[2])?;
    Some((from, to))
}
