//! Two races: rows against columns, and a grid against a set.
//!
//! `cargo bench -p any-grid` runs both. Add `columns` or `life` to run one.

use std::hint::black_box;
use std::time::Instant;

use any_grid::{Grid, STEPS, sparse};

const ROUNDS: usize = 5;

fn main() {
    let is_named = |name: &str| std::env::args().any(|word| word == name);
    if !is_named("life") {
        rows_against_columns();
    }
    if !is_named("columns") {
        dense_against_sparse();
    }
}

// ANCHOR: totals
fn total_by_rows(grid: &Grid<u64>) -> u64 {
    let mut total = 0;
    for row in 0..grid.rows() {
        for col in 0..grid.cols() {
            total += grid[(row, col)];
        }
    }
    total
}

fn total_by_columns(grid: &Grid<u64>) -> u64 {
    let mut total = 0;
    for col in 0..grid.cols() {
        for row in 0..grid.rows() {
            total += grid[(row, col)];
        }
    }
    total
}
// ANCHOR_END: totals

fn rows_against_columns() {
    println!("{:>14}  columns take this many times as long", "grid");
    for (rows, cols) in [(40, 50), (400, 500), (4_000, 5_000)] {
        let grid = Grid::new(rows, cols, 1);
        let by_rows = seconds(|| total_by_rows(black_box(&grid)));
        let by_columns = seconds(|| total_by_columns(black_box(&grid)));
        println!("{rows:>6} by {cols:>4}  {:.1}", by_columns / by_rows);
    }
}

fn dense_against_sparse() {
    println!("{:>14}  a generation of Life on 800 by 1000", "alive");
    let two_buffers = STEPS[1].run;
    let mut random = fastrand::Rng::with_seed(11);
    for one_in in [10_000, 1_000, 100, 10, 3] {
        let mut world = Grid::new(800, 1_000, false);
        for pos in world.clone().positions() {
            world[pos] = random.usize(..one_in) == 0;
        }
        let live = sparse::live_cells(&world);
        let grid = seconds(|| two_buffers(world.clone(), 1));
        let set = seconds(|| sparse::advance(&live));
        let winner = if set < grid { "set" } else { "grid" };
        let ratio = (grid / set).max(set / grid);
        println!(
            "{:>8} {one_in:>5}  the {winner} is {ratio:.1} times as fast",
            "1 in"
        );
    }
}

/// The best of several times, since anything else that the computer does can only add to one.
fn seconds<T>(work: impl Fn() -> T) -> f64 {
    let mut best = f64::INFINITY;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        // Without `black_box`, the compiler would skip work whose result is not used.
        black_box(work());
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}
