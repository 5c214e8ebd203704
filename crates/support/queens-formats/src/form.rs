//! The values of `--from`.

/// A way of writing a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Form {
    /// Eight rows of eight squares, like ..Q.....
    Diagram,
    /// A row and a column for each queen, from 1, like 3 6
    Pairs,
    /// Named squares, like f6 d4
    Algebraic,
    /// A line of FEN or EPD, like 8/8/5Q2/8/3Q4/8/8/8
    Fen,
    /// A line with the column of each row's queen, from 0
    #[value(name = "columns-from-0")]
    ColumnsFrom0,
    /// A line with the column of each row's queen, from 1
    #[value(name = "columns-from-1")]
    ColumnsFrom1,
    /// A row and a column for each queen, from 0, like 2 5
    #[value(name = "pairs-from-0")]
    PairsFrom0,
    /// A column and a row for each queen, from 1, like 6 3
    PairsColumnFirst,
    /// A column and a row for each queen, from 0, like 5 2
    #[value(name = "pairs-column-first-from-0")]
    PairsColumnFirstFrom0,
}

impl Form {
    /// The same form, whatever its order and its base.
    pub(crate) fn family(self) -> Self {
        match self {
            Self::PairsFrom0 | Self::PairsColumnFirst | Self::PairsColumnFirstFrom0 => Self::Pairs,
            Self::ColumnsFrom0 => Self::ColumnsFrom1,
            other => other,
        }
    }

    /// The number of the first row and of the first column.
    pub(crate) fn base(self) -> usize {
        match self {
            Self::ColumnsFrom0 | Self::PairsFrom0 | Self::PairsColumnFirstFrom0 => 0,
            _ => 1,
        }
    }

    pub(crate) fn is_column_first(self) -> bool {
        matches!(self, Self::PairsColumnFirst | Self::PairsColumnFirstFrom0)
    }
}
