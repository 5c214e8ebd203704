//! From the sources' question numbers to the places that answer them.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::markup;
use crate::outline::Outline;

pub fn source_index(outline: &Outline) -> String {
    let mut places: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for page in &outline.pages {
        let section = format!("Section: {}", page.link(&page.title, ""));
        let mut found = vec![(&page.covers, section)];
        for question in outline.questions_on(page) {
            let title = format!("Question {}", question.place.number);
            let place = page.link(&title, &format!("#q-{}", question.id));
            let text = question.in_brief();
            found.push((&question.covers, format!("{place}: {text}")));
        }
        for exercise in outline.exercises_on(page) {
            let (name, about) = (&exercise.name, &exercise.about);
            let place = page.link(&format!("Exercise `{name}`"), &format!("#exercise-{name}"));
            let text = about.task.split_whitespace().join(" ");
            found.push((&about.covers, format!("{place}: {text}")));
        }
        for (ids, place) in found {
            for id in ids {
                let cell = place.replace('|', "\\|");
                places.entry(id).or_default().push(cell);
            }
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
