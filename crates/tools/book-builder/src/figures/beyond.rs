//! Pictures of a game, a letter and a month.

use anyhow::{Context, Result};
use beyond_chess::banner;
use beyond_chess::calendar::Month;
use beyond_chess::five::{Game, Point, SAMPLE_GAME, SIZE};
use grid_picture::{Axes, Mark, Picture};
use itertools::Itertools;

use super::Figure;
use crate::facts::beyond::{points_near, sample_game};

pub const FIGURES: &[(&str, Figure)] = &[
    ("five-game", five_game),
    ("five-last-move", five_last_move),
    ("letter-grid", letter_grid),
    ("month-grid", month_grid),
];

fn five_game(caption: &str) -> Result<String> {
    let game = sample_game()?;
    let win = game.win().context("nobody has won")?;
    Ok(five_board(&game, &win.points, &[], caption))
}

fn five_last_move(caption: &str) -> Result<String> {
    let last = SAMPLE_GAME
        .rsplit(' ')
        .next()
        .context("no moves")?
        .parse()?;
    let near = points_near(last).collect_vec();
    Ok(five_board(&sample_game()?, &[last], &near, caption))
}

fn five_board(game: &Game, lit: &[Point], dotted: &[Point], caption: &str) -> String {
    let cell = |point: &Point| (point.row(), point.col());
    let player = |point: &Point| game.grid()[point.row()][point.col()];
    let marks = Point::all().filter_map(|point| Some((point, player(&point)?)));
    let marks = marks.collect_vec();
    let places = marks.iter().map(|(point, it)| format!("{it} on {point}"));
    let free = dotted.iter().filter(|point| player(point).is_none());
    Picture::new()
        .size(SIZE, SIZE)
        .plain()
        .mark(free.map(cell), Mark::Reach)
        .mark(lit.iter().map(cell), Mark::Focus)
        .labels(marks.iter().map(|(point, player)| (cell(point), player)))
        .to_svg(&format!("{caption} {}.", places.format(", ")))
}

fn letter_grid(caption: &str) -> Result<String> {
    let letter = banner::draw("R")?.to_string();
    let width = letter.lines().map(str::len).max().context("no rows")?;
    let rows = letter.lines().enumerate();
    let inked =
        rows.flat_map(|(row, line)| line.match_indices('#').map(move |(col, _)| (row, col)));
    let picture = array(letter.lines().count(), width);
    Ok(picture
        .labels(inked.clone().map(|cell| (cell, '#')))
        .mark(inked, Mark::Focus)
        .to_svg(caption))
}

fn month_grid(caption: &str) -> Result<String> {
    let weeks = Month::new(2028, 2)?.grid();
    let cells = (0..weeks.len()).cartesian_product(0..7);
    let days = cells.filter_map(|(row, col)| Some(((row, col), weeks[row][col]?)));
    Ok(array(weeks.len(), 7).labels(days).to_svg(caption))
}

fn array(rows: usize, cols: usize) -> Picture<(usize, usize)> {
    Picture::new().size(rows, cols).plain().axes(Axes::Indexes)
}
