//! A [`Report`] in words. Nothing reads these words back, so they are free to change.

use std::path::Path;

use course_catalog::About;

use crate::layout::{exhibits, quote, wrap};
use crate::mistake::Mistake;
use crate::protocol::MEMORY_LIMIT_MB;
use crate::report::{BrokenRule, Diagnosis, Failure, Fault, Note, Panic, Report, Stop, Test};
use crate::show::number;
use crate::typed::for_a_shell;

/// Two boards, with a line between and after.
const PRINTED_LINES: usize = 20;
/// Room for a map, or for the difference between two snapshots.
const ASSERTION_LINES: usize = 50;

/// What a panic's message contains, and what that means. None of these says why it happened.
const MEANINGS: [(&str, &str); 8] = [
    (
        "multiply with overflow",
        "The product is too large for its type. An `i32`, which Rust uses unless told otherwise, \
         ends near two billion.",
    ),
    ("add with overflow", "The sum does not fit its type."),
    (
        "subtract with overflow",
        "The difference does not fit its type. An unsigned number, such as a `usize`, cannot go \
         below 0.",
    ),
    (
        "the index is 18446744073709551",
        "That huge index is what a negative number becomes as a `usize`.",
    ),
    (
        "index out of bounds",
        "Indexes start at 0, so the last is one less than the length.",
    ),
    ("divide by zero", "This input makes the divisor 0."),
    ("`Option::unwrap()`", "This input gives `None` there."),
    ("`Result::unwrap()`", "This input gives an `Err` there."),
];

/// All that the learner is told of a report on the exercise `name`, in the course at `root`.
pub fn report(report: &Report, name: &str, about: &About, root: &Path) -> String {
    let (own, set): (Vec<_>, Vec<_>) = report.tests.iter().partition(|it| it.is_the_learners());
    let failures = Vec::from_iter([set, own].iter().filter_map(|tests| first_of(tests)));
    let Some(first) = report.failure() else {
        return Vec::from_iter(report.notes.iter().map(note)).join("\n\n");
    };
    let mut text = wrap(&format!("Task: {}", about.task));
    text += &format!("\n\n{}\n\n", failures.join("\n\n"));
    if let Some(page) = about.page_to_reread(root) {
        text += &format!("Reread {page}.\n");
    }
    text + &format!("For a hint: cargo course hint {name}\n") + &rerun(first, name)
}

/// The first failure among these tests, and which others fail.
fn first_of(tests: &[&Test]) -> Option<String> {
    let mut failed = tests.iter().filter(|test| test.failure.is_some());
    let first = failed.next()?;
    let mut text = failure(first.failure.as_ref()?);
    if first.is_the_learners() {
        text = format!("One of your own tests fails: {}\n{text}", first.name);
    } else if first.name != "check" && !matches!(first.failure.as_ref()?.fault, Fault::Rule(_)) {
        text = format!("This test fails: {}\n{text}", first.name);
    }
    match failed.count() {
        0 => {}
        1 => text += &format!("\n\nOne more of the {} tests fails.", tests.len()),
        more => text += &format!("\n\n{more} more of the {} tests fail.", tests.len()),
    }
    Some(text)
}

/// The commands that show more of a failure.
pub fn rerun(failure: &Failure, name: &str) -> String {
    match (&failure.case, &failure.fault) {
        (Some(case), _) => format!(
            "To rerun this case (`replay` in place of `run` shows each step):\n  \
             cargo course run {name} {}",
            for_a_shell(&case.words)
        ),
        (_, Fault::Survivor { .. } | Fault::WrongTest { .. }) => {
            format!("To see more: cargo course run {name}")
        }
        (_, Fault::Rule(_)) => String::new(),
        _ => format!("To step through it: cargo course replay {name}"),
    }
}

/// Something to say after a pass.
pub fn note(note: &Note) -> String {
    wrap(&match note {
        Note::CannotSee(what, question) => {
            format!("This check cannot see {what}. So ask yourself: {question}")
        }
        Note::Doubt(doubt) => format!(
            "Your results are right, but there is a doubt about your method. {doubt} Your code \
             also prints, and printing a board takes looks too. Take out the prints and their \
             loops, and check again."
        ),
    })
}

/// The middle of a report: what was seen, on which input, and what that shows.
pub fn failure(failure: &Failure) -> String {
    let (seen, meaning) = seen(&failure.fault);
    let given = failure.case.as_ref().map(|case| &case.picture);
    let picture = seen.picture.as_ref().or(given).map_or("", String::as_str);
    let mut paragraphs = vec![wrap(&seen.headline)];
    paragraphs.extend(exhibits(picture, &seen.details));
    paragraphs.push(wrap(match failure.reads_input {
        true => {
            "Your code reads standard input, but nobody types during a check. All that it needs \
             comes through its parameters."
        }
        false => meaning,
    }));
    let is_method = matches!(failure.fault, Fault::Method(_));
    paragraphs.extend((failure.diagnosis.iter()).map(|it| wrap(&diagnosis(it, is_method))));
    if !failure.printed.trim().is_empty() {
        let (who, lines) = match failure.fault {
            Fault::Assertion(_) => ("The test", ASSERTION_LINES),
            // An ordinary test may print too, and we cannot tell whose lines are whose.
            _ if failure.case.is_none() => ("The test", PRINTED_LINES),
            _ => ("Your code", PRINTED_LINES),
        };
        let printed = quote(failure.printed.trim_end(), lines);
        paragraphs.push(format!("{who} printed:\n{printed}"));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// The first failure in one sentence, which is the same for all who make the same mistake.
pub fn summary(report: &Report) -> Option<String> {
    let test = report.tests.iter().find(|it| it.failure.is_some())?;
    let failure = test.failure.as_ref()?;
    let cause = failure.diagnosis.as_ref().and_then(|it| it.cause.as_ref());
    let text = match (cause, &failure.fault) {
        (Some(cause), _) => format!("Like code that {cause}"),
        (_, Fault::Survivor { bug, .. }) => format!("The tests miss code that {}.", bug.kind),
        (_, Fault::Panic(panic)) if panic.todo().is_some() => "A `todo!` is left.".to_owned(),
        (_, Fault::Panic(panic)) => format!("A panic: {}", panic.message),
        (_, Fault::Assertion(_)) => format!("The first test that fails is {}.", test.name),
        (_, Fault::WrongTest { .. }) => "A test fails on the right code.".to_owned(),
        (_, fault) => seen(fault).0.headline,
    };
    let line = text.lines().next().unwrap_or_default();
    let sentence = line.split_inclusive(". ").next().unwrap_or_default();
    Some(sentence.trim_end().to_owned())
}

/// What was seen, and a paragraph on what that means.
fn seen(fault: &Fault) -> (Mistake, &str) {
    let headline = match fault {
        Fault::Result(mistake) | Fault::Method(mistake) => return (mistake.clone(), ""),
        Fault::Panic(panic) => return (panicked(panic), ""),
        Fault::Stopped(stop) => return stopped(*stop),
        Fault::WrongTest {
            name,
            message,
            picture,
            advice,
        } => {
            let headline = format!("This test fails: {name}\n{}", quote(message, 3));
            return (Mistake::new(headline).picture(picture), advice);
        }
        // A test that returns an error has printed it.
        Fault::Assertion(panic) if panic.place.is_empty() => String::new(),
        Fault::Assertion(Panic { message, place }) => {
            format!("  at {place}\n{}", quote(message, ASSERTION_LINES))
        }
        Fault::Survivor { bug, caught, all } => format!(
            "Your tests accept the right code, and catch {caught} of the {all} planted bugs.\n\n\
             Here is where to look for one that survives. {}",
            bug.nudge
        ),
        Fault::Rule(rule) => broken(rule),
        Fault::CheckPanicked(Panic { message, place }) => format!(
            "The check could not make sense of what your code did, and panicked at {place}:\n{}",
            quote(message, 4)
        ),
        Fault::FaultyCheck(reason) => reason.clone(),
    };
    (Mistake::new(headline), "")
}

fn panicked(panic: &Panic) -> Mistake {
    let Panic { message, place } = panic;
    if let Some(note) = panic.todo() {
        let note = quote(note, 4);
        let headline = format!("There is still a `todo!` to replace, at {place}\n{note}");
        return Mistake::new(headline).picture("");
    }
    let meaning = MEANINGS.iter().find(|(sign, _)| message.contains(sign));
    let meaning = meaning.map_or("", |(_, meaning)| meaning);
    let quoted = quote(message, 4);
    Mistake::new(format!("Your code panicked at {place}:\n{quoted}\n{meaning}").trim_end())
}

/// Why it happened is not known, so the report lists what can lead to it.
fn stopped(stop: Stop) -> (Mistake, &'static str) {
    let (headline, meaning) = match stop {
        Stop::TimedOut(seconds) => (
            format!("Your code was still running after {seconds} seconds, so it was stopped."),
            "That happens when a loop never ends, when there is far too much to do, or when the \
             code waits for something that never comes.",
        ),
        Stop::TooSlow(seconds) => (
            format!("The test was stopped after {seconds} seconds."),
            "To allow more: --time-limit SECONDS",
        ),
        Stop::Flooded(megabytes) => (
            format!("Your code kept printing, so it was stopped after {megabytes} MB."),
            "That happens when a loop never ends, or when a print is inside too many loops.",
        ),
        Stop::OutOfMemory => (
            format!("Your code asked for more than {MEMORY_LIMIT_MB} MB of memory."),
            "That happens when a `Vec` or a `String` grows in a loop that never ends, or is given \
             a huge size.",
        ),
        Stop::StackOverflow => (
            "Your code overflowed the stack.".to_owned(),
            "That happens when a function keeps calling itself, or has a huge array in it.",
        ),
        Stop::Exited => (
            "Your code ended the whole program before the checks were done.".to_owned(),
            "`exit` and `abort` do that. A function gives its result by returning.",
        ),
    };
    (Mistake::new(headline), meaning)
}

fn broken(rule: &BrokenRule) -> String {
    match rule {
        BrokenRule::ReachesTheCheck(code) => format!(
            "Your code uses `{code}`, which reaches outside your answer. Of the code that checks \
             it, an answer may use only what its starter imports. Write that part yourself."
        ),
        BrokenRule::ExportsAMacro => {
            "Your code exports a macro, which could replace one in the test.".to_owned()
        }
        BrokenRule::Uses { code, purpose } => {
            format!("That works, but it uses `{code}`.\n\n{purpose}")
        }
        BrokenRule::Lacks {
            code,
            function,
            purpose,
        } => {
            let part = (function.as_ref()).map_or("it".to_owned(), |name| format!("`{name}`"));
            format!("That works, but {part} does not use `{code}`.\n\n{purpose}")
        }
    }
}

fn diagnosis(diagnosis: &Diagnosis, is_method: bool) -> String {
    let Diagnosis { wrong, tried, .. } = *diagnosis;
    let fails = if is_method { "does this" } else { "is wrong" };
    let all = format!("{} {} tried", number(tried), diagnosis.noun);
    let score = match tried {
        1 => String::new(),
        _ if wrong == tried => format!("It {fails} on all {all}."),
        _ => format!("It {fails} on {} of the {all}.", number(wrong)),
    };
    let (features, right) = (diagnosis.features.join(", and "), number(tried - wrong));
    let alike = Some(diagnosis.passing_alike).filter(|&count| count > 0);
    let alike = alike.map_or("none".to_owned(), number);
    let alike = format!("That is true of {alike} of the {right} that it gets right.");
    let finding = match &diagnosis.cause {
        Some(cause) => format!("It behaves exactly like code that {cause}"),
        None if features.is_empty() => String::new(),
        None if wrong == 1 => format!("In that one, {features}. {alike}"),
        None => format!("In every one of those, {features}. {alike}"),
    };
    format!("{score}\n{finding}").trim().to_owned()
}
