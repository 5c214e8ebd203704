//! Facts about solving eight queens.

use anyhow::{Context, bail};
use eight_queens::symmetry::{family, turn, unique_solutions};
use eight_queens::{
    Locks, digits, mistakes, partial_boards, permutations, progress, queens, solutions, spaces,
};
use itertools::Itertools;
use queens_board::{Direction, SIZE};

use super::{Fact, show};
use crate::squares::{self, read, write};

pub const FACTS: &[Fact] = &[
    ("eight-solutions", |_| show(solutions().len())),
    ("eight-families", |_| show(unique_solutions().len())),
    ("partial-boards", |_| show(partial_boards().len())),
    ("search-space KIND", |it| match it[0] {
        "ordered" => show(spaces::ordered_placements()),
        "any" => show(spaces::any_squares()),
        "rows" => show(spaces::one_per_row()),
        "permutations" => show(spaces::one_per_row_and_column()),
        _ => bail!("choose ordered, any, rows or permutations"),
    }),
    ("mistaken-share", |_| {
        Ok(format!("{:.13}", mistakes::percent_of_all_boards()))
    }),
    ("share-too-small-by", |_| {
        let share = spaces::percent(solutions().len(), spaces::any_squares());
        Ok(format!("{:.0}", share / mistakes::percent_of_all_boards()))
    }),
    ("free-squares QUEENS...", |it| {
        show(Locks::from_iter(read(it)?).free().count())
    }),
    ("free-in-row ROW QUEENS...", |it| {
        let (row, locks) = (it[0].parse::<usize>()?, Locks::from_iter(read(&it[1..])?));
        Ok(write(locks.free().filter(|at| at.numbers().0 == row)))
    }),
    ("falling-attacks ROW QUEENS...", |it| {
        let (row, queens) = (it[0].parse::<usize>()?, read(&it[1..])?);
        let reached = queens.iter().flat_map(|at| at.ray(Direction::SouthEast));
        Ok(write(reached.filter(|at| at.numbers().0 == row)))
    }),
    ("solutions-with-queen SQUARE", |it| {
        let queen = squares::one(it[0])?;
        let all = solutions().into_iter();
        show(all.filter(|cols| cols[queen.row()] == queen.col()).count())
    }),
    ("commonest-score", |_| {
        let counts = progress::tally(progress::queens_placed);
        show(counts.iter().position_max().context("no scores")?)
    }),
    ("permutations-starting DIGITS", |it| {
        let all = permutations().into_iter();
        show(all.filter(|cols| digits(cols).starts_with(it[0])).count())
    }),
    ("visit-after DIGITS", |it| {
        let visits = partial_boards().into_iter().map(|cols| digits(&cols));
        let next = visits.skip_while(|visit| visit != it[0]).nth(1);
        next.context("no visit follows that board")
    }),
    ("first-solution-visit", |_| {
        let index = partial_boards().iter().position(|it| it.len() == SIZE);
        show(index.context("no solution")? + 1)
    }),
    // Found by turning a solution that has a queen there.
    ("turned-square SQUARE", |it| {
        let (queen, all) = (squares::one(it[0])?, solutions());
        let board = all.iter().find(|cols| cols[queen.row()] == queen.col());
        let turned = turn(board.context("no solution uses that square")?);
        Ok(write(queens(&turned).nth(queen.col())))
    }),
    // Its number in the gallery, from 1.
    ("smallest-family", |_| {
        let sizes = unique_solutions().into_iter().map(|it| family(&it).len());
        show(sizes.position_min().context("no solution")? + 1)
    }),
];
