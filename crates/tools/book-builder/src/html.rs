//! Reading the pages that mdBook wrote. They need no full parser: each attribute's value is in
//! double quotes, and a `<` or `>` that is not part of a tag is escaped.

use itertools::Itertools;

/// All that mdBook writes. `&amp;` comes last, so that nothing is unescaped twice.
const ENTITIES: [(&str, &str); 6] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#92;", "\\"),
    ("&amp;", "&"),
];

/// An opening tag, a closing tag or a comment.
pub struct Tag<'a> {
    pub name: &'a str,
    attributes: &'a str,
    /// The rest of the page.
    rest: &'a str,
}

pub fn tags(html: &str) -> impl Iterator<Item = Tag<'_>> {
    html.match_indices('<').filter_map(|(start, _)| {
        let (inside, rest) = html[start + 1..].split_once('>')?;
        let (name, attributes) = inside.split_once(' ').unwrap_or((inside, ""));
        Some(Tag {
            name,
            attributes,
            rest,
        })
    })
}

impl Tag<'_> {
    pub fn attribute(&self, name: &str) -> Option<String> {
        let mut pairs = self.attributes.split('"').tuples();
        let (_, value) = pairs.find(|(key, _)| key.trim_start().strip_suffix('=') == Some(name))?;
        Some(unescape(value))
    }

    /// The text between it and the next tag.
    pub fn text_after(&self) -> String {
        unescape(self.rest.split('<').next().unwrap_or_default())
    }

    /// The text in the element that it opens.
    pub fn text_inside(&self) -> String {
        let inner = tags(self.rest).take_while(|tag| tag.name.strip_prefix('/') != Some(self.name));
        inner.fold(self.text_after(), |text, tag| text + &tag.text_after())
    }
}

fn unescape(html: &str) -> String {
    let decode = |text: String, (entity, sign): (&str, &str)| text.replace(entity, sign);
    match html.contains('&') {
        true => ENTITIES.into_iter().fold(html.to_owned(), decode),
        false => html.to_owned(),
    }
}
