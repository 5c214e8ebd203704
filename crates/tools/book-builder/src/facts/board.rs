//! Facts about the board, and about the three designs, found by watching them.

use std::io::{self, Cursor};

use anyhow::{Context, Result, bail};
use eight_queens::{permutations, queens};
use itertools::Itertools;
use queen_position::QueenList;
use queens_board::{Attack, Board, Direction, LineKind, Square, Step, Watch};
use queens_io::dialog::{User, read_pairs};

use super::{Fact, show};
use crate::squares::{self, read, write};

pub const FACTS: &[Fact] = &[
    ("pairs-of-squares", |_| show(two_queen_boards().count())),
    ("kinds-of-line", |_| show(LineKind::ALL.len())),
    ("lines", |_| show(lines().count())),
    ("diagonals", |_| {
        show(lines().filter(|&way| is_along("diagonal", way)).count())
    }),
    ("attacking-pairs KIND-OF-LINE...", |it| {
        let pairs = Square::all().tuple_combinations();
        let ways = pairs.filter_map(|(a, b)| a.direction_to(b));
        show(ways.filter(|&way| is_along(&it.join(" "), way)).count())
    }),
    // No board beats one queen to a row, so a safe permutation settles it.
    ("most-safe-queens", |_| {
        let safe = permutation_boards().find(queen_by_queen::is_safe);
        show(safe.context("no board is safe")?.queens().count())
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
        let way = Direction::ALL
            .into_iter()
            .find(|way| way.to_string() == it[0]);
        let way = way.context("no such direction")?;
        Ok(write(squares::one(it[1])?.ray(way)))
    }),
    ("examined DESIGN QUEENS...", |it| {
        show(board(&it[1..])?.watch(grid_design(it[0])?).looks.len())
    }),
    ("compared QUEENS...", |it| {
        let list = QueenList::from_iter(read(it)?);
        show(list.watch(queen_position::is_safe).looks.len())
    }),
    ("verdicts QUEENS...", |it| {
        let board = board(it)?;
        let verdicts = [
            queen_by_queen::is_safe(&board),
            line_by_line::is_safe(&board),
            queen_position::is_safe(&board.queens().collect()),
        ];
        let words = verdicts.map(|safe| if safe { "safe" } else { "attack" });
        Ok(words.join(" "))
    }),
    ("attacks-missed DESIGN", |it| show(missed(it[0])?.len())),
    ("permutations-accepted DESIGN", |it| {
        show(permutation_boards().filter(grid_design(it[0])?).count())
    }),
    ("queens-with-rivals QUEENS...", |it| {
        let board = board(it)?;
        let has_rival = |queen: &Square| queen.reach().any(|square| board[square]);
        show(board.queens().filter(has_rival).count())
    }),
];

/// The attacks between two lone queens that a design calls safe.
pub fn missed(design: &str) -> Result<Vec<Attack>> {
    let boards = two_queen_boards().filter(grid_design(design)?);
    Ok(boards.filter_map(|it| Attack::all(&it).next()).collect())
}

/// A grid design by its name, with `:N` for one of its steps, or a variant that the book discusses.
fn grid_design(name: &str) -> Result<fn(&Board) -> bool> {
    let step = |steps: &[Step<Board>], number: &str| {
        let step = steps.get(number.parse::<usize>()?.wrapping_sub(1));
        step.map(|step| step.is_safe).context("no such step")
    };
    Ok(match name.split_once(':').unwrap_or((name, "")) {
        ("queen-by-queen", "") => queen_by_queen::is_safe,
        ("queen-by-queen", number) => step(queen_by_queen::STEPS, number)?,
        ("line-by-line", "") => line_by_line::is_safe,
        ("line-by-line", number) => step(line_by_line::STEPS, number)?,
        ("looking-forward", "") => queen_by_queen::is_safe_looking_forward,
        ("shy-of-the-edge", "") => queen_by_queen::mistakes::shy_of_the_edge,
        ("lost-diagonals", "") => line_by_line::mistakes::lost_diagonals,
        _ => bail!("there is no grid design called {name}"),
    })
}

fn board(queens: &[&str]) -> Result<Board> {
    Ok(Board::from_iter(read(queens)?))
}

/// The direction of each line on the board.
fn lines() -> impl Iterator<Item = Direction> {
    let lines = line_by_line::lines().unique_by(|line| (line.start(), line.way()));
    lines.map(|line| line.way())
}

fn is_along(kind_of_line: &str, way: Direction) -> bool {
    way.line_kind().to_string().ends_with(kind_of_line)
}

fn two_queen_boards() -> impl Iterator<Item = Board> {
    Square::all().combinations(2).map(Board::from_iter)
}

/// Every board with one queen in each row and each column.
fn permutation_boards() -> impl Iterator<Item = Board> {
    permutations().into_iter().map(|it| queens(&it).collect())
}
