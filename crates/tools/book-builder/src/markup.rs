//! Small pieces of HTML and Markdown that several directives need.

use std::fs;

use anyhow::{Context, Result};

const HIDE: &str = "<!--unsearchable-->";
const SHOW: &str = "<!--/unsearchable-->";

/// Makes text safe inside an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    html_escape::encode_double_quoted_attribute(text).into_owned()
}

/// The text that some HTML stands for.
pub fn unescape(html: &str) -> String {
    html_escape::decode_html_entities(html).into_owned()
}

pub fn attribute(tag: &tl::HTMLTag, name: &str) -> Option<String> {
    Some(unescape(&tag.attributes().get(name)??.as_utf8_str()))
}

/// A picture over its caption, which is HTML.
pub fn figure(svg: &str, caption: &str) -> String {
    let svg = svg.trim();
    format!("<figure class=\"picture\">\n{svg}\n<figcaption>{caption}</figcaption>\n</figure>")
}

/// Wraps Markdown in an element. The blank lines let mdBook go on reading Markdown inside it.
pub fn element(tag: &str, attributes: &str, markdown: &str) -> String {
    format!("<{tag} {attributes}>\n\n{}\n\n</{tag}>\n", markdown.trim())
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
    element("div", r#"class="listing""#, &body)
}

/// The attribute that tells instructors' tools which source questions an element answers.
pub fn covers(ids: &[String]) -> String {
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
