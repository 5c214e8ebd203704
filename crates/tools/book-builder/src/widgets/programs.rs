//! The code that a stepper or a hunt plays: its listing, and the place in it of each look.

use std::backtrace::Backtrace;
use std::cell::RefCell;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use queens_board::{Event, SIZE, Square, observe};
use serde_json::{Value, json};

use super::excerpts::Listing;
use crate::designs::{self, Design};
use crate::markup;
use crate::squares::{self, place};

/// For a step that looks in an order of its own. No question asks for a count on these boards.
const RECORDED_BOARDS: [(&str, &str); 4] = [
    ("A diagonal", "2,3 5,6"),
    ("A row", "1,2 1,6 6,4"),
    ("Safe", "1,2 4,7"),
    ("Eight queens", "1,1 2,5 3,8 4,6 5,3 6,7 7,2 8,4"),
];

/// Safe, and away from the edges, so that a program takes every kind of walk.
const SAMPLE_BOARD: [(&str, &str); 1] = [("Sample", "4,4 5,6")];

/// The designs whose order of looking `traces.js` can follow on any board.
const ORDERS: [&str; 6] = [
    "queen-by-queen",
    "shy-of-the-edge",
    "line-by-line",
    "lost-diagonals",
    "queen-position",
    "every-pair",
];

/// The `Program` of `book/theme/scripts/data.js`, for a design's step or else its last.
pub fn step(design: &str, number: Option<&str>) -> Result<Value> {
    let (number, title, code) = designs::step(design, number)?;
    let list = markup::read(&format!("crates/{design}/src/steps/mod.rs"))?;
    let entry = list.split("is_safe: ").nth(number);
    let module = entry.and_then(|it| it.split_once("::is_safe"));
    let (module, _) = module.context("write a step as `is_safe: MODULE::is_safe`")?;
    let listing = Listing::of(&format!("crates/{design}/src/steps/{module}.rs"), "is_safe")?;
    let mut program = record(design, code, listing)?;
    (program["title"], program["step"]) = (json!(title), json!(number));
    Ok(program)
}

/// A faulty version, and the step that fixes it. They have the same title and number.
pub fn bug(name: &str) -> Result<Value> {
    let design = match name {
        "lost-diagonals" => "line-by-line",
        "shy-of-the-edge" => "queen-by-queen",
        _ => bail!("{name} is not one of lost-diagonals and shy-of-the-edge"),
    };
    let file = format!("crates/{design}/src/mistakes.rs");
    let listing = Listing::of(&file, &name.replace('-', "_"))?;
    let mut faulty = record(design, Design::named(name)?, listing)?;
    let fixed = step(design, Some("2"))?;
    (faulty["title"], faulty["step"]) = (fixed["title"].clone(), fixed["step"].clone());
    Ok(json!([faulty, fixed]))
}

fn record(design: &str, code: Design, mut listing: Listing) -> Result<Value> {
    let is_followed = |name: &&str| Design::named(name).is_ok_and(|it| look_alike(it, code));
    let order = ORDERS.into_iter().find(is_followed);
    let (mut stacks, mut recordings) = (Vec::new(), Vec::new());
    for (name, queens) in order.map_or(&RECORDED_BOARDS[..], |_| &SAMPLE_BOARD) {
        let queens = squares::read(&queens.split(' ').collect_vec())?;
        let (mut looks, mut answered_at) = (Vec::new(), None);
        for (square, backtrace) in traced_looks(code, &queens) {
            let stack = listing.stack(&backtrace)?;
            // In this design, a helper that meets a queen has found an attack.
            if design == "queen-by-queen" && stack.len() > 1 && queens.contains(&square) {
                answered_at.get_or_insert(looks.len() + 1);
            }
            if !stacks.contains(&stack) {
                stacks.push(stack.clone());
            }
            looks.push((place(square), stacks.iter().position(|it| *it == stack)));
        }
        let safe = code.is_safe(&queens);
        let queens = queens.into_iter().map(place).collect_vec();
        recordings.push(json!({
            "name": name, "queens": queens, "safe": safe, "looks": looks, "answeredAt": answered_at,
        }));
    }
    Ok(json!({ "order": order, "listing": listing, "stacks": stacks, "recordings": recordings }))
}

/// Do they agree on every lone queen, and on every start of a full board?
fn look_alike(a: Design, b: Design) -> bool {
    let all = Square::all().collect_vec();
    let starts = (0..=SIZE + 1).map(|length| &all[..length]);
    let mut boards = all.chunks(1).chain(starts);
    boards.all(|it| a.is_safe(it) == b.is_safe(it) && a.looks(it) == b.looks(it))
}

/// Each look, with the place that takes it and then the calls that led there.
fn traced_looks(code: Design, queens: &[Square]) -> Vec<(Square, String)> {
    thread_local!(static TRACES: RefCell<Vec<String>> = RefCell::default());
    observe(Some(|_: Event, at| {
        // Built with no line tables, a backtrace names no places, and a stepper shows no callers.
        let trace = format!("at {at}\n{}", Backtrace::force_capture());
        TRACES.with_borrow_mut(|all| all.push(trace));
    }));
    let looks = code.looks(queens);
    observe(None);
    looks.into_iter().zip(TRACES.take()).collect()
}
