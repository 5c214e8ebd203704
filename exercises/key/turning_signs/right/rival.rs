//! Representation: a `HashMap` from each position to the offset that its sign points along.
//!
//! A visitor has left when the map has no such key, so the edges need no code, and positions
//! can count from 1 as the input does. It is slower than a grid, but the park could be any shape.

use std::collections::HashMap;

pub fn walks(input: &str) -> Vec<usize> {
    let (map, visitors) = input.split_once("\n\n").unwrap_or(("", ""));
    let mut signs: HashMap<(i32, i32), (i32, i32)> = HashMap::new();
    for (row, line) in (1..).zip(map.lines()) {
        for (col, sign) in (1..).zip(line.chars()) {
            let offset = match sign {
                '^' => (-1, 0),
                '>' => (0, 1),
                'v' => (1, 0),
                _ => (0, -1),
            };
            signs.insert((row, col), offset);
        }
    }
    let walk = |line: &str| {
        let (row, col) = line.split_once(',').expect("a comma");
        let mut at = (row.parse().expect("a row"), col.parse().expect("a column"));
        let mut steps = 0;
        while let Some(&(down, right)) = signs.get(&at) {
            signs.insert(at, (right, -down));
            at = (at.0 + down, at.1 + right);
            steps += 1;
        }
        steps
    };
    visitors.lines().map(walk).collect()
}
