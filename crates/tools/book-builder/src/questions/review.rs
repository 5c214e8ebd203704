//! Every question without its answer, hidden on the review page for its script to choose from.

use super::Question;
use super::render::{for_script, options, queens, standing_alone};
use super::text::for_top_page;
use crate::markup::{self, element, escape};
use crate::outline::{Outline, Page};

pub fn review_entries(outline: &Outline) -> String {
    let entries = outline.pages.iter().flat_map(|page| {
        let questions = outline.questions_on(page);
        questions.map(move |question| entry(page, question))
    });
    let entries: String = entries.collect();
    markup::unsearchable(&element("div", "hidden", &for_top_page(&entries)))
}

fn entry(page: &Page, question: &Question) -> String {
    let (kind, key) = for_script(question);
    let id = escape(&question.id);
    let attributes = format!(
        r#"class="review-entry" data-reviews="{id}" data-form="{kind}" data-key="{}" data-guess="{}""#,
        escape(&key),
        question.guess,
    );
    // The script of that page sees `retry`, and keeps the answer shut.
    let link = format!(
        r#"<p><a class="retry" href="{}?retry={id}#q-{id}">Question {}, in “{}”</a></p>"#,
        escape(&page.address()),
        question.place.number,
        escape(&page.title),
    );
    let parts = [
        link,
        standing_alone(question),
        queens(question),
        options(question),
    ];
    element("div", &attributes, &parts.join("\n\n"))
}
