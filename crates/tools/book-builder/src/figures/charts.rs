//! The pictures that are not one grid: two charts, rows of small boards, and the pairs of a list.

use anyhow::{Context, Result};
use eight_queens::symmetry::{mirror, turn, unique_solutions};
use eight_queens::{digits, mistakes, progress, queens, solutions};
use grid_picture::svg::{DARK, INK, LIGHT, RED, at};
use itertools::Itertools;
use queen_position::QueenList;
use queens_board::{SIZE, Square};
use thousands::Separable;

use super::board::LISTED;
use super::shapes::{BLUE, svg, text, tile};
use crate::facts::ladder::{duration, series};
use crate::squares;

/// As wide as a chessboard, which fits a phone.
const WIDTH: usize = 344;
const START: &str = r#"text-anchor="start""#;

pub fn draw(name: &str, caption: &str) -> Result<Option<String>> {
    Ok(Some(match name {
        "pairing" => pairing(&QueenList::from_iter(squares::read(&LISTED)?), caption),
        "misleading-chart" => bar_chart(mistakes::queens_placed, caption),
        "true-chart" => bar_chart(progress::queens_placed, caption),
        "ladder-chart" => ladder_chart(caption)?,
        "turned-and-mirrored" => {
            let board = &solutions()[0];
            // The ring is on the queen who starts in the second row.
            let boards = [
                small_board(board, "Original", Some(1)),
                small_board(&mirror(board), "Reflected", Some(1)),
                small_board(&turn(board), "Rotated", Some(board[1])),
            ];
            in_rows(&boards, caption)
        }
        "gallery" => {
            let (mut labels, mut boards) = (Vec::new(), Vec::new());
            for (number, board) in (1..).zip(unique_solutions()) {
                let label = format!("{number}: {}", digits(&board));
                boards.push(small_board(&board, &label, None));
                labels.push(label);
            }
            in_rows(&boards, &format!("{caption} {}", labels.join(", ")))
        }
        _ => return Ok(None),
    }))
}

/// The list as a row of boxes, and under it one bar for each pair, in the order compared.
fn pairing(list: &QueenList, caption: &str) -> String {
    const BOX: usize = 76;
    const BAR: usize = 26;
    const FRAME: &str = r#"<rect x="-34" y="-18" width="68" height="36" rx="5" fill="none" stroke="currentColor"/>"#;
    let middle =
        |queen| list.squares().iter().take_while(|&&it| it != queen).count() * BOX + BOX / 2;
    let mut parts = Vec::new();
    for (index, &queen) in list.squares().iter().enumerate() {
        parts.push(at(middle(queen), 10, &text(13, "", index)));
        parts.push(at(middle(queen), 40, &(text(17, "", queen) + FRAME)));
    }
    let mut y = 56;
    for (first, second) in list.pairs() {
        y += BAR;
        let (from, to) = (middle(first), middle(second));
        parts.push(format!(
            r#"<path d="M{from} {y}H{to}" stroke="currentColor" stroke-width="2"/><circle cx="{from}" cy="{y}" r="6"/><circle cx="{to}" cy="{y}" r="3.5"/>"#
        ));
    }
    svg(list.len() * BOX, y + BAR / 2, caption, &parts)
}

fn bar_chart(score: fn(&[usize]) -> usize, caption: &str) -> String {
    const AXIS: usize = 56;
    const LONGEST: usize = 230;
    const PITCH: usize = 28;

    let counts = progress::tally(score);
    let largest = counts.into_iter().fold(1, usize::max);
    let height = SIZE * PITCH;
    let mut description = caption.to_owned();
    let mut parts = vec![
        at(AXIS / 2 - 2, 10, &text(13, "", "Queens")),
        at(AXIS + 6, 10, &text(13, START, "Permutations")),
        format!(r#"<path d="M{AXIS} 24v{height}" stroke="currentColor"/>"#),
    ];
    for placed in 1..=SIZE {
        let count = counts[placed].separate_with_commas();
        let length = (counts[placed] * LONGEST).div_ceil(largest);
        let y = 10 + placed * PITCH;
        let bar = format!(r#"<rect y="-10" width="{length}" height="20" fill="{BLUE}"/>"#);
        parts.push(at(AXIS / 2, y, &text(14, "", placed)));
        parts.push(at(AXIS + 1, y, &bar));
        parts.push(at(AXIS + length + 6, y, &text(14, START, &count)));
        description += &format!(" Score {placed}: {count}.");
    }
    svg(WIDTH, 26 + height, &description, &parts)
}

const SMALL_CELL: usize = 13;
const SMALL_BOARD: usize = SIZE * SMALL_CELL;

fn in_rows(boards: &[String], description: &str) -> String {
    const ABREAST: usize = 3;
    let (across, down) = ((WIDTH - SMALL_BOARD - 2) / (ABREAST - 1), SMALL_BOARD + 34);
    let place = |(nth, board): (usize, &String)| {
        at(1 + nth % ABREAST * across, 1 + nth / ABREAST * down, board)
    };
    let parts = boards.iter().enumerate().map(place).collect_vec();
    let height = boards.len().div_ceil(ABREAST) * down;
    svg(WIDTH, height, description, &parts)
}

/// At this size a disc is clearer than a crown.
fn small_board(columns: &[usize], label: &str, ringed_row: Option<usize>) -> String {
    let on = |square: Square, shape: &str| {
        let middle = |index| index * SMALL_CELL + SMALL_CELL / 2;
        at(middle(square.col()), middle(square.row()), shape)
    };
    let colour = |square: Square| if square.is_dark() { DARK } else { LIGHT };
    let mut drawing: String = Square::all()
        .map(|square| on(square, &tile(SMALL_CELL, colour(square))))
        .collect();
    for queen in queens(columns) {
        drawing += &on(queen, &format!(r#"<circle r="4.5" fill="{INK}"/>"#));
        if ringed_row == Some(queen.row()) {
            let ring = &format!(r#"<circle r="8" fill="none" stroke="{RED}" stroke-width="2.5"/>"#);
            drawing += &on(queen, ring);
        }
    }
    drawing + &at(SMALL_BOARD / 2, SMALL_BOARD + 13, &text(13, "", label))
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
        timings.retain(|_, seconds| *seconds >= SHORTEST);
        let last = timings
            .last_key_value()
            .context("no time is long enough to draw")?;
        let title = name.replace('-', " ");
        let colour = format!("var({colour}, currentColor)");
        let points = timings.iter().map(point);
        let points = points.map(|(x, y)| format!("{x},{y}")).join(" ");
        parts.push(format!(
            r#"<polyline points="{points}" style="fill:none;stroke:{colour}" stroke-width="2.5" stroke-linejoin="round"/>"#
        ));
        // The number at the end of a line ties it to the key, for readers who cannot use the colour.
        let on_badge = r#"font-weight="700" style="fill:var(--card, #fff)""#;
        let badge = format!(r#"<circle r="8" style="fill:{colour}"/>"#) + &text(14, on_badge, rung);
        let (x, y) = point(last);
        parts.push(at(x, y, &badge));
        let key = badge + &at(14, 0, &text(14, START, &title));
        parts.push(at(x_of(17) - 4, BOTTOM - 140 + 20 * rung, &key));
        let (time, size) = (duration(*last.1), last.0);
        description += &format!(" Step {rung}, {title}: {time} for N = {size}.");
    }
    let width = x_of(*SIZES.end()) + 14;
    Ok(svg(width, BOTTOM + 46, &description, &parts))
}

fn axes() -> Vec<String> {
    let width = x_of(*SIZES.end()) - LEFT;
    let rule = format!(r#"<path d="M8 0h{width}" stroke="currentColor" opacity="0.15"/>"#);
    let title = text(14, "", "Size of the board, N");
    let mut parts = vec![at(LEFT + width / 2, BOTTOM + 36, &title)];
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

fn point((&size, seconds): (&usize, &f64)) -> (usize, usize) {
    let height = (seconds / SHORTEST).log10() * PER_DECADE as f64;
    let y = BOTTOM.saturating_sub(height.round() as usize);
    (x_of(size), y)
}
