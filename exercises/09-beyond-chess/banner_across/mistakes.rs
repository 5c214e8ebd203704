//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::{Word, lines, shapes, text};

type Code = fn(&Word) -> String;

pub fn of_banner(check: Check<Word, String>) -> Check<Word, String> {
    let check = check.mistakes(mistakes![
        /// puts each letter under the one before. A banner has five lines, and each takes one row
        /// from every letter.
        const DOWN_THE_PAGE: Code = |it| letter_by_letter(it, "\n", "\n\n");
        /// writes each whole letter on a line of its own. A banner has five lines, so the loop over
        /// rows goes outermost.
        const A_LINE_A_LETTER: Code = |it| letter_by_letter(it, " ", "\n");
        /// ends a line after every slice. The slices are in the right order, so end a line after
        /// its last letter, and only there.
        const ENDS_EVERY_SLICE: Code = |it| lines(it, &|row| row.join("\n") + "\n");
        /// starts a new line for every slice. The slices are in the right order, so end a line
        /// after its last letter, and only there.
        const A_LINE_A_SLICE: Code = |it| across(it, "\n");
        /// never ends a line. Each of the five rows needs a newline after it.
        const NO_NEWLINES: Code = |it| across(it, " ").replace('\n', " ");
        /// leaves no gap. Put one space between neighbouring letters.
        const NO_GAP: Code = |it| across(it, "");
        /// leaves no gap after any letter that looks like the last one. A letter can come twice, so
        /// use its index in the list.
        const LAST_BY_VALUE: Code = |it| {
            let all = shapes(it);
            let gap = |nth| if all.get(nth) == all.last() { "" } else { " " };
            lines(it, &|row| {
                (0..row.len())
                    .flat_map(|nth| [row[nth], gap(nth)])
                    .collect()
            })
        };
        /// puts two spaces between letters, where one is wanted.
        const WIDE_GAP: Code = |it| across(it, "  ");
        /// puts a space before the first letter too. Spaces go only between neighbours.
        const SPACE_FIRST: Code = |it| lines(it, &|row| format!(" {}", row.join(" ")));
        /// puts a space after every cell. The three cells of a letter touch.
        const SPACED_CELLS: Code = |it| {
            lines(it, &|row| {
                row.concat().replace('#', "# ").replace('.', ". ")
            })
        };
        /// takes one column from every letter in turn. Write all three columns of one letter before
        /// you start the next.
        const COLUMNS_OUTSIDE: Code = |it| {
            let column = |row: &[&str], col| String::from_iter(row.iter().map(|it| &it[col..=col]));
            lines(it, &|row| [0, 1, 2].map(|col| column(row, col)).join(" "))
        };
        /// swaps ink and paper. `true` is '#'.
        const INVERTED: Code = |it| {
            let hidden_ink = across(it, " ").replace('#', "_");
            hidden_ink.replace('.', "#").replace('_', ".")
        };
    ]);
    let repeats = |word: String| word.chars().any(|it| word.matches(it).count() > 1);
    check
        .complaint(|_, right, got| complain(right.lines().count(), got.lines().count()))
        .feature("there are no letters", |it| text(it).is_empty())
        .feature("there are several letters", |it| text(it).len() > 1)
        .feature("there are more than two letters", |it| text(it).len() > 2)
        .feature("there are more than eight letters", |it| text(it).len() > 8)
        .feature("a letter has no ink", |it| text(it).contains('_'))
        .feature("a letter comes twice", move |it| repeats(text(it)))
}

fn complain(right: usize, got: usize) -> String {
    if right == got {
        return "Your banner has five lines, but not the right ones.".to_owned();
    }
    format!("The number of lines in your banner is {got}, and should be {right}.")
}

fn across(word: &Word, gap: &str) -> String {
    lines(word, &|row| row.join(gap))
}

fn letter_by_letter(word: &Word, after_a_row: &str, after_a_letter: &str) -> String {
    Vec::from_iter(shapes(word).iter().map(|it| it.join(after_a_row))).join(after_a_letter)
}
