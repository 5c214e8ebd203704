//! What is printed about one board.

use std::collections::BTreeMap;
use std::fmt::Display;

use queens_board::{Attack, Board, Mark, Picture, Square, Watched};

use crate::{Look, pretty};

// The flags that shape the report.
#[derive(clap::Args)]
pub(crate) struct Report {
    /// Say how much work the verdict took
    #[arg(long)]
    count: bool,

    /// List each look in order, and draw how often each square or queen was examined
    #[arg(long)]
    trace: bool,

    /// Name two queens that attack, and draw their line
    #[arg(long)]
    explain: bool,

    /// Add labels, and colour at a terminal unless NO_COLOR is set
    #[arg(long)]
    pretty: bool,
}

impl Report {
    /// The board, its verdict, and whatever else was asked for.
    pub(crate) fn write<L: Look>(
        &self,
        plain: &impl Display,
        queens: &[Square],
        watched: &Watched<bool, L>,
    ) -> String {
        let board = queens.iter().copied().collect();
        let mut text = match self.pretty {
            true => pretty::draw(&board),
            false => plain.to_string(),
        };
        text += match watched.result {
            true => "\nBoard is safe.\n",
            false => "\nTwo queens attack.\n",
        };
        if self.count {
            text += &format!("{}: {}\n", L::NAME, watched.looks.len());
        }
        if self.explain {
            text += &explanation(&board);
        }
        if self.trace {
            text += &trace(&watched.looks);
            text += &tally(&watched.looks, queens);
        }
        text
    }

    /// What stands between two reports. The plain ones need nothing.
    pub(crate) fn gap(&self) -> &'static str {
        let is_plain = !(self.pretty || self.explain || self.trace);
        if is_plain { "" } else { "\n" }
    }
}

fn explanation(board: &Board) -> String {
    let Some(attack) = Attack::all(board).next() else {
        return "No two queens share a row, a column or a diagonal.\n".to_owned();
    };
    let (first, second) = attack.queens();
    let picture = Picture::new().queens([first, second]);
    let picture = picture.mark(attack.between(), Mark::Reach).to_text();
    let queens = format!("The queens on {first} and {second}");
    let line = attack.line_kind();
    format!("{queens} share a {line}, with nothing between them.\n\n{picture}\n")
}

/// Every look. Each line starts with the number of its first.
fn trace<L: Look>(looks: &[L]) -> String {
    if looks.is_empty() {
        return format!("\n{}, in order: none\n", L::NAME);
    }
    let mut text = format!("\n{}, in order:\n", L::NAME);
    let per_line = 8 / looks[0].squares().len();
    for (index, line) in looks.chunks(per_line).enumerate() {
        text += &format!("{:>5}:", index * per_line + 1);
        for look in line {
            let squares: Vec<String> = look.squares().iter().map(Square::to_string).collect();
            text += &format!(" {}", squares.join("-"));
        }
        text.push('\n');
    }
    text
}

/// A count on each square that was looked at, and on each queen even if she was not.
fn tally<L: Look>(looks: &[L], queens: &[Square]) -> String {
    let mut counts: BTreeMap<Square, usize> = queens.iter().map(|&queen| (queen, 0)).collect();
    for square in looks.iter().copied().flat_map(L::squares) {
        *counts.entry(square).or_default() += 1;
    }
    let picture = Picture::new().labels(counts).to_text();
    format!("\n{}:\n{picture}\n", L::TALLY)
}
