//! A column does not move from row to row. A diagonal moves one square sideways with
//! each row, and a shift moves all the diagonals of one kind at once.

#[derive(Clone, Copy)]
pub struct Row {
    pub empty_cols: u8,
    pub falling: u8,
    pub rising: u8,
}

/// `|` gathers the attacks, `!` turns "attacked" into "not attacked", and `&`
/// asks for an empty column as well.
pub fn free(row: Row) -> u8 {
    row.empty_cols & !(row.falling | row.rising)
}

/// The queen joins each mask before it shifts, because her diagonals move too.
/// A diagonal that leaves the board drops off the end of the `u8`.
pub fn place(row: Row, queen: u8) -> Row {
    Row {
        empty_cols: row.empty_cols & !queen,
        falling: (row.falling | queen) >> 1,
        rising: (row.rising | queen) << 1,
    }
}
