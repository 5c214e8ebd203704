//! A grid for two players.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use queens_board::{Log, SIZE, Square, Watch, Watched};

use crate::notation::parse_square;
use crate::{Kind, ParseError, Piece, Side, draw_position};

// ANCHOR: grid
type Grid = [[Option<Piece>; SIZE]; SIZE];
// ANCHOR_END: grid

/// A board on which each square holds one piece or none. The default is empty.
///
/// It need not be a position that a game could reach.
///
/// ```
/// # use piece_moves::{Position, Side, notation::parse_square};
/// let position: Position = "Ra1 ka8".parse()?;
/// let corner = position[parse_square("a8")?];
/// assert_eq!(corner.map(|piece| piece.side), Some(Side::Black));
/// # Ok::<(), piece_moves::ParseError>(())
/// ```
#[derive(Clone, Default)]
pub struct Position {
    grid: Grid,
    log: Log<Square>,
}

impl Position {
    /// The 32 pieces as they stand before a game's first move.
    pub fn opening() -> Self {
        use Kind::{Bishop, King, Knight, Pawn, Queen, Rook};
        let back_rank = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
        let row_of = |side, kinds: [Kind; SIZE]| kinds.map(|kind| Some(Piece { side, kind }));

        let mut position = Self::default();
        position.grid[0] = row_of(Side::Black, back_rank);
        position.grid[1] = row_of(Side::Black, [Pawn; SIZE]);
        position.grid[6] = row_of(Side::White, [Pawn; SIZE]);
        position.grid[7] = row_of(Side::White, back_rank);
        position
    }

    /// Each piece with its square, in row-major order. Finding them examines the squares.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all().filter_map(|square| Some((square, self[square]?)))
    }

    fn logging_to(&self, log: Log<Square>) -> Self {
        let grid = self.grid;
        Self { grid, log }
    }
}

impl Index<Square> for Position {
    type Output = Option<Piece>;

    fn index(&self, square: Square) -> &Option<Piece> {
        self.log.note(square);
        &self.grid[square.row()][square.col()]
    }
}

impl IndexMut<Square> for Position {
    fn index_mut(&mut self, square: Square) -> &mut Option<Piece> {
        &mut self.grid[square.row()][square.col()]
    }
}

impl Watch for Position {
    type Look = Square;

    fn watch<T>(&self, work: impl FnOnce(&Self) -> T) -> Watched<T, Square> {
        Log::record(|log| work(&self.logging_to(log)))
    }
}

/// Reads words such as `Ra1 ka8`, parted by spaces or commas: each is a piece's
/// [letter](Piece::letter) and then its square.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut position = Self::default();
        for word in text.replace(',', " ").split_whitespace() {
            let mut characters = word.chars();
            let piece = characters
                .next()
                .and_then(Piece::from_letter)
                .ok_or_else(|| ParseError::Letter(word.to_owned()))?;
            let square = parse_square(characters.as_str())?;
            if position[square].replace(piece).is_some() {
                return Err(ParseError::Occupied(square.name()));
            }
        }
        Ok(position)
    }
}

/// The labelled grid, so that a failed assertion shows the board.
impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Printing a watched position while debugging must not change its count.
        let unwatched = self.logging_to(Log::default());
        write!(f, "\n{}\n", draw_position(&unwatched).to_text())
    }
}
