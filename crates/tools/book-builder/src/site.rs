//! From the Markdown pages to the finished site, by way of mdBook.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_driver::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use serde_json::json;

use crate::{cache, expand, links, search, sources, teaching, widgets};

/// Where the site is written, from the root of the course.
pub const OUTPUT: &str = "target/book";

/// Brings [`OUTPUT`] up to date. If that fails, the last good site stays there.
pub fn build() -> Result<()> {
    let _lock = cache::lock()?;
    let scratch = env::current_dir()?.join(cache::FOLDER);
    let receipt = scratch.join("receipt");
    let receipt_for =
        |inputs| format!("{inputs} {}", sources::stamp(&sources::files_under(OUTPUT)));

    let before = inputs()?;
    if fs::read_to_string(&receipt).ok() != Some(receipt_for(before)) {
        eprintln!("Building the book...");
        let draft = scratch.join("draft");
        write_draft(&draft)?;
        publish(&draft, Path::new(OUTPUT)).with_context(|| format!("cannot write {OUTPUT}"))?;
        // A file saved meanwhile may or may not have got in.
        if inputs()? == before {
            fs::write(receipt, receipt_for(before))?;
        }
    }
    eprintln!("The book is in {OUTPUT}/index.html");
    Ok(())
}

/// Changes with anything that could change the site.
fn inputs() -> Result<u64> {
    let settings = env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("MDBOOK_"));
    let settings: Vec<_> = settings.collect();
    let files = sources::fingerprint(&sources::all());
    Ok(sources::hash((cache::builder()?, files, settings)))
}

fn write_draft(draft: &Path) -> Result<()> {
    let mut mdbook = MDBook::load(env::current_dir()?.join("book"))?;
    let mut book = mdbook.book.clone();
    let outline = expand::book(&mut book)?;
    mdbook.config.build.build_dir = draft.to_owned();
    // Only the search box is wanted. mdBook's own index would hold the answers.
    let search_box = json!({ "enable": true, "chapter": { "": { "enable": false } } });
    mdbook.config.set("output.html.search", search_box)?;
    mdbook.with_preprocessor(AlreadyExpanded(book)).build()?;

    // These are scripts because a page opened from a file cannot fetch JSON.
    let data = format!("const WIDGET_DATA = {};\n", widgets::data());
    fs::write(draft.join("widget-data.js"), data)?;
    fs::write(
        draft.join("searchindex.js"),
        search::index(draft, &outline)?,
    )?;
    links::check(draft)?;

    let whole_book = draft.join("print.html");
    let for_paper = teaching::without_keys(&fs::read_to_string(&whole_book)?);
    Ok(fs::write(whole_book, for_paper)?)
}

/// Takes the place of the preprocessor with the same name in `book.toml`.
struct AlreadyExpanded(Book);

impl Preprocessor for AlreadyExpanded {
    fn name(&self) -> &str {
        "directives"
    }

    fn run(&self, _: &PreprocessorContext, _: Book) -> Result<Book> {
        Ok(self.0.clone())
    }
}

/// Replaces the site a file at a time, so that no page is ever missing or half written.
fn publish(draft: &Path, site: &Path) -> Result<()> {
    let mut leftovers = sources::files_under(site);
    for file in sources::files_under(draft) {
        let place = site.join(file.strip_prefix(draft)?);
        fs::create_dir_all(place.parent().unwrap_or(site))?;
        fs::rename(file, &place)?;
        leftovers.retain(|old| *old != place);
    }
    Ok(leftovers.iter().try_for_each(fs::remove_file)?)
}
