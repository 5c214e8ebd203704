//! The directives as an mdBook preprocessor, for `mdbook build` and `mdbook serve`.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::{cache, expand, widgets};

/// Reads mdBook's pages from standard input, and writes them out expanded.
pub fn run() -> Result<()> {
    let (_context, mut book) = mdbook_preprocessor::parse_input(io::stdin().lock())
        .context("this command is for mdBook 0.5 to run; try `cargo book`")?;
    let _lock = cache::lock()?;
    expand::book(&mut book)?;

    // A preprocessor cannot add a file to the site, so each page with a widget carries the data.
    // It is a `var` because the page for printing holds every copy, and no `<` may end the script.
    let data = widgets::data().to_string().replace('<', "\\u003c");
    book.for_each_chapter_mut(|page| {
        if page.content.contains("data-widget=") {
            page.content += &format!("\n\n<script>var WIDGET_DATA = {data};</script>\n");
        }
    });
    Ok(io::stdout().write_all(&serde_json::to_vec(&book)?)?)
}
