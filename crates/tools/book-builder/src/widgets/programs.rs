//! The code that a stepper or a hunt plays: its listing, and the place in it of each look.

use std::backtrace::Backtrace;
use std::cell::RefCell;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use line_by_line::mistakes::lost_diagonals;
use queen_by_queen::mistakes::shy_of_the_edge;
use queen_position::QueenList;
use queens_board::{Board, Event, SIZE, Square, Step, Watch, observe};
use serde_json::{Value, json};

use super::excerpts::{Listing, Place};
use super::orders::place;
use crate::markup;

/// For a step that looks in an order of its own. No question asks for a count on these boards.
const RECORDED_BOARDS: [(&str, &str); 4] = [
    ("A diagonal", "2,3 5,6"),
    ("A row", "1,2 1,6 6,4"),
    ("Safe", "1,2 4,7"),
    ("Eight queens", "1,1 2,5 3,8 4,6 5,3 6,7 7,2 8,4"),
];

/// Safe, and away from the edges, so that a program takes every kind of walk.
const SAMPLE_BOARD: [(&str, &str); 1] = [("Sample", "4,4 5,6")];

/// The orders of looking that `traces.js` can follow on any board, and a program that has each.
const ORDERS: [(&str, Check); 6] = [
    ("queen-by-queen", Check::Grid(queen_by_queen::is_safe)),
    ("shy-of-the-edge", Check::Grid(shy_of_the_edge)),
    ("line-by-line", Check::Grid(line_by_line::is_safe)),
    ("lost-diagonals", Check::Grid(lost_diagonals)),
    ("queen-position", Check::List(queen_position::is_safe)),
    ("every-pair", Check::List(queen_position::STEPS[0].is_safe)),
];

/// One version of `is_safe`.
pub struct Program {
    pub design: String,
    /// Counted from 1. A faulty version has the number of the step that it spoils.
    pub step: usize,
    title: &'static str,
    file: String,
    function: String,
    check: Check,
}

#[derive(Clone, Copy)]
enum Check {
    Grid(fn(&Board) -> bool),
    List(fn(&QueenList) -> bool),
}

impl Check {
    /// The verdict, and the square of each look. A pair gives its second queen.
    fn watch(self, queens: &[Square]) -> (bool, Vec<Square>) {
        match self {
            Self::Grid(is_safe) => {
                let watched = Board::from_iter(queens.to_vec()).watch(is_safe);
                (watched.result, watched.looks)
            }
            Self::List(is_safe) => {
                let watched = QueenList::from_iter(queens.to_vec()).watch(is_safe);
                (
                    watched.result,
                    watched.looks.iter().map(|it| it.1).collect(),
                )
            }
        }
    }

    /// For each look, the place that takes it and then the calls that led there.
    fn stacks(self, queens: &[Square]) -> Vec<Vec<Place>> {
        thread_local!(static STACKS: RefCell<Vec<Vec<Place>>> = RefCell::default());
        observe(Some(|_: Event, at| {
            let mut stack = vec![Place::new(at.file(), at.line(), at.column())];
            // Built with no line tables, this names no places, and a stepper shows no callers.
            let calls = Backtrace::force_capture().to_string();
            stack.extend(calls.lines().filter_map(Place::in_backtrace));
            STACKS.with_borrow_mut(|all| all.push(stack));
        }));
        self.watch(queens);
        observe(None);
        STACKS.take()
    }
}

impl Program {
    /// A design's step, or else its last.
    pub fn step(design: &str, step: Option<usize>) -> Result<Self> {
        let grid = |step: &Step<Board>| (step.title, Check::Grid(step.is_safe));
        let list = |step: &Step<QueenList>| (step.title, Check::List(step.is_safe));
        let steps: Vec<_> = match design {
            "queen-by-queen" => queen_by_queen::STEPS.iter().map(grid).collect(),
            "line-by-line" => line_by_line::STEPS.iter().map(grid).collect(),
            "queen-position" => queen_position::STEPS.iter().map(list).collect(),
            _ => bail!("{design} is not one of queen-by-queen, line-by-line and queen-position"),
        };
        let last = steps.len();
        let step = step.unwrap_or(last);
        ensure!((1..=last).contains(&step), "{design} has steps 1 to {last}");
        let (title, check) = steps[step - 1];

        let list = markup::read(&format!("crates/{design}/src/steps/mod.rs"))?;
        let mut modules = list
            .split("is_safe: ")
            .skip(1)
            .flat_map(|it| it.split_once("::is_safe"));
        let (module, _) = modules
            .nth(step - 1)
            .context("write a step as `is_safe: MODULE::is_safe`")?;
        Ok(Self {
            design: design.to_owned(),
            step,
            title,
            file: format!("crates/{design}/src/steps/{module}.rs"),
            function: "is_safe".to_owned(),
            check,
        })
    }

    /// A faulty version, and the step that fixes it.
    pub fn bug(name: &str) -> Result<[Self; 2]> {
        let (design, check) = match name {
            "lost-diagonals" => ("line-by-line", Check::Grid(lost_diagonals)),
            "shy-of-the-edge" => ("queen-by-queen", Check::Grid(shy_of_the_edge)),
            _ => bail!("{name} is not one of lost-diagonals and shy-of-the-edge"),
        };
        let fixed = Self::step(design, Some(2))?;
        let faulty = Self {
            design: design.to_owned(),
            file: format!("crates/{design}/src/mistakes.rs"),
            function: name.replace('-', "_"),
            check,
            ..fixed
        };
        Ok([faulty, fixed])
    }

    /// Can the page play it on a board of the reader's own?
    pub fn takes_any_board(&self) -> bool {
        self.order().is_some()
    }

    /// The order that it looks in, on every lone queen and on every start of a full board.
    fn order(&self) -> Option<&'static str> {
        let all = Square::all().collect_vec();
        let boards = all
            .chunks(1)
            .chain((0..=SIZE + 1).map(|length| &all[..length]));
        let agrees = |check: Check| {
            boards
                .clone()
                .all(|it| check.watch(it) == self.check.watch(it))
        };
        ORDERS.into_iter().find(|it| agrees(it.1)).map(|it| it.0)
    }

    /// The `Program` of `book/theme/scripts/data.js`.
    pub fn to_json(&self) -> Result<Value> {
        let order = self.order();
        let boards = order.map_or(&RECORDED_BOARDS[..], |_| &SAMPLE_BOARD);
        let mut listing = Listing::of(&self.file, &self.function)?;
        let (mut stacks, mut recordings) = (Vec::new(), Vec::new());
        for (name, queens) in boards {
            let queens: Vec<Square> = queens.split(' ').map(str::parse).try_collect()?;
            let (safe, squares) = self.check.watch(&queens);
            let (mut looks, mut answered_at) = (Vec::new(), None);
            for (&square, places) in squares.iter().zip(self.check.stacks(&queens)) {
                let stack = listing.stack(&places)?;
                // In this design, a helper that meets a queen has found an attack.
                if self.design == "queen-by-queen" && stack.len() > 1 && queens.contains(&square) {
                    answered_at.get_or_insert(looks.len() + 1);
                }
                if !stacks.contains(&stack) {
                    stacks.push(stack.clone());
                }
                looks.push(json!([
                    place(square),
                    stacks.iter().position(|it| *it == stack)
                ]));
            }
            let queens = queens.into_iter().map(place).collect_vec();
            recordings.push(json!({
                "name": name, "queens": queens, "safe": safe, "looks": looks, "answeredAt": answered_at,
            }));
        }
        Ok(json!({
            "title": self.title, "step": self.step, "order": order,
            "listing": listing, "stacks": stacks, "recordings": recordings,
        }))
    }
}
