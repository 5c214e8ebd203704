//! The Markdown of a question, made to read as its author meant it wherever it stands.

use itertools::Itertools;
use pulldown_cmark::{Event, Parser, Tag};

use super::Question;

impl Question {
    /// Each text that a reader sees, and the name of its field.
    pub(super) fn texts(&mut self) -> impl Iterator<Item = (&str, &mut String)> {
        let mut texts = vec![("prompt", &mut self.prompt), ("answer", &mut self.answer)];
        texts.extend(self.context.iter_mut().map(|context| ("context", context)));
        texts.extend(self.rubric.iter_mut().map(|point| ("rubric", point)));
        for option in &mut self.options {
            texts.push(("text", &mut option.text));
            texts.extend(option.why.iter_mut().map(|why| ("why", why)));
        }
        texts.into_iter()
    }

    pub(super) fn escape_false_lists(&mut self) {
        self.misconception = without_false_lists(&self.misconception);
        for (_, text) in self.texts() {
            *text = without_false_lists(text);
        }
    }

    /// The words of its prompt on one line, without listings and pictures.
    pub fn in_brief(&self) -> String {
        Parser::new(&self.prompt)
            .into_offset_iter()
            .filter(|(event, _)| matches!(event, Event::Start(Tag::Paragraph)))
            .map(|(_, span)| &self.prompt[span])
            .filter(|paragraph| !is_block_directive(paragraph))
            .flat_map(str::split_whitespace)
            .join(" ")
    }
}

/// Whether this line stands for a listing, a picture or a run.
pub fn is_block_directive(line: &str) -> bool {
    line.starts_with("{{#") && !line.starts_with("{{#fact ")
}

/// Markdown reads `44. The scan…` as a list. Nobody means a list of one item.
pub(super) fn without_false_lists(markdown: &str) -> String {
    let events = || Parser::new(markdown).into_offset_iter();
    let is_item = |event: &Event| matches!(event, Event::Start(Tag::Item));
    let lone_items = events().filter(|(event, list)| {
        let items = events().filter(|(event, item)| is_item(event) && list.contains(&item.start));
        matches!(event, Event::Start(Tag::List(_))) && items.count() == 1
    });

    let mut escaped = markdown.to_owned();
    for (_, list) in lone_items.collect_vec().into_iter().rev() {
        let marker = markdown[list.start..].find(['.', ')', '-', '+', '*']);
        escaped.insert(list.start + marker.unwrap_or_default(), '\\');
    }
    // A figure that is still to be computed would start a list in the same way.
    let mut lines = escaped.lines().map(|line| match line.split_once("}}") {
        Some((fact, rest)) if fact.starts_with("{{#fact ") && rest.starts_with(['.', ')']) => {
            format!("{fact}}}}}\\{rest}")
        }
        _ => line.to_owned(),
    });
    lines.join("\n")
}

/// A question's links start with `../`, which suits every page but those at the top of the book.
pub fn for_top_page(markdown: &str) -> String {
    markdown.replace("](../", "](")
}
