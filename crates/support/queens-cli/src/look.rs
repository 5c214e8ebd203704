//! The two units in which a design's work is counted.

use queens_board::Square;

/// One unit of a design's work: a `Square` examined, or a `(Square, Square)` compared.
pub trait Look: Copy {
    /// What the count is called.
    const NAME: &str;
    /// The heading of the picture of counts.
    const TALLY: &str;

    /// The one square, or the two.
    fn squares(self) -> Vec<Square>;
}

impl Look for Square {
    const NAME: &str = "Squares examined";
    const TALLY: &str = "How often each square was examined";

    fn squares(self) -> Vec<Square> {
        vec![self]
    }
}

impl Look for (Square, Square) {
    const NAME: &str = "Pairs compared";
    const TALLY: &str = "How often each queen was compared";

    fn squares(self) -> Vec<Square> {
        vec![self.0, self.1]
    }
}
