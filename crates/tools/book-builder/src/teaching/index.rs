//! From the sources' question numbers to the places that answer them.

use std::collections::BTreeMap;

use course_catalog::Exercise;
use itertools::Itertools;

use crate::markup;
use crate::outline::Outline;

pub fn source_index<'a>(outline: &'a Outline) -> String {
    let mut places: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    let mut add = |ids: &'a [String], place: String| {
        for id in ids {
            places
                .entry(id)
                .or_default()
                .push(place.replace('|', "\\|"));
        }
    };
    for page in &outline.pages {
        add(
            &page.covers,
            format!("Section: {}", page.link(&page.title, "")),
        );
        for question in &page.questions {
            let title = format!("Question {}", question.place.number);
            let link = page.link(&title, &format!("#q-{}", question.id));
            add(&question.covers, format!("{link}: {}", question.in_brief()));
        }
        for Exercise { name, about, .. } in &page.exercises {
            let link = page.link(&format!("Exercise `{name}`"), &format!("#exercise-{name}"));
            let task = about.task.split_whitespace().join(" ");
            add(&about.covers, format!("{link}: {task}"));
        }
    }
    let rows = places
        .iter()
        .sorted_by_key(|(id, _)| natural_order(id))
        .map(|(id, places)| format!("| {id} | {} |", places.iter().unique().join("<br>")));
    let table = format!("| Source | Answered in |\n|---|---|\n{}", rows.format("\n"));
    // A search should find each question on its own page.
    markup::unsearchable(&table)
}

/// Puts 9.2 before 9.10.
fn natural_order(id: &str) -> (&str, usize, &str) {
    let stem = id.trim_end_matches(|last: char| last.is_ascii_digit());
    (stem, id.len(), id)
}
