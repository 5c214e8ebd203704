//! From hand-ins to marks. The same text is tested once, however many hand it in.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use anyhow::Result;
use course_catalog::Exercise;
use serde::Serialize;

use super::hand_ins::submission::MOST_KB;
use super::hand_ins::{Answers, Found, HandIn, Owner};
use crate::runner::{self, Answer, Outcome, Purpose, Verdict};
use crate::terminal::{self, counted};
use crate::workspace::Workspace;

/// A zip can give cause for thousands, and a spreadsheet's cell holds only so much.
const MOST_NOTES: usize = 20;

#[derive(Serialize)]
pub struct Student<'a> {
    /// The path as it was given, since two students' folders may end in the same name.
    pub folder: String,
    pub passed: usize,
    pub exercises: Vec<Grade<'a>>,
    #[serde(flatten)]
    pub owner: Owner,
    pub notes: Vec<String>,
    /// Could work that was not graded raise their mark?
    pub in_doubt: bool,
}

#[derive(Serialize)]
pub struct Grade<'a> {
    pub name: &'a str,
    pub outcome: Outcome,
    /// It failed because it is the starter still.
    pub untouched: bool,
    /// It is missing because several files could be the answer.
    pub unclear: bool,
    /// It passed, but its check cannot see the method.
    pub to_read: bool,
    #[serde(skip)]
    pub verdict: Rc<Verdict>,
}

impl Student<'_> {
    /// Their name and id, if the download has either, or else their path.
    pub fn who(&self) -> String {
        match (&self.owner.name, &self.owner.id) {
            (Some(name), Some(id)) => format!("{name} ({id})"),
            (name, id) => name.clone().or(id.clone()).unwrap_or(self.folder.clone()),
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
    let scratch = workspace.scratch()?;
    let bar = terminal::bar("Reading", hand_ins.len());
    let read = |hand_in: HandIn| {
        let (folder, owner) = (hand_in.path.display().to_string(), hand_in.owner.clone());
        let answers = Answers::of(hand_in, &workspace.exercises, assignment, &scratch);
        (folder, owner, answers)
    };
    let class = Vec::from_iter(bar.wrap_iter(hand_ins.into_iter()).map(read));
    drop(bar);

    let mut to_test = BTreeMap::new();
    let all_found = class
        .iter()
        .flat_map(|it| assignment.iter().zip(&it.2.found));
    for (&exercise, found) in all_found {
        if let Found::Attempt(file) = found
            && !file.is_too_large
        {
            let answer = Answer::of(exercise, &file.text, Purpose::Grade);
            to_test.insert((&*exercise.name, &*file.text), answer);
        }
    }
    let (keys, answers): (Vec<_>, Vec<_>) = to_test.into_iter().unzip();
    if workspace.confines_answers && !answers.is_empty() {
        runner::require_a_sandbox()?;
    }
    let count = counted(answers.len(), "different answer");
    terminal::note(format_args!("Testing {count}."));
    let verdicts = runner::check(workspace, &answers)?.into_iter();
    let verdicts: HashMap<_, _> = keys.into_iter().zip(verdicts.map(Rc::new)).collect();

    let mut students = Vec::new();
    for (folder, owner, answers) in &class {
        let mut notes = [&answers.doubts[..], &answers.notes].concat();
        let mut grade = |(exercise, found): (&&'a Exercise, &Found)| {
            let untested = |outcome, why: &str| Rc::new(Verdict::new(outcome, why));
            let verdict = match found {
                Found::Attempt(file) if file.is_too_large => {
                    let why = format!("It is larger than {MOST_KB} KB.");
                    notes.push(format!("{}: {why}", file.path));
                    untested(Outcome::NotCompiling, &why)
                }
                Found::Attempt(file) => verdicts[&(&*exercise.name, &*file.text)].clone(),
                Found::Starter => untested(Outcome::Failed, ""),
                Found::Several => untested(Outcome::Missing, "Several files could be your answer."),
                Found::Nothing => untested(Outcome::Missing, "No answer was found."),
            };
            Grade {
                name: &exercise.name,
                outcome: verdict.outcome,
                untouched: matches!(found, Found::Starter),
                unclear: matches!(found, Found::Several),
                to_read: verdict.outcome == Outcome::Passed && verdict.unseen().next().is_some(),
                verdict,
            }
        };
        let exercises = Vec::from_iter(assignment.iter().zip(&answers.found).map(&mut grade));
        if notes.len() > MOST_NOTES {
            let more = counted(notes.drain(MOST_NOTES..).count(), "more note");
            notes.push(format!("And {more}."));
        }
        let has_passed = |grade: &&Grade| grade.outcome == Outcome::Passed;
        let passed = exercises.iter().filter(has_passed).count();
        students.push(Student {
            folder: folder.clone(),
            passed,
            in_doubt: passed < exercises.len() && !answers.doubts.is_empty(),
            exercises,
            owner: owner.clone(),
            notes,
        });
    }
    Ok(students)
}
