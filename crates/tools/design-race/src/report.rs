//! The results as a table, a chart and a sentence for each race.

use crate::games::{GAMES, MOVES};
use crate::measure::Results;

pub const NAMES: [&str; 4] = ["yours", "queen by queen", "line by line", "queen positions"];
const LONGEST_BAR: f64 = 48.0;
/// Two times this close may change places on the next run.
const LEVEL: f64 = 1.15;

/// A line of the table, and a group of bars in the chart.
struct Row {
    label: String,
    values: [f64; 4],
    unit: &'static str,
    decimals: usize,
}

/// `before` has the learner's times in their last race, if there was one.
pub fn write(results: &[Results], before: &[f64]) -> String {
    let times = results.iter().map(|it| Row {
        label: it.race.clone(),
        values: it.nanoseconds,
        unit: "ns",
        decimals: 1,
    });
    let sizes = results.chunk_by(|a, b| a.queens == b.queens).map(|races| {
        let most = |design: usize| races.iter().map(|it| it.bytes[design]).max();
        Row {
            label: format!("{} queens", races[0].queens),
            values: [0, 1, 2, 3].map(|design| most(design).unwrap_or(0) as f64),
            unit: "bytes",
            decimals: 0,
        }
    });
    let (times, sizes) = (Vec::from_iter(times), Vec::from_iter(sizes));
    [
        format!(
            "Each race is {GAMES} games of {MOVES} moves. A move removes a queen, places her again,\n\
             and asks about one square. In the chart, shorter is better.\n"
        ),
        Vec::from_iter(times.iter().chain(&sizes).map(bars)).join("\n"),
        format!("{:44}{:>12}{:>12}{:>12}\n", "", "queen by", "line by", "queen")
            + &format!("{:35}{:>9}{:>12}{:>12}{:>12}\n", "", NAMES[0], "queen", "line", "positions")
            + &table("Nanoseconds for a move", &times)
            + &table("Bytes for a board", &sizes),
        String::from_iter(times.iter().map(placing)) + &since_last_time(&times, before),
    ]
    .join("\n")
}

fn since_last_time(times: &[Row], before: &[f64]) -> String {
    if before.len() != times.len() {
        return String::new();
    }
    let line = |(row, before): (&Row, &f64)| {
        format!("  {:34}{before:>8.1}{:>12.1}\n", row.label, row.values[0])
    };
    let lines = String::from_iter(times.iter().zip(before).map(line));
    let heading = "Your nanoseconds for a move";
    format!("\n{heading:35}{:>9}{:>12}\n{lines}", "last time", "now")
}

fn table(heading: &str, rows: &[Row]) -> String {
    let line = |row: &Row| {
        let [yours, a, b, c] = row.values.map(|it| format!("{it:.*}", row.decimals));
        format!("  {:34}{yours:>8}{a:>12}{b:>12}{c:>12}\n", row.label)
    };
    format!("{heading}\n{}", String::from_iter(rows.iter().map(line)))
}

/// Each group has a scale of its own.
fn bars(row: &Row) -> String {
    let (label, unit, decimals) = (&row.label, row.unit, row.decimals);
    let most = row.values.into_iter().fold(0.0, f64::max);
    let bar = |(name, value): (&str, f64)| {
        let length = (LONGEST_BAR * value / most).round().max(1.0);
        let bar = "#".repeat(length as usize);
        format!("  {name:16}{bar} {value:.decimals$} {unit}\n")
    };
    let what = if unit == "ns" { "Time" } else { "Space" };
    let bars = String::from_iter(NAMES.into_iter().zip(row.values).map(bar));
    format!("{what}: {label}\n{bars}")
}

/// How the learner's design did against the best of the others.
fn placing(row: &Row) -> String {
    let rivals = NAMES.into_iter().zip(row.values).skip(1);
    let fastest = rivals.min_by(|a, b| a.1.total_cmp(&b.1));
    let (rival, best) = fastest.expect("there are three");
    let (label, gain, loss) = (&row.label, best / row.values[0], row.values[0] / best);
    if gain > LEVEL {
        format!("Won   {label}: {gain:.1} times as fast as {rival}\n")
    } else if loss > LEVEL {
        format!("Lost  {label}: {rival} is {loss:.1} times as fast\n")
    } else {
        format!("Level {label}: too close to {rival} to call\n")
    }
}
