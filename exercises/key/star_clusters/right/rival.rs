//! Representation: a sorted `Vec` of stars, and a flag for each.
//!
//! Sorted tuples are in row-major order, so a star's neighbours in one row are side by side.
//! `partition_point` finds where they start by binary search: it halves the range at each
//! step, and needs 16 steps for 50,000. This takes less memory than a set, and no hashing.
//! It would be a poor choice if stars kept arriving, since the order must be kept.

pub fn largest_cluster(input: &str) -> usize {
    let number = |word: &str| word.parse::<i64>().expect("a number");
    let pairs = input
        .lines()
        .map(|line| line.split_once(',').expect("a comma"));
    let mut stars: Vec<_> = pairs.map(|(row, col)| (number(row), number(col))).collect();
    stars.sort();
    stars.dedup();

    let mut seen = vec![false; stars.len()];
    let mut largest = 0;
    for first in 0..stars.len() {
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(index) = waiting.pop() {
            if seen[index] {
                continue;
            }
            seen[index] = true;
            size += 1;
            let (row, col) = stars[index];
            for near in row - 1..=row + 1 {
                let start = stars.partition_point(|&star| star < (near, col - 1));
                waiting.extend((start..stars.len()).take_while(|&i| stars[i] <= (near, col + 1)));
            }
        }
        largest = largest.max(size);
    }
    largest
}
