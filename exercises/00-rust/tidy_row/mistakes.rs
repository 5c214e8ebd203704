//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::with_queens;

type Tidy = fn(&String) -> String;

pub fn of_tidy_row(check: Check<String, String>) -> Check<String, String> {
    let check = check.mistakes(mistakes![
        /// keeps the spaces at the ends. `trim()` gives the text without them, and leaves `line` as
        /// it was.
        const UNTRIMMED: Tidy = |line| with_queens(line);
        /// drops the spaces in the middle too. Only those at the ends should go.
        const NO_SPACES: Tidy = |line| with_queens(line.trim()).replace(' ', "");
        /// changes no character. Each 'q' and each 'x' becomes 'Q'.
        const ONLY_TRIMS: Tidy = |line| line.trim().to_owned();
        /// leaves each 'x' as it is. That is a queen too.
        const KEEPS_X: Tidy = |line| line.trim().replace('q', "Q");
        /// leaves each 'q' as it is. That is a queen too.
        const KEEPS_Q: Tidy = |line| line.trim().replace('x', "Q");
        /// keeps only the 'q's and 'x's. Push every other character as it is.
        const QUEENS_ONLY: Tidy = |line| "Q".repeat(line.matches(['q', 'x']).count());
        /// turns every other character into a dot. Push each one as it is.
        const DOTS: Tidy = |line| with_queens(&line.trim().replace(|it| !"qx".contains(it), "."));
    ]);
    check
        .feature("the line ends in a newline", |it| it.ends_with('\n'))
        .feature("the line starts with a space", |it| it.starts_with(' '))
        .feature("the line has a letter that is not a queen", |it| {
            it.contains(['k', 'K'])
        })
}
