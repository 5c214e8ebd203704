//! What this chapter's tests share.
#![allow(dead_code)]

use std::fmt::Debug;

use fastrand::Rng;

/// Fails unless `solve` gives the right result. A wrong result or a panic shows the input.
#[track_caller]
pub fn check<T: Debug + PartialEq>(solve: fn(&str) -> T, input: &str, right: T) {
    let _input = ShownOnFailure(input);
    assert_eq!(solve(input), right, "left is yours, and right is expected");
}

struct ShownOnFailure<'a>(&'a str);

impl Drop for ShownOnFailure<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() && self.0.len() < 1_000 {
            println!("The input:\n{}", self.0);
        }
    }
}

/// Small shapes that are not square, as (rows, columns). Each comes several times, the lowest first.
pub fn shapes() -> impl Iterator<Item = (usize, usize)> {
    let all = (1..=6).flat_map(|rows| (1..=7).map(move |cols| (rows, cols)));
    all.filter(|(rows, cols)| rows != cols)
        .flat_map(|shape| [shape; 4])
}

/// A map whose cells are picked from `marks`.
pub fn random_map(random: &mut Rng, rows: usize, cols: usize, marks: &str) -> String {
    let marks: Vec<char> = marks.chars().collect();
    let mut map = String::new();
    for _ in 0..rows {
        map.extend((0..cols).map(|_| marks[random.usize(..marks.len())]));
        map.push('\n');
    }
    map
}
