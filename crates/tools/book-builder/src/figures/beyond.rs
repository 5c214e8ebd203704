//! Pictures of a game, a letter and a month.

use anyhow::{Context, Result};
use beyond_chess::banner;
use beyond_chess::calendar::Month;
use beyond_chess::five::{Game, Point, SAMPLE_GAME, SIZE};
use grid_picture::{Axes, Mark, Picture};
use itertools::Itertools;

use crate::facts::beyond::{points_near, sample_game};

pub fn draw(name: &str, caption: &str) -> Result<Option<String>> {
    let array = Picture::new().plain().axes(Axes::Indexes);
    Ok(Some(match name {
        "five-game" => {
            let game = sample_game()?;
            let win = game.win().context("nobody has won")?;
            five_board(&game, &win.points, &[], caption)
        }
        "five-last-move" => {
            let (_, last) = SAMPLE_GAME.rsplit_once(' ').context("no moves")?;
            let near = points_near(last.parse()?).collect_vec();
            five_board(&sample_game()?, &[last.parse()?], &near, caption)
        }
        "letter-grid" => {
            let letter = banner::draw("R")?.to_string();
            let rows = letter.lines().map(str::as_bytes).collect_vec();
            let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
            let cells = (0..rows.len()).cartesian_product(0..width);
            let inked = cells.filter(|&(row, col)| rows[row].get(col) == Some(&b'#'));
            let array = array.labels(inked.clone().map(|cell| (cell, '#')));
            let array = array.size(rows.len(), width).mark(inked, Mark::Focus);
            array.to_svg(caption)
        }
        "month-grid" => {
            let weeks = Month::new(2028, 2)?.grid();
            let cells = (0..weeks.len()).cartesian_product(0..7);
            let days = cells.filter_map(|(row, col)| Some(((row, col), weeks[row][col]?)));
            array.size(weeks.len(), 7).labels(days).to_svg(caption)
        }
        _ => return Ok(None),
    }))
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
