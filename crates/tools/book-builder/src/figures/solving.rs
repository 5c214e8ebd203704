//! Pictures of locks, masks and colours, and of one split of the 6 x 6 board.

use anyhow::{Context, Result};
use eight_queens::{Locks, partial_boards, queens, solutions};
use itertools::Itertools;
use queens_board::Direction::{South, SouthEast, SouthWest};
use queens_board::{Axes, Mark, Picture, SIZE, Square};

use crate::facts::splits::{SMALL, Split, quarter};
use crate::squares::{one, read, with_attacks};

pub fn draw(name: &str, caption: &str) -> Result<Option<String>> {
    let (f5, worked) = (one("f5")?, Split::new("1346", "1256")?);
    let picture = match name {
        "f5-locks" => crossed_out(&[f5], Square::all()).axes(Axes::Algebraic),
        "bottom-up-indexes" => {
            let upwards = Square::all().sorted_by_key(|square| SIZE - square.row());
            let picture = Picture::new().axes(Axes::Algebraic);
            picture.labels(upwards.zip(0..)).mark([f5], Mark::Focus)
        }
        "dead-end" => {
            let mut visits = partial_boards().into_iter().tuple_windows();
            let stuck = visits.find(|(board, next)| next.len() <= board.len());
            let (columns, _) = stuck.context("the search never backs up")?;
            crossed_out(&queens(&columns).collect_vec(), row(columns.len()))
        }
        "attacks-on-a-row" => attacks_on_next_row(&read(&["1,4", "2,7"])?),
        "first-columns" => {
            let (counts, asked) = (solutions().iter().counts_by(|it| it[0]), one("1,7")?);
            let given = row(0).take(3).map(|square| (square, counts[&square.col()]));
            let picture = Picture::new().labels(given).labels([(asked, '?')]);
            picture.mark([asked], Mark::Focus)
        }
        "light-queens" => one_colour(false),
        "dark-queens" => one_colour(true),
        "four-quarters" => lettered(Square::all().collect()),
        "split-light" => lettered(worked.squares("AB")).size(SMALL, SMALL),
        "split-dark" => lettered(worked.squares("CD")).size(SMALL, SMALL),
        "another-split" => lettered(Split::new("1245", "2356")?.squares("AB")).size(SMALL, SMALL),
        "split-solution" => return placed(&worked, "abcd1", caption).map(Some),
        _ => {
            let placements = name.strip_prefix("split-");
            return placements
                .map(|it| placed(&worked, it, caption))
                .transpose();
        }
    };
    Ok(Some(picture.to_svg(caption)))
}

fn row(index: usize) -> impl Iterator<Item = Square> {
    Square::all().filter(move |square| square.row() == index)
}

/// The queens, and a cross on each locked square among those shown.
fn crossed_out(queens: &[Square], shown: impl Iterator<Item = Square>) -> Picture {
    let locks: Locks = queens.iter().copied().collect();
    let locked = shown.filter(|square| !locks.is_free(*square) && !queens.contains(square));
    let crosses = locked.map(|square| (square, 'X'));
    Picture::new().queens(queens.to_vec()).labels(crosses)
}

/// Each square gets a letter for each kind of line on which it is attacked, or else a frame.
fn attacks_on_next_row(queens: &[Square]) -> Picture {
    let mut picture = Picture::new().queens(queens.to_vec());
    for square in row(queens.len()) {
        let attacks = |way| queens.iter().any(|it| it.direction_to(square) == Some(way));
        let ways = [(South, 'c'), (SouthEast, 'f'), (SouthWest, 'r')].into_iter();
        let mut letters = ways.filter_map(|(way, letter)| attacks(way).then_some(letter));
        picture = match letters.join(" ").as_str() {
            "" => picture.mark([square], Mark::Focus),
            letters => picture.labels([(square, letters)]),
        };
    }
    picture
}

/// The first solution's queens of one colour, and where their lines cross on that colour.
fn one_colour(is_dark: bool) -> Picture {
    let mut queens = queens(&solutions()[0]).collect_vec();
    queens.retain(|queen| queen.is_dark() == is_dark);
    let crossings = (queens.iter().cartesian_product(&queens))
        .filter_map(|(a, b)| Square::new(a.row(), b.col()))
        .filter(|square| square.is_dark() == is_dark && !queens.contains(square));
    Picture::new().mark(crossings, Mark::Reach).queens(queens)
}

/// Each square with the letter of its quarter.
fn lettered(squares: Vec<Square>) -> Picture {
    Picture::new().labels(squares.into_iter().map(|square| (square, quarter(square))))
}

/// Placements of a split, and any attacks. `a2-b1` is quarter A's second, with B's first.
fn placed(split: &Split, placements: &str, caption: &str) -> Result<String> {
    let (placements, mut queens) = (placements.to_uppercase(), Vec::new());
    let is_digit = |it: char| it.is_ascii_digit();
    for name in placements.split('-') {
        let (letters, number) = name.split_at(name.find(is_digit).context("no such figure")?);
        let mut numbered = split.placements(letters).into_iter().zip(1..);
        let found = numbered.find(|(_, it)| it.to_string() == number);
        queens.extend(found.with_context(|| format!("there is no {name}"))?.0);
    }
    let mut picture = with_attacks(lettered(queens.clone()), &queens).size(SMALL, SMALL);
    if let letter @ ("A" | "B") = placements.trim_end_matches(is_digit) {
        let others = split.squares(letter).into_iter();
        picture = picture.mark(others.filter(|it| !queens.contains(it)), Mark::Reach);
    }
    Ok(picture.to_svg(&format!("{caption} Queens on {}.", queens.iter().join(" "))))
}
