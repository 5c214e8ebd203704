//! Representation: a `HashSet` of the stars that are in no cluster yet.
//!
//! A grid would need four billion billion cells. A plain list fits, but finding the neighbours
//! of one star would mean going through all of it: over a billion pairs in all. The set takes
//! eight lookups for each star. It also drops repeats, and serves as the record of what is seen.

use std::collections::HashSet;

type Star = (i64, i64);

pub fn largest_cluster(input: &str) -> usize {
    let stars: Vec<Star> = input.lines().map(read_star).collect();
    let mut left: HashSet<Star> = stars.iter().copied().collect();
    let mut largest = 0;
    for star in stars {
        if left.remove(&star) {
            largest = largest.max(take_cluster(&mut left, star));
        }
    }
    largest
}

/// Removes all the stars that are joined to `first`, and counts them with it.
fn take_cluster(left: &mut HashSet<Star>, first: Star) -> usize {
    let mut waiting = vec![first];
    let mut size = 0;
    while let Some((row, col)) = waiting.pop() {
        size += 1;
        for near_row in row - 1..=row + 1 {
            for near_col in col - 1..=col + 1 {
                if left.remove(&(near_row, near_col)) {
                    waiting.push((near_row, near_col));
                }
            }
        }
    }
    size
}

fn read_star(line: &str) -> Star {
    let (row, col) = line.split_once(',').expect("a comma");
    (row.parse().expect("a row"), col.parse().expect("a column"))
}
