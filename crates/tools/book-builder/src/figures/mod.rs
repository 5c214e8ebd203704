//! The book's pictures, drawn by the libraries that the book is about.

mod beyond;
mod board;
mod charts;
mod pieces;
mod shapes;
mod solving;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use queens_board::Picture;

pub use board::overlay;

use crate::{markup, squares};

/// Takes a figure's name, and the description that a screen reader says. If the figure is one of
/// this module's, it gives an SVG with no blank lines.
type Module = fn(&str, &str) -> Result<Option<String>>;

const MODULES: &[Module] = &[
    board::draw,
    pieces::draw,
    solving::draw,
    charts::draw,
    beyond::draw,
];

/// Renders `NAME | CAPTION`.
pub fn render(arguments: &str) -> Result<String> {
    let (name, caption) = arguments.split_once('|').context("add `| a caption`")?;
    for draw in MODULES {
        if let Some(svg) = draw(name.trim(), &caption.trim().replace('`', ""))? {
            return Ok(captioned(&svg, caption));
        }
    }
    bail!("there is no such figure")
}

/// Renders `[SQUARE]... [plain] | CAPTION`. A plain board has no lines of attack.
pub fn render_board(arguments: &str) -> Result<String> {
    let (words, caption) = arguments.split_once('|').context("add `| a caption`")?;
    let words = words.split_whitespace().collect_vec();
    let queens = squares::read(words.strip_suffix(&["plain"]).unwrap_or(&words))?;
    let description = format!("A board with queens on {queens:?}");
    let picture = match words.last() {
        Some(&"plain") => Picture::new().queens(queens),
        _ => squares::with_attacks(Picture::new(), &queens),
    };
    Ok(captioned(&picture.to_svg(&description), caption))
}

fn captioned(svg: &str, caption: &str) -> String {
    let pieces = caption.trim().split('`').map(markup::escape).enumerate();
    let mut pieces = pieces.map(|(index, text)| match index % 2 {
        1 => format!("<code>{text}</code>"),
        _ => text,
    });
    markup::unsearchable(&markup::figure(svg, &pieces.join("")))
}
