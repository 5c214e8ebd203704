//! Facts about square names, the other pieces, and the check for two players.

use anyhow::{Context, Result};
use fastrand::Rng;
use piece_moves::designs::Design;
use piece_moves::{Piece, Position, Side, mistakes, moves};
use queens_board::{SIZE, Square};

use super::{Fact, named, show};
use crate::squares::{self, read, write};

const SEEDED_POSITIONS: usize = 1000;

pub const FACTS: &[Fact] = &[
    ("squares-named NAMES...", |it| Ok(write(read(it)?))),
    ("indexes-named NAME", |it| {
        let square = squares::one(it[0])?;
        Ok(format!("[{}][{}]", square.row(), square.col()))
    }),
    ("careless-indexes NAME", |it| {
        Ok(format!("{:?}", mistakes::careless_indexes(it[0])))
    }),
    ("piece-reach PIECE BLOCKERS...", |it| Ok(write(reach(it)?))),
    ("piece-reach-count PIECE BLOCKERS...", |it| {
        show(reach(it)?.len())
    }),
    ("piece-leaps PIECE", |it| {
        let (from, piece) = placed_piece(it[0])?;
        let land = |&(down, across)| from.offset(down, across);
        Ok(write(piece.leaps().iter().filter_map(land)))
    }),
    ("flat-knight INDEX", |it| {
        let landings = mistakes::flat_knight(it[0].parse()?).into_iter();
        let square = |index| Square::new(index / SIZE, index % SIZE);
        Ok(write(landings.filter_map(square)))
    }),
    ("lenient-knight ROW-INDEX COL-INDEX", |it| {
        let landings = mistakes::lenient_knight(it[0].parse()?, it[1].parse()?);
        landings.map_or(show("refused"), |squares| show(squares.len()))
    }),
    ("attacking-sides PIECES...", |it| {
        let position = position(it)?;
        let attacks = |&side: &Side| Design::PieceByPiece.watch(&position, side).result;
        let sides: Vec<Side> = Side::ALL.into_iter().filter(attacks).collect();
        Ok(format!("{sides:?}"))
    }),
    ("side-looks DESIGN PIECES...", |it| {
        show(looks(named(Design::ALL, it[0])?, &position(&it[1..])?))
    }),
    ("fewest-side-looks PIECES...", |it| {
        let (position, mut designs) = (position(it)?, Design::ALL);
        designs.sort_by_key(|&design| looks(design, &position));
        show(designs[0])
    }),
    ("mean-side-looks DESIGN PIECES-A-SIDE", |it| {
        let (design, count, mut rng) = (
            named(Design::ALL, it[0])?,
            it[1].parse()?,
            Rng::with_seed(7),
        );
        let each = (0..SEEDED_POSITIONS).map(|_| looks(design, &scattered(count, &mut rng)));
        let mean = each.sum::<usize>() as f64 / SEEDED_POSITIONS as f64;
        Ok(format!("{mean:.0}"))
    }),
];

/// Reads one word like `Nd4`.
pub fn placed_piece(word: &str) -> Result<(Square, Piece)> {
    let position: Position = word.parse()?;
    position.pieces().next().context("give a piece, like Nd4")
}

fn reach(words: &[&str]) -> Result<Vec<Square>> {
    let (from, piece) = placed_piece(words[0])?;
    Ok(moves(piece, from, &read(&words[1..])?))
}

/// Reads `opening`, or words like `Ra1 ka8`.
fn position(words: &[&str]) -> Result<Position> {
    match words {
        ["opening"] => Ok(Position::opening()),
        _ => Ok(words.join(" ").parse()?),
    }
}

/// The looks that a design takes to say whether White attacks.
fn looks(design: Design, position: &Position) -> usize {
    design.watch(position, Side::White).looks.len()
}

/// Draws `count` pieces from each side's sixteen, and puts them anywhere.
fn scattered(count: usize, rng: &mut Rng) -> Position {
    let opening = Position::opening();
    let chosen = Side::ALL.map(|side| {
        let army = opening.pieces().filter(|(_, piece)| piece.side == side);
        rng.choose_multiple(army, count)
    });
    let mut squares: Vec<Square> = Square::all().collect();
    rng.shuffle(&mut squares);

    let mut position = Position::default();
    for (square, (_, piece)) in squares.into_iter().zip(chosen.concat()) {
        position[square] = Some(piece);
    }
    position
}
