//! A file for each student, with the reports that `cargo course check` would have shown them.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use course_catalog::Exercise;

use super::marks::Student;
use super::sheet::printable;
use crate::runner::Outcome;
use crate::terminal::{self, counted};

/// Short enough for any file system, even at four bytes a letter.
const LONGEST_NAME: usize = 56;

pub fn write(folder: &Path, students: &[Student], assignment: &[&Exercise]) -> Result<()> {
    let shared = shared_folders(students);
    let mut taken = HashSet::new();
    for student in students {
        let who = student.who().unwrap_or_else(|| {
            let own: Vec<_> = Path::new(&student.folder).iter().skip(shared).collect();
            own.join("/".as_ref()).display().to_string()
        });
        let stem = file_stem(&who);
        let mut name = format!("{stem}-feedback.txt");
        let mut number = 1;
        // Some file systems take no notice of capitals.
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-feedback-{number}.txt");
        }
        let path = folder.join(name);
        fs::write(&path, letter(&who, student, assignment))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let files = counted(students.len(), "file");
    terminal::note(format_args!("Wrote {files} in {}.", folder.display()));
    Ok(())
}

/// How many folders all the students' paths start with. Those are the instructor's business.
fn shared_folders(students: &[Student]) -> usize {
    let mut parents = students
        .iter()
        .filter_map(|it| Path::new(&it.folder).parent());
    let first = parents.next().unwrap_or(Path::new(""));
    let shared_with = |other: &Path| first.iter().zip(other).take_while(|(a, b)| a == b).count();
    parents.chain([first]).map(shared_with).min().unwrap_or(0)
}

/// The end of a long name is kept, since the id is there.
fn file_stem(who: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || matches!(c, '\u{300}'..='\u{36f}');
    let words = who.trim_end_matches(".zip").split(|c| !is_kept(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let letters: Vec<char> = words.join("_").chars().collect();
    match &letters[letters.len().saturating_sub(LONGEST_NAME)..] {
        [] => "student".to_owned(),
        kept => kept.iter().collect(),
    }
}

fn letter(who: &str, student: &Student, assignment: &[&Exercise]) -> String {
    let (passed, all) = (student.passed, assignment.len());
    let mut text = format!("{}: {passed} of {all} passed\n", printable(who));
    for note in &student.notes {
        text += &format!("\n{}\n", terminal::wrapped(&printable(note)));
    }
    for (grade, Exercise { name, about, .. }) in student.exercises.iter().zip(assignment) {
        let heading = format!("{} ({name}): {}", about.title, grade.in_words());
        text += &format!("\n{heading}\n{}\n", "-".repeat(heading.chars().count()));
        text += &match grade.outcome {
            _ if grade.untouched => format!(
                "{}\nThis is the starter still. For a hint: cargo course hint {name}\n",
                terminal::wrapped(&format!("Task: {}", about.task.trim()))
            ),
            _ if grade.unclear => {
                "Several files could be your answer, so none was tested.\n".into()
            }
            Outcome::Missing => "No answer was found.\n".to_owned(),
            _ if grade.report.is_empty() => String::new(),
            _ => format!("{}\n", grade.report.trim_end()),
        };
    }
    text
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("Zoë O'Doe (41)", "Zoë_O_Doe_41")]
    #[case("../../a/hand-in.zip", "a_hand_in")]
    #[case(r"C:\?", "C")]
    #[case(".", "student")]
    fn a_name_becomes_a_plain_file_name(#[case] who: &str, #[case] stem: &str) {
        assert_eq!(super::file_stem(who), stem);
    }
}
