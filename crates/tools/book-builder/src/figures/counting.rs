//! Pictures of masks and colours, and the chart of the ladder's times.

use anyhow::Result;
use itertools::Itertools;
use queens_board::{Direction, Mark, Picture, Square};

use super::Figure;
use super::shapes::{at, svg, text};
use crate::facts::counting::{Timing, duration, quarter, series, solutions_with};
use crate::facts::squares;

pub const FIGURES: &[(&str, Figure)] = &[
    ("attacks-on-a-row", attacks_on_a_row),
    ("first-columns", first_columns),
    ("light-queens", |caption| one_colour(false, caption)),
    ("dark-queens", |caption| one_colour(true, caption)),
    ("four-quarters", |caption| {
        let letters = Square::all().map(|square| (square, quarter(square)));
        Ok(Picture::new().labels(letters).to_svg(caption))
    }),
    ("ladder-chart", ladder_chart),
];

fn attacks_on_a_row(caption: &str) -> Result<String> {
    let queens = squares(&["1,4", "2,7"])?;
    let ways = [
        (Direction::South, 'c'),
        (Direction::SouthEast, 'f'),
        (Direction::SouthWest, 'r'),
    ];
    let mut picture = Picture::new().queens(queens.clone());
    for square in Square::all().filter(|square| square.row() == queens.len()) {
        let attacks = |way| {
            queens
                .iter()
                .any(|queen| queen.direction_to(square) == Some(way))
        };
        let letters = ways
            .iter()
            .filter(|(way, _)| attacks(*way))
            .map(|(_, letter)| letter)
            .join(" ");
        picture = if letters.is_empty() {
            picture.mark([square], Mark::Focus)
        } else {
            picture.labels([(square, letters)])
        };
    }
    Ok(picture.to_svg(caption))
}

fn first_columns(caption: &str) -> Result<String> {
    let counts = Square::all()
        .take(3)
        .map(|square| (square, solutions_with(square)));
    let asked: Square = "1,7".parse()?;
    let picture = Picture::new()
        .labels(counts)
        .mark([asked], Mark::Focus)
        .labels([(asked, '?')]);
    Ok(picture.to_svg(caption))
}

fn one_colour(is_dark: bool, caption: &str) -> Result<String> {
    let mut queens = squares(&["1,1", "2,5", "3,8", "4,6", "5,3", "6,7", "7,2", "8,4"])?;
    queens.retain(|queen| queen.is_dark() == is_dark);
    let crossings = (queens.iter().cartesian_product(&queens))
        .filter_map(|(a, b)| Square::new(a.row(), b.col()))
        .filter(|square| square.is_dark() == is_dark && !queens.contains(square));
    Ok(Picture::new()
        .mark(crossings, Mark::Reach)
        .queens(queens)
        .to_svg(caption))
}

/// Each rung's name in the benchmark's file, and the theme's colour for its line.
const RUNGS: [(&str, &str); 6] = [
    ("permutations", "--bad"),
    ("backtracking", "--gold"),
    ("bit-masks", "--good"),
    ("mirror", "--muted"),
    ("threads", "--text"),
    ("colour-split", "--accent"),
];

/// The lines across the chart. Each is ten times the one before.
const DECADES: [&str; 8] = [
    "0.01 ms", "0.1 ms", "1 ms", "10 ms", "0.1 s", "1 s", "10 s", "100 s",
];
const SHORTEST: f64 = 1e-5;
const SIZES: std::ops::RangeInclusive<usize> = 8..=20;

const LEFT: usize = 67;
const BOTTOM: usize = 404;
const PER_SIZE: usize = 32;
const PER_DECADE: usize = 56;

fn ladder_chart(caption: &str) -> Result<String> {
    let mut description = caption.to_owned();
    let mut parts = axes();
    for (rung, (name, colour)) in (1..).zip(RUNGS) {
        let mut timings = series(name)?;
        timings.retain(|timing| timing.seconds >= SHORTEST);
        let Some(last) = timings.last() else { continue };
        let (title, colour) = (
            name.replace('-', " "),
            format!("var({colour}, currentColor)"),
        );
        let points = timings
            .iter()
            .map(point)
            .map(|(x, y)| format!("{x},{y}"))
            .join(" ");
        parts.push(format!(
            r#"<polyline points="{points}" style="fill:none;stroke:{colour}" stroke-width="2.5" stroke-linejoin="round"/>"#
        ));
        // The number at the end of a line ties it to the key, for readers who cannot use the colour.
        let badge = format!(r#"<circle r="8" style="fill:{colour}"/>"#)
            + &text(
                14,
                r#"font-weight="700" style="fill:var(--card, #fff)""#,
                rung,
            );
        let (x, y) = point(last);
        parts.push(at(x, y, &badge));
        let key = badge + &at(14, 0, &text(14, r#"text-anchor="start""#, &title));
        parts.push(at(x_of(17) - 4, BOTTOM - 140 + 20 * rung, &key));
        description += &format!(
            " Step {rung}, {title}: {} for N = {}.",
            duration(last.seconds),
            last.size
        );
    }
    Ok(svg(
        x_of(*SIZES.end()) + 14,
        BOTTOM + 46,
        &description,
        &parts,
    ))
}

fn axes() -> Vec<String> {
    let width = x_of(*SIZES.end()) - LEFT;
    let rule = format!(r#"<path d="M8 0h{width}" stroke="currentColor" opacity="0.15"/>"#);
    let mut parts = vec![at(
        LEFT + width / 2,
        BOTTOM + 36,
        &text(14, "", "Size of the board, N"),
    )];
    for (nth, label) in DECADES.iter().enumerate() {
        let line = text(14, r#"text-anchor="end""#, label) + &rule;
        parts.push(at(LEFT - 8, BOTTOM - nth * PER_DECADE, &line));
    }
    parts.extend(SIZES.map(|size| at(x_of(size), BOTTOM + 14, &text(14, "", size))));
    parts
}

fn x_of(size: usize) -> usize {
    LEFT + size.saturating_sub(*SIZES.start()) * PER_SIZE
}

fn point(timing: &Timing) -> (usize, usize) {
    let height = (timing.seconds / SHORTEST).log10() * PER_DECADE as f64;
    (
        x_of(timing.size),
        BOTTOM.saturating_sub(height.round() as usize),
    )
}
