//! A chapter's questions on paper, each with all that it takes to answer it, and no answers.

use std::collections::HashMap;

use queens_board::Picture;

use crate::markup::{self, element};
use crate::outline::Outline;
use crate::questions::{self, Key, Question};

const NAME_LINE: &str =
    r#"<p class="name-line prints-alone"><span>Name:</span> <span>Date:</span></p>"#;
const ANSWER_LINE: &str = r#"<p class="answer-line"><span>Answer:</span></p>"#;
/// About as much as fits on a line, in handwriting.
const LETTERS_IN_A_LINE: usize = 60;
const LINES_FOR_A_PICTURE: usize = 6;
const LINES_FOR_WORKING: usize = 3;

pub fn worksheet(folder: &str, outline: &Outline) -> String {
    let mut sheet = vec![NAME_LINE.to_owned()];
    let mut printed_with = HashMap::new();
    for question in outline.pages_in(folder).flat_map(|page| &page.questions) {
        let (number, prompt) = (&question.place.number, question.prompt.trim());
        let mut context = question.context.clone().unwrap_or_default();
        let first = *printed_with.entry(context.clone()).or_insert(number);
        if first != number && !context.is_empty() {
            context = format!("Use what is given with question {first}.");
        }
        let room = room_to_answer(question);
        let body = format!("**Question {number}**\n\n{context}\n\n{prompt}\n\n{room}");
        sheet.push(element("section", r#"class="worksheet-question""#, &body));
    }
    sheet.join("\n\n")
}

fn room_to_answer(question: &Question) -> String {
    match question.key() {
        Key::Choice(..) => question.list_options(),
        Key::Squares(_) => {
            let picture = Picture::new().queens(question.queens.0.clone());
            let svg = picture.to_svg("A board to mark");
            markup::figure(&svg, "Mark your answer on this board.")
        }
        Key::Number(_) => answer_space(LINES_FOR_WORKING) + "\n\n" + ANSWER_LINE,
        Key::Open => answer_space(lines_for(&question.answer)),
    }
}

fn answer_space(lines: usize) -> String {
    format!(r#"<div class="answer-space" style="--lines: {lines}"></div>"#)
}

/// Enough lines to copy out the model answer, and one to spare.
fn lines_for(answer: &str) -> usize {
    let lines = answer.lines().map(|line| match line {
        _ if questions::is_block_directive(line) => LINES_FOR_A_PICTURE,
        _ => line.chars().count().div_ceil(LETTERS_IN_A_LINE),
    });
    lines.sum::<usize>().max(LINES_FOR_WORKING) + 1
}
