//! From hand-ins to marks. The same text is tested once, however many hand it in.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::Result;
use course_catalog::Exercise;
use serde::Serialize;

use super::arrivals::{Answers, Found, HandIn, Label};
use super::submission;
use crate::runner::{self, Answer, Outcome, Purpose};
use crate::terminal::{self, counted};
use crate::workspace::Workspace;

#[derive(Serialize)]
pub struct Student<'a> {
    /// The path as it was given, since two students' folders may end in the same name.
    pub folder: String,
    pub passed: usize,
    pub exercises: Vec<Grade<'a>>,
    #[serde(flatten)]
    pub label: Label,
    pub notes: Vec<String>,
    #[serde(skip)]
    pub is_in_doubt: bool,
}

#[derive(Serialize)]
pub struct Grade<'a> {
    pub name: &'a str,
    pub outcome: Outcome,
    /// It failed because it is the starter still.
    pub untouched: bool,
    /// It is missing because several files could be the answer.
    pub unclear: bool,
    #[serde(skip)]
    pub report: Rc<str>,
    /// What went wrong, in a sentence.
    #[serde(skip)]
    pub summary: Option<String>,
    /// Its place among the answers to test.
    #[serde(skip)]
    place: Option<usize>,
}

impl Student<'_> {
    /// Their name and id, if the download has either.
    pub fn who(&self) -> Option<String> {
        match (&self.label.name, &self.label.id) {
            (Some(name), Some(id)) => Some(format!("{name} ({id})")),
            (name, id) => name.clone().or(id.clone()),
        }
    }
}

impl Grade<'_> {
    /// The outcome, as a person is told it.
    pub fn in_words(&self) -> String {
        match self {
            _ if self.untouched => format!("{} (untouched)", self.outcome),
            _ if self.unclear => format!("{} (unclear)", self.outcome),
            _ => self.outcome.to_string(),
        }
    }
}

/// Each student has a grade for each exercise of the `assignment`, in its order.
pub fn of<'a>(
    hand_ins: Vec<HandIn>,
    workspace: &Workspace,
    assignment: &[&'a Exercise],
) -> Result<Vec<Student<'a>>> {
    let mut pile = Pile::default();
    let mut students = Vec::new();
    let bar = terminal::bar("Reading", hand_ins.len());
    for hand_in in hand_ins {
        students.push(pile.add(hand_in, workspace, assignment)?);
        bar.inc(1);
    }
    drop(bar);

    terminal::note(format_args!(
        "Testing {} from {}.",
        counted(pile.answers.len(), "different answer"),
        counted(students.len(), "student")
    ));
    let verdicts = runner::check(workspace, &pile.answers, Purpose::Grade)?;
    let verdicts: Vec<(Outcome, Rc<str>, Option<String>)> = (verdicts.into_iter())
        .map(|it| {
            (
                it.outcome,
                anstream::adapter::strip_str(&it.text).to_string().into(),
                it.summary(),
            )
        })
        .collect();
    for student in &mut students {
        for grade in &mut student.exercises {
            if let Some(place) = grade.place {
                (grade.outcome, grade.report, grade.summary) = verdicts[place].clone();
            }
            student.passed += usize::from(grade.outcome == Outcome::Passed);
        }
    }
    Ok(students)
}

/// The answers to test.
#[derive(Default)]
struct Pile<'a> {
    answers: Vec<Answer<'a>>,
    places: HashMap<(&'a str, String), usize>,
}

impl<'a> Pile<'a> {
    /// Settles the grades that need no test.
    fn add(
        &mut self,
        hand_in: HandIn,
        workspace: &Workspace,
        assignment: &[&'a Exercise],
    ) -> Result<Student<'a>> {
        let (folder, label) = (hand_in.path.display().to_string(), hand_in.label.clone());
        let mut answers = Answers::of(hand_in, workspace, assignment)?;
        let mut grades = Vec::new();
        for (&exercise, found) in assignment.iter().zip(answers.found) {
            let mut grade = Grade {
                name: &exercise.name,
                outcome: Outcome::Missing,
                untouched: false,
                unclear: matches!(found, Found::Several),
                report: Rc::default(),
                summary: None,
                place: None,
            };
            if let Found::File { path, bytes } = found {
                let starter = submission::gist(exercise.starter.as_bytes());
                match submission::text(bytes) {
                    Ok(text) if submission::gist(text.as_bytes()) == starter => {
                        (grade.outcome, grade.untouched) = (Outcome::Failed, true);
                    }
                    Ok(text) => grade.place = Some(self.place_of(exercise, text)),
                    Err(refusal) => {
                        answers.notes.push(format!("{path}: {}", refusal.text));
                        grade.summary = refusal.summary();
                        (grade.outcome, grade.report) = (refusal.outcome, refusal.text.into());
                    }
                }
            }
            grades.push(grade);
        }
        Ok(Student {
            folder,
            passed: 0,
            exercises: grades,
            label,
            notes: abridged(answers.notes),
            is_in_doubt: answers.are_in_doubt,
        })
    }

    fn place_of(&mut self, exercise: &'a Exercise, source: String) -> usize {
        let place = self.places.entry((&exercise.name, source.clone()));
        *place.or_insert_with(|| {
            self.answers.push(Answer {
                exercise,
                source: Some(source),
            });
            self.answers.len() - 1
        })
    }
}

/// A zip can give cause for thousands, and a spreadsheet's cell holds only so much.
fn abridged(mut notes: Vec<String>) -> Vec<String> {
    const MOST: usize = 20;
    if notes.len() > MOST {
        let more = counted(notes.drain(MOST..).count(), "more note");
        notes.push(format!("And {more}."));
    }
    notes
}
