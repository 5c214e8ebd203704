//! What `book/theme/scripts/search.js` searches: the built pages, less their answers.
//!
//! Any sentence of a lesson may answer an earlier question or exercise. So every word of it can
//! be found, but none is quoted.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course_catalog::Exercise;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use crate::html;
use crate::markup::{self, escape};
use crate::outline::{Outline, Page};

/// The pages for looking things up, whose previews may quote the opening of a section.
const QUOTED: [&str; 6] = [
    "appendix/glossary.md",
    "appendix/types.md",
    "appendix/learners-guide.md",
    "appendix/command-line.md",
    "appendix/board-formats.md",
    "appendix/in-the-browser.md",
];

/// What stands under one heading: the `Section` of the script.
#[derive(Default, Serialize)]
struct Section {
    address: String,
    breadcrumbs: String,
    title: String,
    preview: String,
    words: String,
    stressed: Vec<String>,
    code: Vec<String>,
}

/// The script that mdBook's search box loads in place of its own index.
pub fn index(site: &Path, outline: &Outline) -> Result<String> {
    let mut sections = Vec::new();
    for page in &outline.pages {
        let html = fs::read_to_string(site.join(page.address()))?;
        let (_, text) = html.split_once("<main>").context("a page has no <main>")?;
        let (text, _) = text.split_once("</main>").unwrap_or((text, ""));
        for mut section in read(page, &markup::searchable(text)) {
            if section.preview.is_empty() || !QUOTED.contains(&page.path.as_str()) {
                section.preview = about(page);
            }
            sections.push(section);
        }
        sections.extend(page.exercises.iter().map(|it| card(page, it)));
    }
    let search = json!({
        "doc_urls": sections.iter().map(|section| &section.address).collect_vec(),
        "index": sections,
        // Enough for a whole entry of the glossary.
        "results_options": { "limit_results": 30, "teaser_word_count": 70 },
    });
    Ok(format!("Object.assign(window.search, {search});"))
}

fn section(page: &Page, id: &str, title: String) -> Section {
    // A page's first heading repeats its name in the contents.
    let trail = page.trail.iter().chain([&title]);
    let trail = trail.map(|name| name.replace('`', "").replace('’', "'"));
    let breadcrumbs = escape(&trail.dedup().join(" » "));
    Section {
        address: format!("{}#{id}", page.address()),
        breadcrumbs,
        title,
        ..Section::default()
    }
}

fn read(page: &Page, html: &str) -> Vec<Section> {
    let mut sections = Vec::new();
    for tag in html::tags(html) {
        if let "h1" | "h2" | "h3" = tag.name {
            let id = tag.attribute("id").unwrap_or_default();
            sections.push(section(page, &id, tag.text_inside()));
        }
        let Some(last) = sections.last_mut() else {
            continue;
        };
        match tag.name {
            "p" if last.preview.is_empty() => last.preview = tag.text_inside(),
            "em" | "strong" => last.stressed.push(tag.text_inside()),
            // A listing has a class, and names too much to say what its section explains.
            "code" if tag.attribute("class").is_none() => last.code.push(tag.text_inside()),
            _ => {}
        }
        last.words
            .extend(tag.text_after().split_whitespace().flat_map(|it| [" ", it]));
    }
    sections
}

fn card(page: &Page, Exercise { name, about, .. }: &Exercise) -> Section {
    Section {
        preview: format!("The exercise “{}”.", about.title),
        ..section(page, &format!("exercise-{name}"), name.clone())
    }
}

/// What a page asks of its reader, or else what it is. This stands in for a quotation.
fn about(page: &Page) -> String {
    let questions = match page.questions.len() {
        0 => None,
        1 => Some("a question".to_owned()),
        count => Some(format!("{count} questions")),
    };
    let exercises = page.exercises.iter();
    let exercises = exercises.map(|exercise| format!("the exercise “{}”", exercise.about.title));
    let tasks = questions.into_iter().chain(exercises).join(" and ");
    match (tasks.as_str(), page.chapter(), page.folder()) {
        ("", Some(number), _) => format!("A lesson in chapter {number}, with no question."),
        ("", _, "teaching") => "A page for instructors.".to_owned(),
        ("", _, "appendix") => "A page for looking things up.".to_owned(),
        ("", ..) => "A page about the whole course.".to_owned(),
        _ => format!("On this page: {tasks}."),
    }
}
