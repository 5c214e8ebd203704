//! Half of the job is wins that a referee could miss: each direction, each player, the far
//! edges, a run of six. One board can do several of these at once.
//!
//! The other half is runs that a referee could mistake for wins: four, five with a gap,
//! five with the other mark among them, and five that wrap round the edge.

pub struct Case {
    pub top_left: (usize, usize),
    pub rows: &'static [&'static str],
    pub winner: Option<char>,
}

pub fn cases() -> Vec<Case> {
    vec![
        Case {
            top_left: (3, 3),
            rows: &["XXXXX"],
            winner: Some('X'),
        },
        Case {
            top_left: (15, 19),
            rows: &["O", "O", "O", "O", "O"],
            winner: Some('O'),
        },
        Case {
            top_left: (1, 1),
            rows: &["X", ".X", "..X", "...X", "....X"],
            winner: Some('X'),
        },
        Case {
            top_left: (8, 8),
            rows: &["....O", "...O", "..O", ".O", "O"],
            winner: Some('O'),
        },
        Case {
            top_left: (5, 5),
            rows: &["XXXXXX"],
            winner: Some('X'),
        },
        Case {
            top_left: (5, 5),
            rows: &["XXXX.X"],
            winner: None,
        },
        Case {
            top_left: (5, 5),
            rows: &["XXOXXX"],
            winner: None,
        },
        Case {
            top_left: (1, 1),
            rows: &["................XXX", "XX"],
            winner: None,
        },
    ]
}
