//! Pictures of square names, and of the other pieces.

use anyhow::Result;
use piece_moves::designs::Design;
use piece_moves::{Position, Side, draw_moves, draw_names, draw_position, moves};
use queens_board::{Axes, Mark, Picture, Square};

use super::board::counted;
use crate::facts::pieces::placed_piece;
use crate::squares::{one, read};

pub fn draw(name: &str, caption: &str) -> Result<Option<String>> {
    let (centre, knight) = placed_piece("Nd4")?;
    let leaps = moves(knight, centre, &[]).into_iter();
    let picture = match name {
        "square-names" => draw_names(),
        "files-and-ranks" => {
            let e4 = one("e4")?;
            let cross = Square::all().filter(|it| it.row() == e4.row() || it.col() == e4.col());
            let picture = Picture::new().mark(cross, Mark::Reach);
            picture.mark([e4], Mark::Focus).labels([(e4, e4.name())])
        }
        "colour-sums" => {
            let sums = Square::all().map(|square| (square, square.row() + square.col()));
            let picture = Picture::new().axes(Axes::Indexes).labels(sums);
            return Ok(Some(picture.to_svg(caption)));
        }
        "knight-leaps" => {
            let (picture, upwards) = (draw_moves(knight, centre, &[]), |to: &Square| *to < centre);
            leaps
                .filter(upwards)
                .fold(picture, |all, to| all.arrow(centre, to))
        }
        "knight-between-lines" => Picture::new()
            .piece(centre, knight.letter())
            .mark(centre.reach(), Mark::Reach)
            .mark(leaps, Mark::Danger),
        "blocked-rook" => draw_moves(placed_piece("Rd4")?.1, centre, &read(&["d6", "d8", "f4"])?),
        "pawn-walks" => {
            let position: Position = "Pb2 Pd4 pf7 ph5".parse()?;
            let walks = position.pieces().flat_map(|(at, it)| moves(it, at, &[]));
            draw_position(&position).mark(walks, Mark::Reach)
        }
        "opening" => draw_position(&Position::opening()),
        "opening-looks" => {
            let watched = Design::PieceByPiece.watch(&Position::opening(), Side::White);
            counted(&watched.looks, |count| count > 1)
        }
        "who-attacks" => draw_position(&"Ra1 Pa4 Pe5 ra8 nh3 pe6".parse()?),
        "neighbours-on-a-line" => draw_position(&"Ra4 Bc4 re4 Nh4".parse()?)
            .attack_line(one("e4")?, one("c4")?)
            .attack_line(one("e4")?, one("h4")?),
        _ => return Ok(None),
    };
    Ok(Some(picture.axes(Axes::Algebraic).to_svg(caption)))
}
