//! The command line, and which report it asks for.

mod report;

use clap::Parser;
use piece_moves::notation::parse_square;
use piece_moves::{Piece, Position, STEPS, Side};
use queens_board::Square;
use queens_program::{Outcome, StepFlags, list_steps, print};

use report::Reach;

const EXAMPLES: &str = "\
Examples:
  piece-moves knight d4
  piece-moves queen d1 --blockers d4,f3 --list
  piece-moves rook a1 --step 2
  piece-moves --position Ra1,Pa4,qa8";

const FOR_ONE_PIECE: [&str; 7] = [
    "piece", "square", "blockers", "black", "list", "svg", "step",
];

/// Draws the moves of a chess piece. With no arguments, gives a short tour.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    /// pawn, knight, bishop, rook, queen, king or amazon
    #[arg(requires = "square")]
    piece: Option<String>,

    /// Where it stands, from a1 to h8, or as a row and a column, like 3,6
    square: Option<String>,

    /// Other pieces, such as d4,f6. A slide ends on one; a pawn stops short of one
    #[arg(
        long,
        value_name = "SQUARES",
        value_delimiter = ',',
        requires = "piece"
    )]
    blockers: Vec<String>,

    /// Make the piece Black's, so that a pawn walks down the board
    #[arg(long, requires = "piece")]
    black: bool,

    /// Print only the squares reached, one a line, in row-major order
    #[arg(long, requires = "piece", conflicts_with = "svg")]
    list: bool,

    /// Write the picture to standard output as SVG
    #[arg(long, requires = "piece")]
    svg: bool,

    /// Ask the three designs whether either side attacks the other. Give `opening`, or pieces
    /// such as Ra1,nd4: one of PNBRQKA (lower case for Black), then a square
    #[arg(long, value_name = "PIECES", conflicts_with_all = FOR_ONE_PIECE)]
    position: Option<String>,

    #[command(flatten)]
    steps: StepFlags,
}

pub fn respond(arguments: Arguments) -> Outcome {
    let step = arguments.steps.number(STEPS.len())?;
    if arguments.steps.wants_list() {
        return Ok(list_steps(STEPS.iter().map(|step| step.title))?);
    }
    let text = match (
        &arguments.piece,
        &arguments.square,
        arguments.position.as_deref(),
    ) {
        (Some(kind), Some(square), _) => show_moves(&arguments, step, kind, square)?,
        (_, _, Some("opening")) => report::comparison(&Position::opening()),
        (_, _, Some(pieces)) => report::comparison(&pieces.parse()?),
        // Every step knows the knight.
        _ if arguments.steps.names_a_step() => show_moves(&arguments, step, "knight", "d4")?,
        _ => report::tour()?,
    };
    Ok(print(text)?)
}

fn show_moves(arguments: &Arguments, step: usize, kind: &str, square: &str) -> Outcome<String> {
    let piece = Piece {
        side: if arguments.black {
            Side::Black
        } else {
            Side::White
        },
        kind: kind.parse()?,
    };
    let from = name_or_numbers(square)?;
    let blockers = blockers(&arguments.blockers)?;
    let mut reached = (STEPS[step - 1].moves)(piece, from, &blockers).ok_or_else(|| {
        format!(
            "step {step} has no rule for the {}; --steps says which step has",
            piece.kind
        )
    })?;
    reached.sort();

    let reach = Reach {
        piece,
        from,
        blockers,
        reached,
    };
    Ok(if arguments.list {
        reach.list()
    } else if arguments.svg {
        reach.svg()
    } else {
        reach.diagram()
    })
}

/// Reads `f6`, or chapter 1's `3,6`.
fn name_or_numbers(text: &str) -> Outcome<Square> {
    Ok(if text.contains(',') {
        text.parse()?
    } else {
        parse_square(text)?
    })
}

/// The list has been split at every comma, even the one in `3,6`.
fn blockers(parts: &[String]) -> Outcome<Vec<Square>> {
    let is_number = |part: &&str| part.trim_matches(['[', ']']).parse::<usize>().is_ok();
    let mut parts = parts.iter().map(|part| part.trim()).peekable();
    let mut squares = Vec::new();
    while let Some(part) = parts.next() {
        squares.push(
            match parts.next_if(|next| is_number(&part) && is_number(next)) {
                Some(column) => format!("{part},{column}").parse()?,
                None => parse_square(part)?,
            },
        );
    }
    Ok(squares)
}
