//! The right program, and programs that make the mistakes that people make.

use exercise_kit::common::pairs::{any_pair, are_safe, has_repeats, line};
use exercise_kit::{Check, mistakes};
use queens_board::{LineKind, SIZE, Square};

use crate::child::{NOT_TEXT, Run};
use Flaw::*;

mistakes!(
    #[derive(Clone, Copy, PartialEq)]
    pub enum Flaw {
        /// always ends with status 0. The status is the `ExitCode` that `main` returns.
        AlwaysSucceeds,
        /// ends with status 0 after an attack. That needs status 1.
        IgnoresAttacks,
        /// lets the last line choose the status. The worst line must choose it.
        LastLineDecides,
        /// counts lines from 0, as `enumerate` does. People count them from 1.
        CountsFromZero,
        /// leaves the skipped lines out of its count. An editor counts them.
        CountsOnlyBoards,
        /// treats a line with no words as an empty board. Skip it.
        JudgesBlankLines,
        /// skips a bad word, and judges the rest of its line. That line gets no verdict.
        JudgesBadLines,
        /// stops at the first bad line. Print the error message, and go on to the next.
        StopsAtABadLine,
        /// reads only the first line.
        ReadsOneLine,
        /// keeps the queens of earlier lines. Each line starts with an empty board.
        KeepsTheQueens,
        /// treats a square that is named twice as two queens.
        CountsRepeats,
        /// treats input that is not text as the end of the input. That needs an error message.
        IgnoresBadBytes,
    }
);

pub fn of_the_program(check: Check<String, Run>) -> Check<String, Run> {
    let has_blank_line = |it: &String| it.lines().any(|line| line.trim().is_empty());
    let repeats = |it: &String| it.lines().any(|line| has_repeats(&queens(line)));
    check
        .mistakes_by(Flaw::ALL, |flaw, input| model(input, Some(flaw)))
        .feature("there are several lines", |it| it.lines().count() > 1)
        .feature("a line has no words", has_blank_line)
        .feature("a word is not a square", |it| bad_word(it).is_some())
        .feature("a square is named twice", repeats)
        .feature("there are extra spaces", |it| it.contains("   "))
        .feature("the input is not text", |it| it.contains(NOT_TEXT))
}

pub fn of_the_verdicts(check: Check<String, Run>) -> Check<String, Run> {
    let has = |test: fn(&[Square]) -> bool| move |line: &String| test(&queens(line));
    let mut check = check
        .feature("the board is safe", has(are_safe))
        .feature("two queens attack", has(|it| !are_safe(it)))
        .feature("there are more than two queens", has(|it| it.len() > 2))
        .feature("there are eight queens", has(|it| it.len() == SIZE))
        .feature("there are more than eight queens", has(|it| it.len() > 8));
    for kind in LineKind::ALL {
        let share_it = move |it: &String| any_pair(&queens(it), |a, b| line(a, b) == Some(kind));
        check = check.feature(format!("two queens share a {kind}"), share_it);
    }
    check
}

/// The first word of a line that is not a square.
pub fn bad_word(line: &str) -> Option<&str> {
    (line.split_whitespace()).find(|word| word.parse::<Square>().is_err())
}

fn queens(line: &str) -> Vec<Square> {
    line.split_whitespace().flat_map(str::parse).collect()
}

pub fn model(input: &str, flaw: Option<Flaw>) -> Run {
    let has = |it| flaw == Some(it);
    let (mut run, mut statuses) = (Run::default(), Vec::new());
    let mut list: Vec<Square> = Vec::new();
    let counted = (input.lines()).filter(|it| !(has(CountsOnlyBoards) && it.trim().is_empty()));
    let most = if has(ReadsOneLine) { 1 } else { usize::MAX };
    for (index, line) in counted.enumerate().take(most) {
        let number = index + usize::from(!has(CountsFromZero));
        if line.contains(NOT_TEXT) {
            if !has(IgnoresBadBytes) {
                run.err += "cannot read the input: it is not text\n";
                statuses.push(2);
            }
            break;
        }
        if line.trim().is_empty() && !has(JudgesBlankLines) {
            continue;
        }
        if let Some(word) = bad_word(line) {
            run.err += &format!("line {number}: {word:?} is not a square\n");
            statuses.push(2);
            if has(StopsAtABadLine) {
                break;
            } else if !has(JudgesBadLines) {
                continue;
            }
        }
        list.retain(|_| has(KeepsTheQueens));
        list.extend(queens(line));
        let attacks = |&a: &Square| list.iter().any(|&b| a.direction_to(b).is_some());
        let is_attack = list.iter().any(attacks) || (has(CountsRepeats) && has_repeats(&list));
        run.out += if is_attack { "attack\n" } else { "safe\n" };
        statuses.push(i32::from(is_attack && !has(IgnoresAttacks)));
    }
    let status = match flaw {
        Some(AlwaysSucceeds) => None,
        Some(LastLineDecides) => statuses.last(),
        _ => statuses.iter().max(),
    };
    run.status = Some(*status.unwrap_or(&0));
    run
}
