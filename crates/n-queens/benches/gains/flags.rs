//! Chapter 8's flags on a board of any size, to see how much of step 3's gain they already give.

use n_queens::{Progress, Size};

struct Lines {
    columns: [bool; Size::MAX],
    rising: [bool; 2 * Size::MAX],
    falling: [bool; 2 * Size::MAX],
}

impl Lines {
    fn are_free(&self, row: usize, col: usize) -> bool {
        !self.columns[col] && !self.rising[row + col] && !self.falling[row + Size::MAX - col]
    }

    fn set(&mut self, row: usize, col: usize, taken: bool) {
        self.columns[col] = taken;
        self.rising[row + col] = taken;
        self.falling[row + Size::MAX - col] = taken;
    }
}

pub fn count(size: Size, _: &Progress) -> u64 {
    let mut lines = Lines {
        columns: [false; _],
        rising: [false; _],
        falling: [false; _],
    };
    completions(size.get(), 0, &mut lines)
}

fn completions(size: usize, row: usize, lines: &mut Lines) -> u64 {
    if row == size {
        return 1;
    }
    let mut solutions = 0;
    for col in 0..size {
        if lines.are_free(row, col) {
            lines.set(row, col, true);
            solutions += completions(size, row + 1, lines);
            lines.set(row, col, false);
        }
    }
    solutions
}
