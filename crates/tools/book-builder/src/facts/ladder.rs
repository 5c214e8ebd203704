//! Facts for the chapter on counting fast. Times are read from the benchmarks' files, never taken.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::Fact;
use crate::markup;

const LADDER: &str = "book/data/n-queens.csv";
const GAINS: &str = "book/data/n-queens-gains.csv";

pub const FACTS: &[Fact] = &[
    ("ladder-time METHOD SIZE", |it| {
        Ok(duration(timed(it[0], it[1].parse()?)?))
    }),
    ("ladder-cell METHOD SIZE", |it| {
        let seconds = series(it[0])?.remove(&it[1].parse()?);
        Ok(seconds.map_or("–".to_owned(), duration))
    }),
    ("ladder-gain SLOW FAST SIZE", |it| {
        Ok(two_figures(gain(it[0], it[1], it[2])?))
    }),
    // The best guesses without repeats, so that a key can be made to hold for several methods.
    ("ladder-gain-nearest SLOW FAST,FAST SIZE GUESSES...", |it| {
        let methods = it[1].split(',');
        let best = methods.map(|fast| nearest(gain(it[0], fast, it[2])?, &it[3..]));
        best.process_results(|best| best.unique().join(" "))
    }),
    // The best guess at what the last row multiplied the time by.
    ("ladder-growth-nearest METHOD SIZE GUESSES...", |it| {
        let size: usize = it[1].parse()?;
        let growth = timed(it[0], size)? / timed(it[0], size.saturating_sub(1))?;
        nearest(growth, &it[2..])
    }),
];

/// The seconds for each size, for `METHOD[/THREADS]` with hyphens for spaces. The default is the
/// most threads. They are the ladder's, unless the name starts with `gains:`.
pub fn series(name: &str) -> Result<BTreeMap<usize, f64>> {
    let (file, name) = name
        .strip_prefix("gains:")
        .map_or((LADDER, name), |it| (GAINS, it));
    let (method, wanted) = name.split_once('/').unwrap_or((name, ""));
    let mut by_threads: BTreeMap<usize, BTreeMap<usize, f64>> = BTreeMap::new();
    for line in markup::read(file)?.replace(' ', "-").lines().skip(1) {
        let fault = || format!("{file} cannot have the line {line:?}");
        let (name, threads, size, seconds) = line.split(',').collect_tuple().with_context(fault)?;
        if name == method && ["", threads].contains(&wanted) {
            let times = by_threads.entry(threads.parse()?).or_default();
            times.insert(size.parse()?, seconds.parse()?);
        }
    }
    let most = by_threads.into_values().next_back();
    most.with_context(|| format!("{file} has no times for {name}"))
}

fn timed(name: &str, size: usize) -> Result<f64> {
    let seconds = series(name)?.remove(&size);
    seconds.with_context(|| format!("there is no time for {name} at size {size}"))
}

/// How many times as fast the second method is.
fn gain(slow: &str, fast: &str, size: &str) -> Result<f64> {
    ensure!(
        slow.starts_with("gains:") == fast.starts_with("gains:"),
        "times from different benchmarks cannot be compared"
    );
    Ok(timed(slow, size.parse()?)? / timed(fast, size.parse()?)?)
}

/// The guess that is off by the smallest factor.
pub fn nearest(ratio: f64, guesses: &[&str]) -> Result<String> {
    let guesses: Vec<f64> = guesses.iter().map(|guess| guess.parse()).try_collect()?;
    let error = |guess: &f64| (guess / ratio).ln().abs();
    let best = guesses.iter().min_by(|a, b| error(a).total_cmp(&error(b)));
    Ok(best.context("give some guesses")?.to_string())
}

/// A time, with a space that keeps it on one line.
pub fn duration(seconds: f64) -> String {
    if seconds < 0.1 {
        format!("{}\u{a0}ms", two_figures(seconds * 1000.0))
    } else {
        format!("{}\u{a0}s", two_figures(seconds))
    }
}

/// Timings do not repeat well enough to deserve a third figure.
fn two_figures(number: f64) -> String {
    let rounded: f64 = format!("{number:.1e}").parse().unwrap_or(number);
    let decimals = (1.0 - rounded.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{rounded:.decimals$}")
}
