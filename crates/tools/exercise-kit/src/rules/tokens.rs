//! An answer's code as a flat list of words and marks, without its comments and strings.
//!
//! No macro can spell a word from parts, so code that lacks a word cannot use it.

use std::ops::Range;

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The tokens of `source`. Each bracket is one, and so is `::`. Every literal becomes `""`.
pub fn of(source: &str) -> Vec<String> {
    let source = source.trim_start_matches('\u{feff}');
    let parse = |code: &str| code.parse::<TokenStream>().unwrap_or_default();
    let mut stream = parse(source);
    // The compiler skips a shebang line, but to the tokeniser it could open a string.
    if source.starts_with("#!") && !source.starts_with("#![") {
        stream.extend(parse(source.split_once('\n').unwrap_or_default().1));
    }
    let mut tokens: Vec<String> = Vec::new();
    // Not by recursion: brackets may nest deeper than the stack.
    let mut unread = vec![(stream.into_iter().peekable(), "")];
    while let Some((trees, closing)) = unread.last_mut() {
        let token = match trees.next() {
            Some(TokenTree::Group(group)) => {
                let (opening, closing) = match group.delimiter() {
                    Delimiter::Brace => ("{", "}"),
                    Delimiter::Bracket => ("[", "]"),
                    Delimiter::Parenthesis | Delimiter::None => ("(", ")"),
                };
                unread.push((group.stream().into_iter().peekable(), closing));
                opening.to_owned()
            }
            Some(TokenTree::Punct(it)) if it.as_char() == ':' && it.spacing() == Spacing::Joint => {
                let second = trees.next_if(|next| next.to_string() == ":");
                second.map_or(":", |_| "::").to_owned()
            }
            Some(TokenTree::Literal(_)) => "\"\"".to_owned(),
            Some(tree) => tree.to_string().trim_start_matches("r#").to_owned(),
            None => {
                let closing = (*closing).to_owned();
                unread.pop();
                closing
            }
        };
        tokens.push(token);
    }
    // The file as a whole has no closing bracket.
    tokens.pop();
    tokens
}

/// Does `tokens` start with the tokens of this pattern?
pub fn starts_with(tokens: &[String], pattern: &str) -> bool {
    let mut tokens = tokens.iter();
    (pattern.split(' ')).all(|wanted| tokens.next().is_some_and(|token| token == wanted))
}

/// From `start` to the end of the first block after it, or to a `;` that comes first.
pub fn item_at(tokens: &[String], start: usize) -> Range<usize> {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate().skip(start) {
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        if depth < 0 || depth == 0 && (token == "}" || token == ";") {
            return start..index + 1;
        }
    }
    start..tokens.len()
}
