//! A file for each student, with the reports that `cargo course check` would have shown them.

use std::collections::HashSet;
use std::path::Path;

use anstream::adapter::strip_str;
use anyhow::Result;
use course_catalog::Exercise;
use queens_program::printable;

use super::hand_ins::entries::zip_of;
use super::marks::Student;
use crate::terminal::{self, counted};
use crate::workspace::write_file;

/// Short enough for any file system, even at four bytes a letter.
const LONGEST_NAME: usize = 56;
const UPLOAD: &str = "feedback-upload.zip";

pub fn write(folder: &Path, students: &[Student], assignment: &[&Exercise]) -> Result<()> {
    let shared = shared_folders(students);
    let (mut taken, mut upload) = (HashSet::new(), Vec::new());
    for student in students {
        let own = Vec::from_iter(Path::new(&student.folder).iter().skip(shared));
        let own = own.join("/".as_ref()).display().to_string();
        let who = Some(student.who()).filter(|it| *it != student.folder);
        let (who, owner) = (who.unwrap_or(own), &student.owner);
        let download = owner.id.as_ref().and(owner.download.as_ref());
        let stem = download.map_or_else(|| plain_stem(&who) + "-", |it| download_stem(it) + "_");
        let numbered = (2..).map(|number| format!("{stem}feedback-{number}.txt"));
        let mut names = [format!("{stem}feedback.txt")].into_iter().chain(numbered);
        // Some file systems take no notice of capitals.
        let name = names
            .find(|name| taken.insert(name.to_lowercase()))
            .unwrap_or_default();
        let text = Vec::from(letter(&who, student, assignment));
        write_file(&folder.join(&name), &text)?;
        // Canvas gives a file back under the name that was handed in, so a zip must stay a zip.
        let is_canvas_zip =
            |it: &str| it.to_lowercase().ends_with(".zip") && !it.contains("_assignsubmission_");
        upload.extend(match download {
            Some(zip) if is_canvas_zip(zip) => {
                Some((zip.clone(), zip_of(&[("feedback.txt".to_owned(), text)])?))
            }
            _ => download.map(|_| (name, text)),
        });
    }
    let count = counted(students.len(), "file");
    let mut done = format!("Wrote {count} in {}.", folder.display());
    if !upload.is_empty() {
        write_file(&folder.join(UPLOAD), zip_of(&upload)?)?;
        done += &format!(" To give them back in Canvas or Moodle, upload {UPLOAD} from there.");
    }
    terminal::note(done);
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

/// Both systems find the ids between underscores, and Moodle skips a name that looks hidden.
fn download_stem(download: &str) -> String {
    let name = download
        .trim_start_matches(['.', '~', ' '])
        .trim_end_matches(".zip");
    let name = name.replace(|c: char| c.is_control() || r#"<>:"\|?*"#.contains(c), "-");
    // A long end is the student's own name for the file.
    let fitting = name.char_indices().take_while(|it| it.0 < 4 * LONGEST_NAME);
    let name = String::from_iter(fitting.map(|(_, letter)| letter));
    name.trim_end_matches('_').to_owned()
}

/// The end of a long name is kept, since it tells two paths apart.
fn plain_stem(who: &str) -> String {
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
        if grade.untouched {
            text += &terminal::wrapped(&format!("Task: {}\n", about.task.trim()));
            text += &format!("This is the starter still. For a hint: cargo course hint {name}\n");
        } else if !grade.verdict.text.is_empty() {
            text += &format!("{}\n", strip_str(grade.verdict.text.trim_end()));
        }
    }
    text
}

#[cfg(test)]
mod tests;
