//! Facts for the chapter on counting fast. Times are read from the benchmarks' files, never taken.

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
        Ok(seconds(it[0], it[1].parse()?)?.map_or("–".to_owned(), duration))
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

/// One line of a benchmark's file: `method,threads,size,seconds`.
pub struct Timing {
    threads: usize,
    pub size: usize,
    pub seconds: f64,
}

impl Timing {
    fn read(numbers: &str) -> Option<Self> {
        let (threads, size, seconds) = numbers.split(',').collect_tuple()?;
        Some(Self {
            threads: threads.parse().ok()?,
            size: size.parse().ok()?,
            seconds: seconds.parse().ok()?,
        })
    }
}

/// The times for `METHOD[/THREADS]`, with hyphens for spaces. The default is the most threads.
///
/// They are the ladder's, unless the name starts with `gains:`.
pub fn series(name: &str) -> Result<Vec<Timing>> {
    let is_gain = name.starts_with("gains:");
    let file = if is_gain { GAINS } else { LADDER };
    let name = name.trim_start_matches("gains:");
    let (method, threads) = match name.split_once('/') {
        Some((method, threads)) => (method, Some(threads.parse()?)),
        None => (name, None),
    };
    let mut timings = Vec::new();
    for line in markup::read(file)?.replace(' ', "-").lines() {
        let fault = || format!("{file} cannot have the line {line:?}");
        let (name, timing) = line.split_once(',').unwrap_or_default();
        if name == method {
            timings.push(Timing::read(timing).with_context(fault)?);
        }
    }
    let most = timings.iter().map(|timing| timing.threads).max();
    let most = most.with_context(|| format!("{file} has no times for {method}"))?;
    timings.retain(|timing| timing.threads == threads.unwrap_or(most));
    Ok(timings)
}

fn seconds(name: &str, size: usize) -> Result<Option<f64>> {
    let found = series(name)?.into_iter().find(|timing| timing.size == size);
    Ok(found.map(|timing| timing.seconds))
}

fn timed(name: &str, size: usize) -> Result<f64> {
    seconds(name, size)?.with_context(|| format!("there is no time for {name} at size {size}"))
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
fn nearest(ratio: f64, guesses: &[&str]) -> Result<String> {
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

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case(0.000_123, "0.12 ms")]
    #[case(0.009_96, "10 ms")]
    #[case(0.25, "0.25 s")]
    #[case(2.0, "2.0 s")]
    #[case(147.0, "150 s")]
    fn a_time_has_two_figures(#[case] seconds: f64, #[case] expected: &str) {
        assert_eq!(duration(seconds).replace('\u{a0}', " "), expected);
    }

    #[test]
    fn the_nearest_guess_goes_by_ratio_and_not_by_difference() {
        assert_eq!(nearest(30.0, &["2", "100"]).unwrap(), "100");
    }
}
