//! Writing a board in another form.

use queens_board::{Board, Picture, SIZE, Square};

/// A way to write a board out. All but SVG read back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Eight lines of eight characters
    Diagram,
    /// A row and a column on each line, then 9 9
    Pairs,
    /// One line of named squares, or - for none
    Algebraic,
    /// The placement field of FEN
    Fen,
    /// A picture of one board
    Svg,
}

/// The board with these queens, ending in a newline. Lists keep the queens' order.
pub fn write_board(queens: &[Square], format: Format) -> String {
    let diagram = Board::from_iter(queens.iter().copied()).to_string();
    let shorten = |fen: String, run: usize| fen.replace(&".".repeat(run), &run.to_string());
    let list = |write: fn(&Square) -> String| Vec::from_iter(queens.iter().map(write));
    let pair = |queen: &Square| format!("{} {}\n", queen.row() + 1, queen.col() + 1);
    let svg = |about: &str| Picture::new().queens(queens.iter().copied()).to_svg(about);
    let text = match format {
        Format::Diagram => diagram,
        Format::Pairs => list(pair).concat() + "9 9",
        Format::Algebraic if queens.is_empty() => "-".to_owned(),
        Format::Algebraic => list(|queen| queen.name()).join(" "),
        Format::Fen => (1..=SIZE).rev().fold(diagram.replace('\n', "/"), shorten),
        Format::Svg if queens.is_empty() => svg("An empty chessboard"),
        Format::Svg => {
            let squares = list(Square::to_string).join(" ");
            svg(&format!("A chessboard with queens on {squares}"))
        }
    };
    text.trim_end().to_owned() + "\n"
}
