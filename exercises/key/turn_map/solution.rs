//! Each row of the result is a column of the map, read from the bottom up. Without the
//! `rev`, this would be the transpose.

pub fn clockwise(map: &[Vec<char>]) -> Vec<Vec<char>> {
    let cols = if map.is_empty() { 0 } else { map[0].len() };
    let mut turned = Vec::new();
    for col in 0..cols {
        turned.push(map.iter().rev().map(|row| row[col]).collect());
    }
    turned
}
