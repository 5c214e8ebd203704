//! The instructors' pages, generated from the questions and exercises so that they cannot drift.

mod index;
mod notes;
mod worksheet;

use anyhow::Result;
use mdbook_driver::book::{Book, BookItem, Chapter};

use crate::outline::{Outline, Page};

pub use index::source_index;
pub use notes::without_keys;

/// Puts a page for each chapter under `teaching/notes.md` and `teaching/worksheets.md`.
/// A student edition has neither.
pub fn add_pages(book: &mut Book, outline: &Outline) -> Result<()> {
    let mut added = Ok(());
    book.for_each_chapter_mut(|parent| match Page::path_of(parent).as_str() {
        "teaching/notes.md" => added = add_under(parent, "notes", notes::page, outline),
        "teaching/worksheets.md" if added.is_ok() => {
            added = add_under(parent, "worksheet", worksheet::page, outline);
        }
        _ => {}
    });
    added
}

/// Writes the page for the chapter with this title and folder.
type Writer = fn(&str, &str, &Outline) -> Result<String>;

fn add_under(parent: &mut Chapter, kind: &str, write: Writer, outline: &Outline) -> Result<()> {
    let openings = outline.pages.iter().filter(|page| page.opens_chapter());
    for (position, opening) in (1..).zip(openings) {
        let (number, name) = (opening.chapter().unwrap_or(0), opening.trail.concat());
        let title = format!("Chapter {number}: {name}");
        let file = format!("{kind}-{}.md", opening.folder());
        let content = write(&title, opening.folder(), outline)?;
        let mut page = Chapter::new(&title, content, format!("teaching/{file}"), Vec::new());
        // The sidebar nests a page by the length of its number.
        page.number = parent.number.clone();
        if let Some(number) = &mut page.number {
            number.push(position);
        }
        parent.content += &format!("\n- [{title}]({file})");
        parent.sub_items.push(BookItem::Chapter(page));
    }
    Ok(())
}
