//! Pictures of the grid, of rays and diagonals, and of the three designs at work.

use anyhow::Result;
use queens_board::Direction::{self, East, NorthEast, South, SouthEast, SouthWest};
use queens_board::{Axes, Board, Mark, Picture, SIZE, Square, Watch};

use crate::facts::board::missed;
use crate::squares::{one, read};

/// The queens of the pictures of a list, in its order.
pub const LISTED: [&str; 4] = ["3,6", "7,1", "1,2", "5,5"];

pub fn draw(name: &str, caption: &str) -> Result<Option<String>> {
    let (queen, walker) = (one("3,6")?, one("4,3")?);
    let with_queen = Picture::new().queens([queen]);
    let with_walker = Picture::new().queens([walker]);
    let picture = match name {
        "reach" => with_queen.mark(queen.reach(), Mark::Reach),
        "from-one" => with_queen.mark([queen], Mark::Focus),
        "from-zero" => with_queen.mark([queen], Mark::Focus).axes(Axes::Indexes),
        "flat-indexes" => overlay("indexes").labels(Square::all().zip(0..)),
        "reading-order" => {
            let starts = Square::all().step_by(SIZE);
            arrows(Picture::new(), starts.map(|start| (start, East)))
        }
        "rays" => arrows(with_walker, Direction::ALL.map(|way| (walker, way))),
        "forward-rays" => {
            let ways = [East, South, SouthEast, SouthWest];
            arrows(with_walker, ways.map(|way| (walker, way)))
        }
        "south-east-walk" => with_walker
            .mark(walker.ray(SouthEast), Mark::Focus)
            .labels(walker.ray(SouthEast).zip(1..)),
        "nested-loops" => {
            let is_beyond = |it: &Square| it.row() > walker.row() && it.col() > walker.col();
            with_walker.mark(Square::all().filter(is_beyond), Mark::Reach)
        }
        "search" => {
            let board = Board::from_iter([queen, one("5,4")?]);
            let looks = board.watch(|board| board.queens().next()).looks;
            let picture = Picture::new().mark(looks.last().copied(), Mark::Focus);
            picture
                .queens(board.queens())
                .labels(looks.into_iter().zip(1..))
        }
        "falling-diagonals" => diagonals(SouthEast, 0),
        "rising-diagonals" => diagonals(NorthEast, SIZE - 1),
        "lost-starts" => diagonals(NorthEast, 0),
        "lost-pairs" => {
            let pairs = missed("lost-diagonals")?.into_iter();
            pairs.fold(Picture::new(), |all, (from, to)| all.attack_line(from, to))
        }
        "lost-looks" => {
            let watched = Board::empty().watch(line_by_line::mistakes::lost_diagonals);
            counted(&watched.looks, |count| count < 4)
        }
        "sums" => overlay(name).mark(one("6,1")?.line(NorthEast), Mark::Focus),
        "differences" => overlay(name).mark(one("1,3")?.line(SouthEast), Mark::Focus),
        "list-on-board" => {
            let list = read(&LISTED)?.into_iter();
            Picture::new().queens(list.clone()).labels(list.zip(0..))
        }
        _ => return Ok(None),
    };
    Ok(Some(picture.to_svg(caption)))
}

/// An empty board with `indexes`, `sums`, `differences` or `names`.
pub fn overlay(name: &str) -> Picture {
    let numbers = |sign: isize| {
        Picture::new().labels(Square::all().map(|square| {
            let (row, col) = square.numbers();
            let value = row as isize + sign * col as isize;
            // A hyphen is too short to see.
            (square, value.to_string().replace('-', "−"))
        }))
    };
    match name {
        "sums" => numbers(1),
        "differences" => numbers(-1),
        "names" => piece_moves::draw_names(),
        _ => Picture::new().axes(Axes::Indexes),
    }
}

/// How often each square was examined, with a frame where that is worth noticing.
pub fn counted(looks: &[Square], stands_out: fn(usize) -> bool) -> Picture {
    let count = |square| looks.iter().filter(|&&look| look == square).count();
    let framed = Square::all().filter(|&square| stands_out(count(square)));
    let counts = Square::all().map(|square| (square, count(square)));
    Picture::new().mark(framed, Mark::Focus).labels(counts)
}

/// The diagonals that start in the first column or in this row.
fn diagonals(way: Direction, row: usize) -> Picture {
    let starts = Square::all().filter(|square| square.row() == row || square.col() == 0);
    arrows(Picture::new(), starts.clone().map(|start| (start, way))).mark(starts, Mark::Focus)
}

/// Adds an arrow from each start to the edge, unless it is there already.
fn arrows(picture: Picture, walks: impl IntoIterator<Item = (Square, Direction)>) -> Picture {
    let walks = walks.into_iter();
    let ends = walks.filter_map(|(start, way)| Some((start, start.ray(way).last()?)));
    ends.fold(picture, |picture, (start, end)| picture.arrow(start, end))
}
