//! What the instructor should do next: what to teach again, and which passes to read.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use course_catalog::Exercise;
use queens_program::printable;

use super::marks::Student;
use crate::terminal;

const MOST_CAUSES: usize = 3;

/// For each exercise, how many passed, and what the others had in common.
pub fn of(students: &[Student], assignment: &[&Exercise]) -> String {
    let mut text = "The class, exercise by exercise\n\n".to_owned();
    for (index, exercise) in assignment.iter().enumerate() {
        let (mut outcomes, mut causes) = (BTreeMap::new(), BTreeMap::new());
        for grade in students.iter().map(|student| &student.exercises[index]) {
            let outcome = match grade {
                _ if grade.untouched => "untouched".to_owned(),
                _ if grade.unclear => "unclear".to_owned(),
                _ => grade.outcome.to_string(),
            };
            *outcomes.entry(outcome).or_insert(0) += 1;
            if let Some(cause) = grade.verdict.summary() {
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
            text += &format!("{count:5}  {}\n", indented(&cause).trim_start());
        }
    }
    text
}

/// Each thing that a check could not see, with the students who passed it. It may be empty.
pub fn passes_to_read(students: &[Student]) -> String {
    let mut unseen: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for student in students {
        let grades = student.exercises.iter().enumerate();
        for (index, grade) in grades.filter(|(_, it)| it.to_read) {
            for what in grade.verdict.unseen() {
                let key = (index, grade.name, what);
                unseen.entry(key).or_default().push(student.who());
            }
        }
    }
    String::from_iter(unseen.into_iter().map(|((_, name, what), students)| {
        let advice = terminal::wrapped(&format!("Read {name}: its check cannot see {what}."));
        format!("{advice}\n{}\n", indented(&students.join(", ")))
    }))
}

fn commonest_first(counts: BTreeMap<String, usize>) -> Vec<(String, usize)> {
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn indented(text: &str) -> String {
    textwrap::indent(&terminal::wrapped(&printable(text)), "       ")
}
