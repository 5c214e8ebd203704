//! Pictures of locks, scores and solutions.

use anyhow::{Context, Result};
use eight_queens::symmetry::{mirror, turn, unique_solutions};
use eight_queens::{Locks, digits, mistakes, partial_boards, progress, queens, solutions};
use itertools::Itertools;
use queens_board::{Axes, Mark, Picture, SIZE, Square};
use thousands::Separable;

use super::Figure;
use super::shapes::{BLUE, INK, PAPER, RULE, at, svg, text, tile};

pub const FIGURES: &[(&str, Figure)] = &[
    ("f5-locks", f5_locks),
    ("bottom-up-indexes", bottom_up_indexes),
    ("misleading-chart", |caption| {
        Ok(chart(mistakes::queens_placed, caption))
    }),
    ("true-chart", |caption| {
        Ok(chart(progress::queens_placed, caption))
    }),
    ("dead-end", dead_end),
    ("turned-and-mirrored", turned_and_mirrored),
    ("gallery", gallery),
];

/// As wide as a chessboard, which fits a phone.
const WIDTH: usize = 344;
const SMALL_CELL: usize = 13;
const SMALL_BOARD: usize = SIZE * SMALL_CELL;
const SHELF_HEIGHT: usize = SMALL_BOARD + 34;
const ABREAST: usize = 3;

fn f5_locks(caption: &str) -> Result<String> {
    let queen = Square::from_name("f5").context("no such square")?;
    let picture = crossed_out(&[queen], Square::all()).axes(Axes::Algebraic);
    Ok(picture.to_svg(caption))
}

fn bottom_up_indexes(caption: &str) -> Result<String> {
    let upwards = Square::all().sorted_by_key(|square| SIZE - square.row());
    let picture = Picture::new()
        .axes(Axes::Algebraic)
        .labels(upwards.zip(0..));
    Ok(picture
        .mark(Square::from_name("f5"), Mark::Focus)
        .to_svg(caption))
}

fn dead_end(caption: &str) -> Result<String> {
    let mut visits = partial_boards().into_iter().tuple_windows();
    let stuck = visits.find(|(board, next)| next.len() <= board.len());
    let (columns, _) = stuck.context("the search never backs up")?;
    let next_row = Square::all().filter(|square| square.row() == columns.len());
    Ok(crossed_out(&queens(&columns).collect_vec(), next_row).to_svg(caption))
}

/// The queens, and a cross on each locked square among those shown.
fn crossed_out(queens: &[Square], shown: impl Iterator<Item = Square>) -> Picture {
    let locks: Locks = queens.iter().copied().collect();
    let locked = shown.filter(|square| !locks.is_free(*square) && !queens.contains(square));
    Picture::new()
        .queens(queens.to_vec())
        .labels(locked.map(|square| (square, 'X')))
}

fn chart(score: fn(&[usize]) -> usize, caption: &str) -> String {
    const AXIS: usize = 56;
    const LONGEST: usize = 230;
    const PITCH: usize = 28;
    const START: &str = r#"text-anchor="start""#;

    let counts = progress::tally(score);
    let largest = counts.into_iter().fold(1, usize::max);
    let mut description = caption.to_owned();
    let mut parts = vec![
        at(AXIS / 2 - 2, 10, &text(13, "", "Queens")),
        at(AXIS + 6, 10, &text(13, START, "Permutations")),
        format!(
            r#"<path d="M{AXIS} 24v{}" stroke="currentColor"/>"#,
            SIZE * PITCH
        ),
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
    svg(WIDTH, 26 + SIZE * PITCH, &description, &parts)
}

fn turned_and_mirrored(caption: &str) -> Result<String> {
    let board = solutions().into_iter().next().context("no solution")?;
    // The ring is on the queen who starts in the second row.
    let boards = [
        small_board(&board, "Original", Some(1)),
        small_board(&mirror(&board), "Reflected", Some(1)),
        small_board(&turn(&board), "Rotated", Some(board[1])),
    ];
    Ok(shelves(&boards, caption))
}

fn gallery(caption: &str) -> Result<String> {
    let (labels, boards): (Vec<_>, Vec<_>) = unique_solutions()
        .iter()
        .zip(1..)
        .map(|(columns, number)| {
            let label = format!("{number}: {}", digits(columns));
            let board = small_board(columns, &label, None);
            (label, board)
        })
        .unzip();
    Ok(shelves(
        &boards,
        &format!("{caption} {}", labels.join(", ")),
    ))
}

fn shelves(boards: &[String], description: &str) -> String {
    let pitch = (WIDTH - SMALL_BOARD - 2) / (ABREAST - 1);
    let place = |(index, board): (usize, &String)| {
        at(
            1 + index % ABREAST * pitch,
            1 + index / ABREAST * SHELF_HEIGHT,
            board,
        )
    };
    let parts = boards.iter().enumerate().map(place).collect_vec();
    let height = boards.len().div_ceil(ABREAST) * SHELF_HEIGHT;
    svg(WIDTH, height, description, &parts)
}

/// At this size a disc is clearer than a crown.
fn small_board(columns: &[usize], label: &str, ringed_row: Option<usize>) -> String {
    let on = |square: Square, shape: &str| {
        let middle = |index| index * SMALL_CELL + SMALL_CELL / 2;
        at(middle(square.col()), middle(square.row()), shape)
    };
    let colour = |square: Square| if square.is_dark() { RULE } else { PAPER };
    let mut drawing: String = Square::all()
        .map(|square| on(square, &tile(SMALL_CELL, colour(square))))
        .collect();
    for queen in queens(columns) {
        drawing += &on(queen, &format!(r#"<circle r="4.5" fill="{INK}"/>"#));
        if ringed_row == Some(queen.row()) {
            drawing += &on(
                queen,
                r##"<circle r="8" fill="none" stroke="#b3261e" stroke-width="2.5"/>"##,
            );
        }
    }
    drawing + &at(SMALL_BOARD / 2, SMALL_BOARD + 13, &text(13, "", label))
}
