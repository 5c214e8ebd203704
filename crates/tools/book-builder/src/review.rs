//! Every question without its answer, hidden on the review page for its script to choose from.

use crate::markup::{self, element, escape};
use crate::outline::{Outline, Page};
use crate::questions::{Question, for_top_page};

pub fn entries(outline: &Outline) -> String {
    let mut entries = String::new();
    for page in &outline.pages {
        entries.extend(page.questions.iter().map(|it| entry(page, it)));
    }
    markup::unsearchable(&element("div", "hidden", &for_top_page(&entries)))
}

fn entry(page: &Page, question: &Question) -> String {
    let target = escape(&format!("{}#q-{}", page.address(), question.id));
    let (number, title) = (&question.place.number, escape(&page.title));
    let link = format!(r#"<a class="retry" href="{target}">Question {number}, in “{title}”</a>"#);
    let (prompt, board, options) = (
        question.standing_alone(),
        question.board(),
        question.list_options(),
    );
    let attributes = format!(r#"class="review-entry" {}"#, question.attributes());
    let body = format!("<p>{link}</p>\n\n{prompt}\n\n{board}\n\n{options}");
    element("div", &attributes, &body)
}
