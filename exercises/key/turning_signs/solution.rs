//! Representation: a grid of numbers from 0 to 3, each an index into a table of offsets.
//!
//! The characters are good for people, but a number is easier to turn: add 1, and take the
//! remainder. Converting once, while reading, leaves no `match` in the walk.

/// In clockwise order, as are the signs in `SIGNS`.
const WAYS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const SIGNS: &str = "^>v<";

pub fn walks(input: &str) -> Vec<usize> {
    let (map, visitors) = input.split_once("\n\n").unwrap_or(("", ""));
    let way = |sign| SIGNS.find(sign).expect("a sign");
    let mut park: Vec<Vec<usize>> = map
        .lines()
        .map(|line| line.chars().map(way).collect())
        .collect();
    let index = |word: &str| word.parse::<isize>().expect("a number") - 1;
    let mut steps = Vec::new();
    for line in visitors.lines() {
        let (row, col) = line.split_once(',').expect("a comma");
        steps.push(walk(&mut park, index(row), index(col)));
    }
    steps
}

fn walk(park: &mut [Vec<usize>], mut row: isize, mut col: isize) -> usize {
    let (rows, cols) = (park.len() as isize, park[0].len() as isize);
    let mut steps = 0;
    while (0..rows).contains(&row) && (0..cols).contains(&col) {
        let sign = &mut park[row as usize][col as usize];
        let (down, right) = WAYS[*sign];
        *sign = (*sign + 1) % 4;
        (row, col) = (row + down, col + right);
        steps += 1;
    }
    steps
}
