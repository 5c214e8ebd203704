//! A chapter's questions on paper, each with all that it takes to answer it, and no answers.

use std::collections::HashMap;

use anyhow::Result;
use queens_board::Picture;

use crate::markup::{self, element};
use crate::outline::Outline;
use crate::questions::{self, Key, Question};

const NAME_LINE: &str =
    r#"<p class="name-line prints-alone"><span>Name:</span> <span>Date:</span></p>"#;
/// About as much as fits on a line, in handwriting.
const LETTERS_IN_A_LINE: usize = 60;
const LINES_FOR_A_PICTURE: usize = 6;
const LINES_FOR_WORKING: usize = 3;

pub fn page(title: &str, folder: &str, outline: &Outline) -> Result<String> {
    let mut sheet = vec![NAME_LINE.to_owned()];
    let mut printed_with = HashMap::new();
    for (_, question) in outline.asked().filter(|(page, _)| page.folder() == folder) {
        let number = &question.place.number;
        let context = question.context.as_ref().map(|context| {
            match *printed_with.entry(context).or_insert(number) {
                first if first == number => context.clone(),
                first => format!("Use what is given with question {first}."),
            }
        });
        let body = format!(
            "**Question {number}**\n\n{}\n\n{}\n\n{}",
            context.unwrap_or_default(),
            question.prompt.trim(),
            room_to_answer(question),
        );
        sheet.push(element("section", r#"class="worksheet-question""#, &body));
    }
    Ok(format!("# Worksheet. {title}\n\n{}", sheet.join("\n\n")))
}

fn room_to_answer(question: &Question) -> String {
    match question.key() {
        Key::Choice(..) => question.list_options(),
        Key::Squares(_) => {
            let picture = Picture::new().queens(question.queens.0.clone());
            markup::figure(
                &picture.to_svg("A board to mark"),
                "Mark your answer on this board.",
            )
        }
        Key::Number(_) => format!(
            "{}\n\n<p class=\"answer-line\"><span>Answer:</span></p>",
            answer_space(LINES_FOR_WORKING)
        ),
        Key::Open => answer_space(lines_for(&question.answer)),
    }
}

fn answer_space(lines: usize) -> String {
    format!(r#"<div class="answer-space" style="--lines: {lines}"></div>"#)
}

/// Enough lines to copy out the model answer, and one to spare.
fn lines_for(answer: &str) -> usize {
    let lines = answer.lines().map(|line| {
        if questions::is_block_directive(line) {
            LINES_FOR_A_PICTURE
        } else {
            line.chars().count().div_ceil(LETTERS_IN_A_LINE)
        }
    });
    lines.sum::<usize>().max(LINES_FOR_WORKING) + 1
}
