//! Representation: a grid with four flags in each cell, one for each way of facing.
//!
//! Where the forklift can go next depends on its cell and on its facing, so the two together
//! are the state. Every action takes one second, so breadth-first search finds the fewest.
//! There are at most 60,000 states, and most can be reached, which suits a dense table.

use std::collections::VecDeque;

/// In clockwise order, from facing right.
const WAYS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A row, a column and an index into `WAYS`.
type State = (usize, usize, usize);

pub fn fewest_seconds(input: &str) -> Option<u32> {
    let map: Vec<Vec<char>> = input.lines().map(|line| line.chars().collect()).collect();
    let row = map.iter().position(|line| line.contains(&'S'))?;
    let col = map[row].iter().position(|&mark| mark == 'S')?;

    let mut seen = vec![vec![[false; 4]; map[0].len()]; map.len()];
    seen[row][col][0] = true;
    let mut waiting = VecDeque::from([((row, col, 0), 0)]);
    while let Some(((row, col, way), seconds)) = waiting.pop_front() {
        if map[row][col] == 'E' {
            return Some(seconds);
        }
        let turned = (row, col, (way + 1) % 4);
        for next in [drive(&map, (row, col, way)), Some(turned)] {
            if let Some((row, col, way)) = next
                && !seen[row][col][way]
            {
                seen[row][col][way] = true;
                waiting.push_back(((row, col, way), seconds + 1));
            }
        }
    }
    None
}

fn drive(map: &[Vec<char>], (row, col, way): State) -> Option<State> {
    let (down, right) = WAYS[way];
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    if *map.get(row)?.get(col)? == '#' {
        None
    } else {
        Some((row, col, way))
    }
}
