//! Small pieces of HTML and Markdown that several directives need.

use std::borrow::Borrow;
use std::fs;

use anyhow::{Context, Result};
pub use grid_picture::svg::escape;

const HIDE: &str = "<!--unsearchable-->";
const SHOW: &str = "<!--/unsearchable-->";

/// A picture over its caption, which is HTML.
pub fn figure(svg: &str, caption: &str) -> String {
    let svg = svg.trim();
    format!("<figure class=\"picture\">\n{svg}\n<figcaption>{caption}</figcaption>\n</figure>")
}

/// Wraps Markdown in an element. The blank lines let mdBook go on reading Markdown inside it.
pub fn element(tag: &str, attributes: &str, markdown: &str) -> String {
    format!("<{tag} {attributes}>\n\n{}\n\n</{tag}>\n", markdown.trim())
}

pub fn div(class: &str, markdown: &str) -> String {
    element("div", &format!(r#"class="{class}""#), markdown)
}

/// A list.
pub fn bullets(items: &[String]) -> String {
    let bullet = |item: &String| format!("- {}\n", item.trim().replace('\n', "\n  "));
    items.iter().map(bullet).collect()
}

/// A fenced code block.
pub fn code(language: &str, text: &str) -> String {
    format!("````{language}\n{}\n````\n", text.trim_end())
}

/// A code block in a frame, under a label.
pub fn listing(label: &str, language: &str, text: &str) -> String {
    let (label, code) = (escape(label), code(language, text));
    let body = format!("<p class=\"listing-path\">{label}</p>\n\n{code}");
    div("listing", &body)
}

/// The attribute that tells instructors' tools which source questions an element answers.
pub fn covers(ids: &[impl Borrow<str>]) -> String {
    format!(r#"data-covers="{}""#, escape(&ids.join(" ")))
}

/// Keeps a block out of the search index.
pub fn unsearchable(markdown: &str) -> String {
    format!("{HIDE}\n\n{}\n\n{SHOW}\n", markdown.trim())
}

/// A page without its [`unsearchable`] blocks. They nest: an answer may hold a figure.
pub fn searchable(page: &str) -> String {
    let mut page = page.to_owned();
    while let Some(start) = page.rfind(HIDE) {
        let end = page[start..]
            .find(SHOW)
            .map_or(page.len(), |length| start + length + SHOW.len());
        page.replace_range(start..end, "");
    }
    page
}

/// Reads a text file, and names it if that fails.
pub fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}
