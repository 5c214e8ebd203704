//! Facts about the board, and about the three designs, found by watching them.

use std::io::{self, Cursor};

use anyhow::{Context, Result};
use eight_queens::{permutations, queens};
use itertools::Itertools;
use queens_board::{Direction, LineKind, Square};
use queens_io::dialog::{User, read_pairs};

use super::{Fact, named, show};
use crate::designs::Design;
use crate::squares::{self, read, write};

pub const FACTS: &[Fact] = &[
    ("pairs-of-squares", |_| show(pairs().count())),
    ("kinds-of-line", |_| show(LineKind::ALL.len())),
    ("lines", |_| show(lines().count())),
    ("diagonals", |_| {
        show(lines().filter(|&way| is_along("diagonal", way)).count())
    }),
    ("attacking-pairs KIND-OF-LINE...", |it| {
        let ways = pairs().filter_map(|(a, b)| a.direction_to(b));
        show(ways.filter(|&way| is_along(&it.join(" "), way)).count())
    }),
    // No board beats one queen to a row, so a safe permutation settles it.
    ("most-safe-queens", |_| {
        let safe = accepted_permutations("queen-by-queen")?;
        show(safe.first().context("no board is safe")?.len())
    }),
    ("first-attacking-pair PAIRS...", |it| {
        let mut pairs = read(it)?.into_iter().tuples();
        let found = pairs.find(|&(a, b)| queen_position::attack(a, b));
        Ok(write(<[_; 2]>::from(found.context("no pair attacks")?)))
    }),
    ("queens-in-dialog TYPED-LINES...", |it| {
        let mut user = User::new(Cursor::new(it.join("\n")), io::sink());
        show(read_pairs(&mut user).len())
    }),
    ("square-at ROW-INDEX COL-INDEX", |it| {
        Ok(write(Square::new(it[0].parse()?, it[1].parse()?)))
    }),
    ("ray DIRECTION SQUARE", |it| {
        Ok(write(
            squares::one(it[1])?.ray(named(Direction::ALL, it[0])?),
        ))
    }),
    ("examined DESIGN QUEENS...", |it| looks(it[0], &it[1..])),
    ("compared QUEENS...", |it| looks("queen-position", it)),
    ("verdicts QUEENS...", |it| {
        let mut words = Vec::new();
        for design in ["queen-by-queen", "line-by-line", "queen-position"] {
            let is_safe = Design::named(design)?.is_safe(&read(it)?);
            words.push(if is_safe { "safe" } else { "attack" });
        }
        Ok(words.join(" "))
    }),
    ("attacks-missed DESIGN", |it| show(missed(it[0])?.len())),
    ("permutations-accepted DESIGN", |it| {
        show(accepted_permutations(it[0])?.len())
    }),
    ("queens-with-rivals QUEENS...", |it| {
        let queens = read(it)?;
        let has_rival = |queen: &&Square| queen.reach().any(|square| queens.contains(&square));
        show(queens.iter().filter(has_rival).count())
    }),
];

/// The attacks between two lone queens that a design calls safe.
pub fn missed(design: &str) -> Result<Vec<(Square, Square)>> {
    let design = Design::named(design)?;
    let attacks = pairs().filter(|&(a, b)| a.direction_to(b).is_some());
    Ok(attacks.filter(|&(a, b)| design.is_safe(&[a, b])).collect())
}

fn looks(design: &str, queens: &[&str]) -> Result<String> {
    show(Design::named(design)?.looks(&read(queens)?).len())
}

/// The direction of each line on the board.
fn lines() -> impl Iterator<Item = Direction> {
    let lines = line_by_line::lines().unique_by(|line| (line.start(), line.way()));
    lines.map(|line| line.way())
}

fn is_along(kind_of_line: &str, way: Direction) -> bool {
    way.line_kind().to_string().ends_with(kind_of_line)
}

fn pairs() -> impl Iterator<Item = (Square, Square)> {
    Square::all().tuple_combinations()
}

/// The boards with one queen in each row and each column that a design calls safe.
fn accepted_permutations(design: &str) -> Result<Vec<Vec<usize>>> {
    let (design, mut boards) = (Design::named(design)?, permutations());
    boards.retain(|columns| design.is_safe(&queens(columns).collect_vec()));
    Ok(boards)
}
