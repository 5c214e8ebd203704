//! Pictures of plain arrays and lists, which cannot be watched.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{Debug, Display};
use std::panic::Location;

use super::{Action, is_on, tell};
use crate::{Board, Square};

/// Adds a picture of a grid, or of a list of squares, to `cargo course replay`.
///
/// A grid is an array, slice or `Vec` of rows, of any size. Its cells may be anything that `{:?}`
/// prints. A list holds [`Square`]s, or `(row, col)` indexes counted from 0.
/// When nobody is watching, this does nothing.
///
/// ```
/// use queens_board::{Square, frame};
///
/// let mut counts = [[0; 8]; 8];
/// for row in 0..8 {
///     counts[row][row] += 1;
///     frame(format!("after row {row}"), &counts);
/// }
///
/// let corner = Square::from_numbers(1, 1).unwrap();
/// let reach: Vec<Square> = corner.reach().collect();
/// frame("in reach", &reach);
/// ```
#[track_caller]
pub fn frame(caption: impl Display, picture: &(impl Frame + Debug + ?Sized)) {
    crate::tell(crate::Event::Frame(&caption, &picture), Location::caller());
    if is_on() {
        let action = Action::Frame(caption.to_string(), picture.draw());
        tell(Location::caller(), action);
    }
}

/// What a frame shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Drawing {
    /// Each cell as text. Rows may differ in length.
    Grid(Vec<Vec<String>>),
    /// Row and column indexes, in the list's order. They may be off the board.
    Squares(Vec<(usize, usize)>),
}

/// A grid or a list.
#[diagnostic::on_unimplemented(
    message = "`frame` cannot draw a `{Self}`",
    note = "give it an array, slice or `Vec` of rows, or of squares; `collect` an iterator first"
)]
pub trait Frame {
    /// Copies out what there is to show.
    fn draw(&self) -> Drawing;
}

/// What a grid or a list is made of: rows, squares, or the cells of a single row.
#[diagnostic::on_unimplemented(
    message = "`frame` cannot draw a list of `{Self}`",
    note = "give it rows, `Square`s or `(row, col)` pairs; `&[list]` draws any list as one row"
)]
pub trait Part {
    /// Draws a whole made of such parts.
    fn draw_all(parts: Vec<&Self>) -> Drawing;
}

fn cells<'a, T: Debug + 'a>(row: impl IntoIterator<Item = &'a T>) -> Vec<String> {
    let text = |cell| {
        let text = format!("{cell:?}");
        // In a grid, the quotes round a character or a string are clutter.
        let bare = |quote| text.strip_prefix(quote)?.strip_suffix(quote);
        bare('\'').or(bare('"')).unwrap_or(&text).to_owned()
    };
    row.into_iter().map(text).collect()
}

impl Frame for Board {
    fn draw(&self) -> Drawing {
        self.grid().draw()
    }
}

impl<F: Frame + ?Sized> Frame for &F {
    fn draw(&self) -> Drawing {
        F::draw(self)
    }
}

impl<F: Frame + ?Sized> Frame for &mut F {
    fn draw(&self) -> Drawing {
        F::draw(self)
    }
}

macro_rules! frames {
    ($($whole:ty $(where $length:ident)?),*) => {$(
        impl<P: Part $(, const $length: usize)?> Frame for $whole {
            fn draw(&self) -> Drawing {
                P::draw_all(self.iter().collect())
            }
        }
    )*};
}
frames!([P], [P; N] where N, Vec<P>, BTreeSet<P>, HashSet<P>);

macro_rules! rows {
    ($($row:ty $(where $length:ident)?),*) => {$(
        impl<T: Debug $(, const $length: usize)?> Part for $row {
            fn draw_all(rows: Vec<&Self>) -> Drawing {
                Drawing::Grid(rows.into_iter().map(|row| cells(row.iter())).collect())
            }
        }
    )*};
}
rows!([T], [T; N] where N, Vec<T>);

macro_rules! lone_cells {
    ($($cell:ty),*) => {$(
        impl Part for $cell {
            fn draw_all(row: Vec<&Self>) -> Drawing {
                Drawing::Grid(vec![cells(row)])
            }
        }
    )*};
}
lone_cells!(bool, char, u8, u16, u32, u64, usize, i32, i64, isize);

impl Part for str {
    fn draw_all(lines: Vec<&Self>) -> Drawing {
        let row = |line: &str| line.chars().map(String::from).collect();
        Drawing::Grid(lines.into_iter().map(row).collect())
    }
}

impl Part for String {
    fn draw_all(lines: Vec<&Self>) -> Drawing {
        str::draw_all(lines.into_iter().map(String::as_str).collect())
    }
}

impl Part for Square {
    fn draw_all(squares: Vec<&Self>) -> Drawing {
        Drawing::Squares(squares.iter().map(|it| (it.row(), it.col())).collect())
    }
}

impl Part for (usize, usize) {
    fn draw_all(pairs: Vec<&Self>) -> Drawing {
        Drawing::Squares(pairs.into_iter().copied().collect())
    }
}

impl<P: Part + ?Sized> Part for &P {
    fn draw_all(parts: Vec<&Self>) -> Drawing {
        P::draw_all(parts.into_iter().copied().collect())
    }
}
