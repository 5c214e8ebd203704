//! Every question without its answer, hidden on the review page for its script to choose from.

use crate::markup::{self, element, escape};
use crate::outline::{Outline, Page};
use crate::questions::{self, Question};

pub fn entries(outline: &Outline) -> String {
    let entries: String = outline.asked().map(entry).collect();
    markup::unsearchable(&element(
        "div",
        "hidden",
        &questions::for_top_page(&entries),
    ))
}

fn entry((page, question): (&Page, &Question)) -> String {
    let link = format!(
        r#"<p><a class="retry" href="{}#q-{}">Question {}, in “{}”</a></p>"#,
        escape(&page.address()),
        escape(&question.id),
        question.place.number,
        escape(&page.title),
    );
    let parts = [
        link,
        question.standing_alone(),
        question.board(),
        question.list_options(),
    ];
    let attributes = format!(r#"class="review-entry" {}"#, question.attributes());
    element("div", &attributes, &parts.join("\n\n"))
}
