//! What this chapter's tests share. A test's prints are shown only if it fails.
#![allow(dead_code)]

/// The rows of a map. Prints the map too, or the size of a large one.
pub fn rows(map: &str) -> Vec<Vec<char>> {
    let rows: Vec<Vec<char>> = map.lines().map(|line| line.chars().collect()).collect();
    match rows.len() {
        0 => println!("The map has no rows."),
        1..=20 => println!("The map:\n{map}"),
        height => println!("The map has {height} rows of {} cells.", rows[0].len()),
    }
    rows
}

/// Fails unless the two maps are the same, and then shows both.
#[track_caller]
pub fn assert_map(yours: Vec<Vec<char>>, right: &str) {
    let lines: Vec<String> = yours.iter().map(String::from_iter).collect();
    let (count, yours) = (lines.len(), lines.join("\n"));
    let is_same = lines.iter().eq(right.lines());
    assert!(
        is_same,
        "Your map (rows: {count}):\n{yours}\nThe right map:\n{right}"
    );
}
