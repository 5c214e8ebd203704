//! A chapter's objectives, its exercises, and the key to its worksheet.

use anyhow::{Result, ensure};
use itertools::Itertools;
use thousands::Separable;

use crate::markup::{self, bullets};
use crate::outline::{Outline, Page};
use crate::questions::{Key, Question};
use crate::{cards, objectives};

const CLASS: &str = r#"class="prints-alone answer-key""#;

pub fn page(title: &str, folder: &str, outline: &Outline) -> Result<String> {
    let aims = objectives::load(folder)?;
    let mut exercises = String::from("| Exercise | Task | Minutes (estimated) |\n|---|---|---|");
    let mut keys = Vec::new();
    for page in outline.pages.iter().filter(|page| page.folder() == folder) {
        for exercise in outline.exercises_on(page) {
            let (name, about) = (&exercise.name, &exercise.about);
            let card = page.link(&format!("`{name}`"), &format!("#exercise-{name}"));
            let task = cards::task(about.kind);
            exercises += &format!("\n| {card} | {task} | {} |", about.minutes);
        }
        for question in outline.questions_on(page) {
            keys.push(key(page, question)?);
        }
    }
    let body = format!(
        "## Objectives\n\n{}\n\n## Prerequisites\n\n{}\n\n## Exercises\n\n{exercises}\n\n\
         ## Key to the [worksheet](worksheet-{folder}.md)\n\n{}",
        bullets(&aims.objectives),
        bullets(&aims.prerequisites),
        keys.join("\n\n---\n\n"),
    );
    let body = markup::element("div", CLASS, &body);
    Ok(format!("# Notes and key. {title}\n\n{body}"))
}

/// mdBook's page of the whole book, less these pages.
pub fn without_keys(book: &str) -> String {
    const PAGE_BREAK: &str = r#"<div style="break-before: page"#;
    let (pages, end) = book.rsplit_once("</main>").unwrap_or((book, ""));
    let mut kept = pages.split(PAGE_BREAK).filter(|page| !page.contains(CLASS));
    format!("{}</main>{end}", kept.join(PAGE_BREAK))
}

fn key(page: &Page, question: &Question) -> Result<String> {
    let (id, misconception) = (&question.id, question.misconception.trim());
    ensure!(
        !misconception.is_empty(),
        "the question {id} needs a `misconception`"
    );
    let place = page.link(&page.title, &format!("#q-{id}"));
    let mut parts = vec![format!(
        "**Question {}**, from {place}",
        question.place.number
    )];
    let answer = match question.key() {
        Key::Choice(letter, option) => Some(format!("({letter}) {}", option.text)),
        Key::Number(number) => Some(number.separate_with_commas()),
        Key::Squares(key) => Some(key.iter().join(" ")),
        Key::Open => None,
    };
    let basis = question
        .check
        .as_ref()
        .map_or("not computed", |_| "computed");
    parts.extend(answer.map(|answer| format!("**Answer:** {answer} *({basis})*")));
    parts.push(question.answer.trim().to_owned());
    parts.push(format!("*Listen for:* {misconception}"));
    if !question.rubric.is_empty() {
        parts.push("*Rubric, a mark for each:*".to_owned());
        parts.push(bullets(&question.rubric));
    }
    Ok(parts.join("\n\n"))
}
