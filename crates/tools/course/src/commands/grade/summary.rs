//! What to teach again: for each exercise, how many passed, and what the others had in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use course_catalog::Exercise;

use super::marks::Student;
use super::sheet::printable;
use crate::terminal;

const MOST_CAUSES: usize = 3;

pub fn of(students: &[Student], assignment: &[&Exercise]) -> String {
    let mut text = "The class, exercise by exercise\n\n".to_owned();
    for (index, exercise) in assignment.iter().enumerate() {
        let mut outcomes = BTreeMap::new();
        let mut causes = BTreeMap::new();
        for grade in students.iter().map(|student| &student.exercises[index]) {
            let outcome = match grade {
                _ if grade.untouched => "untouched".to_owned(),
                _ if grade.unclear => "unclear".to_owned(),
                _ => grade.outcome.to_string(),
            };
            *outcomes.entry(outcome).or_insert(0) += 1;
            if let Some(cause) = grade.summary.clone() {
                *causes.entry(cause).or_insert(0) += 1;
            }
        }
        let passed = outcomes.remove("passed").unwrap_or(0);
        text += &format!("{}: {passed} of {} passed", exercise.name, students.len());
        for (outcome, count) in commonest_first(outcomes) {
            text += &format!(", {count} {outcome}");
        }
        text += "\n";
        for (cause, count) in commonest_first(causes).into_iter().take(MOST_CAUSES) {
            let cause = textwrap::indent(&terminal::wrapped(&printable(&cause)), "       ");
            text += &format!("{count:5}  {}\n", cause.trim_start());
        }
    }
    text
}

fn commonest_first(counts: BTreeMap<String, usize>) -> Vec<(String, usize)> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
