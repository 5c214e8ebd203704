//! Writes the grades as a table, as CSV or as JSON.

use anyhow::Result;
use course_catalog::Exercise;
use queens_program::printable;

use super::marks::{Grade, Student};

const LAST_COLUMNS: &str = "name id late untouched unclear notes in_doubt to_read";

pub fn json(students: &[Student]) -> Result<String> {
    // JSON lets a few control characters through as they are.
    let escape = |c: char| match c {
        '\x7f'..='\u{9f}' => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    };
    let json = serde_json::to_string_pretty(students)?;
    Ok(json.chars().map(escape).collect())
}

/// A row for each student, and a column for each exercise.
pub fn csv(students: &[Student], exercises: &[&Exercise]) -> Result<String> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    let names = exercises.iter().map(|exercise| exercise.name.as_str());
    let headings = ["folder", "passed"].into_iter().chain(names);
    sheet.write_record(headings.chain(LAST_COLUMNS.split(' ')))?;
    for student in students {
        let (owner, grades) = (&student.owner, student.exercises.iter());
        let those = |are: fn(&&Grade) -> bool| {
            Vec::from_iter(grades.clone().filter(are).map(|grade| grade.name)).join(" ")
        };
        let mut row = vec![student.folder.clone(), student.passed.to_string()];
        row.extend(grades.clone().map(|grade| grade.outcome.to_string()));
        row.extend([
            owner.name.clone().unwrap_or_default(),
            owner.id.clone().unwrap_or_default(),
            if owner.late { "late" } else { "" }.to_owned(),
            those(|grade| grade.untouched),
            those(|grade| grade.unclear),
            student.notes.join(" "),
            if student.in_doubt { "in doubt" } else { "" }.to_owned(),
            those(|grade| grade.to_read),
        ]);
        sheet.write_record(row.iter().map(|text| as_cell(text)))?;
    }
    Ok(String::from_utf8(sheet.into_inner()?)?)
}

/// A line for each grade: dozens of columns would not fit a terminal.
pub fn table(students: &[Student], exercises: &[&Exercise]) -> String {
    let width = exercises.iter().map(|it| it.name.len()).max().unwrap_or(0);
    let mut text = String::new();
    for student in students {
        let who = printable(&student.who());
        let late = if student.owner.late { ", late" } else { "" };
        let (passed, all) = (student.passed, exercises.len());
        text += &format!("{who}: {passed} of {all} passed{late}\n");
        for grade in &student.exercises {
            let read = if grade.to_read { " (read it)" } else { "" };
            text += &format!("  {:width$}  {}{read}\n", grade.name, grade.in_words());
        }
        for note in &student.notes {
            text += &format!("  {}\n", printable(note));
        }
        text += "\n";
    }
    text
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
/// Some split cells at a semicolon too.
fn as_cell(text: &str) -> String {
    let defuse = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    let text = printable(text).replace('\t', r"\t");
    text.split_inclusive(';').map(defuse).collect()
}

#[cfg(test)]
mod tests;
