//! What is wrong with a run of the program, if anything.

use std::collections::BTreeSet;

use exercise_kit::{Judgement, Mistake, boards, show};

use crate::child::{MOST_BYTES, NOT_TEXT, PANICKED, Run};
use crate::mistakes::{bad_word, model};

/// The wording of an error message is free, so two runs are alike if they blame the same lines.
impl PartialEq for Run {
    fn eq(&self, other: &Self) -> bool {
        let gist = |run: &Self| (run.out.clone(), blamed_lines(run), run.status);
        gist(self) == gist(other)
    }
}

/// The numbers that follow the word "line" on standard error.
fn blamed_lines(run: &Run) -> BTreeSet<usize> {
    let number = |rest: &str| {
        rest.split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse()
            .ok()
    };
    let err = run.err.to_lowercase();
    err.split("line ").skip(1).filter_map(number).collect()
}

/// The boards for which one run on them all printed something other than the right verdict.
pub fn misjudged(boards: &[String], run: &Run) -> Vec<String> {
    let verdicts = boards.iter().zip(run.out.lines());
    let wrong = verdicts.filter(|(board, got)| model(board, None).out.trim_end() != *got);
    wrong.map(|(board, _)| board.clone()).collect()
}

pub fn judge(input: &str, run: &Run) -> Judgement {
    let right = model(input, None);
    ending(run)?;
    if !input.contains(NOT_TEXT) {
        verdicts(input, &right, run)?;
        messages(input, run)?;
    } else if run.err.trim().is_empty() {
        let silence = "your program says nothing on standard error";
        return Err(format!("This input cannot be read as text, but {silence}.").into());
    }
    match (right.status, run.status) {
        (Some(right), Some(got)) if right != got => {
            let truth = format!("this input needs {right}");
            Err(format!("Your program ends with status {got}, but {truth}.").into())
        }
        _ => Ok(()),
    }
}

fn ending(run: &Run) -> Judgement {
    let headline = match run.status {
        _ if run.out.len().max(run.err.len()) > MOST_BYTES => {
            return Err(
                Mistake::new("Your program kept printing, so it was stopped.").without_results(),
            );
        }
        Some(PANICKED) if run.err.contains("not yet implemented") => {
            "There is still a `todo!` to replace."
        }
        Some(PANICKED) => "Your program panicked. Whatever its input, it should end by itself.",
        None => "Your program crashed.",
        Some(_) => return Ok(()),
    };
    let lines = run.err.lines();
    let said = lines.filter(|it| !it.is_empty() && !it.starts_with("note: run with"));
    // Without the name of the test's thread, the place of a panic fits on a line.
    let said = said.map(|it| it.find("panicked at ").map_or(it, |start| &it[start..]));
    let said = Vec::from_iter(said.take(6)).join("\n");
    let mistake = Mistake::new(headline).without_results();
    Err(mistake.detail("Standard error", show::text(&said)))
}

fn verdicts(input: &str, right: &Run, run: &Run) -> Judgement {
    let [right, got] = [right, run].map(|it| Vec::from_iter(it.out.lines()));
    if let Some(stray) = got.iter().find(|it| !["safe", "attack"].contains(it)) {
        let stray = String::from_iter(stray.chars().take(60));
        let headline = format!(
            "Your program prints {stray:?} on standard output, which is only for the lines \
             `safe` and `attack`. Anything else belongs on standard error."
        );
        return Err(headline.into());
    }
    if got.len() != right.len() {
        let counts = format!("{}, where this input needs {}", got.len(), right.len());
        return Err(format!("Your program gives the wrong number of verdicts: {counts}.").into());
    }
    let is_a_board = |(_, line): &(_, &str)| !line.trim().is_empty() && bad_word(line).is_none();
    let boards = (1..).zip(input.lines()).filter(is_a_board);
    let mut verdicts = boards.zip(right.into_iter().zip(got));
    let Some(((number, line), (right, got))) = verdicts.find(|(_, it)| it.0 != it.1) else {
        return Ok(());
    };
    let printed = format!("Your program prints `{got}` for line {number}, `{line}`.");
    let mistake = Mistake::new(format!("{printed} It should print `{right}`."));
    // The other lines of a long input would only hide the board.
    Err(match input.lines().count() {
        2..=8 => mistake,
        _ => mistake
            .picture(show::queens(&boards::squares(line)))
            .without_results(),
    })
}

fn messages(input: &str, run: &Run) -> Judgement {
    let mut blamed = blamed_lines(run);
    for (number, line) in (1..).zip(input.lines()) {
        let Some(word) = bad_word(line) else { continue };
        let lack = match blamed.remove(&number) {
            false => format!("say \"line {number}\""),
            true if run.err.contains(word) || run.err.contains(&format!("{word:?}")) => continue,
            true => "hold that word".to_owned(),
        };
        let truth = format!("On line {number}, {word:?} is not a square.");
        return Err(format!("{truth} But your standard error does not {lack}.").into());
    }
    blamed.first().map_or(Ok(()), |number| {
        let blame = format!("Your standard error names line {number}");
        Err(format!("{blame}, but there is no bad word there.").into())
    })
}

pub fn draw_input(input: &str) -> String {
    let text = format!("  Standard input:\n{}", show::text(input).trim_end());
    match input.contains(NOT_TEXT) {
        true => show::captioned(&text, &format!("{NOT_TEXT} is a byte that is not text.")),
        false => text,
    }
}

pub fn draw_run(run: &Run) -> String {
    let status = run.status.map_or("none".to_owned(), |it| it.to_string());
    let [out, err] = [&run.out, &run.err].map(|text| show::text(text).trim_end().to_owned());
    format!("  Standard output:\n{out}\n  Standard error:\n{err}\n  Exit status: {status}")
}
