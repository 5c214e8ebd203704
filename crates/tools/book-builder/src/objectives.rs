//! What each chapter sets out to teach, shown to the learner and to the instructor alike.

use anyhow::{Context, Result};
use mdbook_driver::book::Chapter;
use serde::Deserialize;

use crate::markup;
use crate::outline::{Outline, Page};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aims {
    pub objectives: Vec<String>,
    pub prerequisites: Vec<String>,
}

/// The aims of the chapter in this folder of `book/src`.
pub fn load(folder: &str) -> Result<Aims> {
    let path = format!("book/objectives/{folder}.toml");
    toml::from_str(&markup::read(&path)?).with_context(|| format!("{path} is malformed"))
}

/// Puts a chapter's objectives under the heading of its first page.
pub fn add_panel(page: &mut Chapter, outline: &Outline) {
    if let Some(opening) = outline.openings().find(|it| it.path == Page::path_of(page)) {
        let panel = format!("\n\n{{{{#objectives {}}}}}\n", opening.folder());
        page.content = page.content.replacen('\n', &panel, 1);
    }
}

pub fn panel(folder: &str) -> Result<String> {
    let objectives = markup::bullets(&load(folder)?.objectives);
    let body = format!("**By the end of this chapter, you can:**\n\n{objectives}");
    Ok(markup::unsearchable(&markup::div("objectives", &body)))
}
