//! A chapter's objectives, its exercises, and the key to its worksheet.

use anyhow::{Result, bail};
use course_catalog::Exercise;
use itertools::Itertools;

use crate::markup::{self, bullets};
use crate::outline::{Outline, Page};
use crate::questions::{Key, Question};
use crate::{cards, objectives};

const CLASS: &str = r#"class="prints-alone answer-key""#;

pub fn notes(folder: &str, outline: &Outline) -> Result<String> {
    let aims = objectives::load(folder)?;
    let mut exercises = String::from("| Exercise | Task | Minutes (estimated) |\n|---|---|---|");
    let mut keys = Vec::new();
    for page in outline.pages_in(folder) {
        for Exercise { name, about, .. } in &page.exercises {
            let card = page.link(&format!("`{name}`"), &format!("#exercise-{name}"));
            let task = cards::task(about.kind);
            exercises += &format!("\n| {card} | {task} | {} |", about.minutes);
        }
        for question in &page.questions {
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
    Ok(markup::element("div", CLASS, &body))
}

/// mdBook's page of the whole book, less these pages.
pub fn without_keys(book: &str) -> String {
    const PAGE_BREAK: &str = r#"<div style="break-before: page"#;
    let (pages, end) = book.rsplit_once("</main>").unwrap_or((book, ""));
    let mut kept = pages.split(PAGE_BREAK).filter(|page| !page.contains(CLASS));
    format!("{}</main>{end}", kept.join(PAGE_BREAK))
}

fn key(page: &Page, question: &Question) -> Result<String> {
    let (id, number) = (&question.id, &question.place.number);
    let (answer, misconception) = (question.answer.trim(), question.misconception.trim());
    if misconception.is_empty() {
        bail!("the question {id} needs a `misconception`");
    }
    let place = page.link(&page.title, &format!("#q-{id}"));
    let rubric = bullets(&question.rubric);
    let not = if question.check.is_some() { "" } else { "not " };
    let explanation = format!("{answer}\n\n*Listen for:* {misconception}");
    let body = match question.key() {
        Key::Open => format!("{explanation}\n\n*Rubric, a mark for each:*\n\n{rubric}"),
        key => format!("**Answer:** {key} *({not}computed)*\n\n{explanation}"),
    };
    Ok(format!("**Question {number}**, from {place}\n\n{body}"))
}
