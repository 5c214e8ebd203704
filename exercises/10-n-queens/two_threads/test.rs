//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod observed;
mod watch;

use exercise_kit::common::pairs;
use exercise_kit::{Cases, Round};

use observed::{Jobs, Observed, split_at, worth};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![sharing()]);
}

fn sharing() -> Round {
    // Most jobs are not their own indexes, so that confusing the two shows.
    let mut lists: Vec<Jobs> = (0..=10).map(|len| (1..=len).collect()).collect();
    lists.extend([vec![0, 1, 2, 3], vec![7, 3, 5, 1], (0..41).rev().collect()]);
    let draw = |jobs: &Jobs| {
        let results = Vec::from_iter(jobs.iter().copied().map(worth));
        format!("  The jobs: {jobs:?}\n  `work` gives: {results:?}")
    };
    let answer = |jobs: &Jobs| watch::run(exercise::total, jobs);
    let meaning = "the jobs, which are different numbers below 100, or `none`";
    Cases::new("lists", lists, draw)
        .check("total", answer, |jobs| split_at(jobs, jobs.len() / 2))
        .patience(30)
        .typed_like("0 1 2 3", meaning)
        .refusing("a job is a number below 100", |jobs| {
            jobs.iter().any(|&job| job >= 100)
        })
        .refusing("a job is listed twice", |jobs| pairs::has_repeats(jobs))
        .drawn(Observed::draw)
        .judged_by(|_, got| {
            got.fault()
                .map_or(Ok(()), |fault| Err(fault.headline().into()))
        })
        .with(mistakes::of_total)
        .done()
}
