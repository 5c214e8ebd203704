//! The instructors' pages, generated from the questions and exercises so that they cannot drift.

mod index;
mod notes;
mod worksheet;

use mdbook_driver::book::Chapter;

use crate::outline::{Outline, Page};

pub use index::source_index;
pub use notes::{notes, without_keys};
pub use worksheet::worksheet;

/// Puts a page for each chapter under the notes, or under the worksheets. A student edition has neither.
pub fn add_pages(parent: &mut Chapter, outline: &Outline) {
    let (kind, heading) = match Page::path_of(parent).as_str() {
        "teaching/notes.md" => ("notes", "Notes and key"),
        "teaching/worksheets.md" => ("worksheet", "Worksheet"),
        _ => return,
    };
    for (position, opening) in (1..).zip(outline.openings()) {
        let (number, folder) = (opening.chapter().unwrap_or(0), opening.folder());
        let title = format!("Chapter {number}: {}", opening.trail.concat());
        let file = format!("{kind}-{folder}.md");
        let content = format!("# {heading}. {title}\n\n{{{{#{kind} {folder}}}}}");
        let mut page = Chapter::new(&title, content, format!("teaching/{file}"), Vec::new());
        // The sidebar nests a page by the length of its number.
        page.number = parent.number.clone();
        page.number.iter_mut().for_each(|it| it.push(position));
        parent.content += &format!("\n- [{title}]({file})");
        parent.sub_items.push(page.into());
    }
}
