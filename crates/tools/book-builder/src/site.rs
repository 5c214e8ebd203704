//! From the Markdown pages to the finished site, by way of mdBook.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_driver::config::Config;
use serde_json::{Value, json};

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

    // Taken first, so that a file that is saved meanwhile counts as a change.
    let before = inputs()?;
    if fs::read_to_string(&receipt).ok() != Some(receipt_for(before)) {
        eprintln!("Building the book...");
        let draft = scratch.join("draft");
        write_draft(&draft)?;
        publish(&draft, Path::new(OUTPUT)).with_context(|| format!("cannot write {OUTPUT}"))?;
        fs::write(receipt, receipt_for(before))?;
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
    let mut config = Config::from_disk("book/book.toml")?;
    config.update_from_env()?;
    config.build.build_dir = draft.to_owned();
    // This program does the work of the preprocessor `directives`. Any other still runs.
    let mut others = config.preprocessors::<Value>()?;
    others.remove("directives");
    config.set("preprocessor", others)?;
    // Only the search box is wanted. mdBook's own index would hold the answers.
    let search_box = json!({ "enable": true, "chapter": { "": { "enable": false } } });
    config.set("output.html.search", search_box)?;

    let mut mdbook = MDBook::load_with_config(env::current_dir()?.join("book"), config)?;
    let outline = expand::book(&mut mdbook.book)?;
    mdbook.build()?;

    // These are scripts because a page opened from a file cannot fetch JSON.
    let data = format!("const WIDGET_DATA = {};\n", widgets::data());
    fs::write(draft.join("widget-data.js"), data)?;
    let index = search::index(draft, &outline)?;
    fs::write(draft.join("searchindex.js"), index)?;
    links::check(draft)?;

    let whole_book = draft.join("print.html");
    let for_paper = teaching::without_keys(&fs::read_to_string(&whole_book)?);
    Ok(fs::write(whole_book, for_paper)?)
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
