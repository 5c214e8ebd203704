//! The card that sends the reader off to an exercise.

use course_catalog::{Exercise, Kind};

use crate::markup;

pub fn render(exercise: &Exercise) -> String {
    let Exercise { name, about, .. } = exercise;
    let body = format!(
        "<p class=\"exercise-title\">Exercise: {title}</p>\n\
         <p class=\"aside\">{kind}, about {minutes} minutes</p>\n\n\
         {summary}\n\n\
         Edit `{file}`, then check it:\n\n{command}\n\
         Stuck? `cargo course hint {name}` gives a hint, \
         and `cargo course check {name}` adds advice on the compiler's errors.",
        title = markup::escape(&about.title),
        kind = task(about.kind),
        minutes = about.minutes,
        summary = about.summary.trim(),
        file = exercise.file(),
        command = markup::code("text", &format!("cargo test -p exercises --test {name}")),
    );
    let attributes = format!(
        r#"class="exercise" id="exercise-{name}" {}"#,
        markup::covers(&about.covers)
    );
    markup::element("section", &attributes, &body)
}

/// A kind of exercise, as the reader is told it.
pub fn task(kind: Kind) -> &'static str {
    match kind {
        Kind::Write => "Write the code",
        Kind::Modify => "Change the code",
        Kind::Debug => "Find the bug",
        Kind::Count => "Count the work",
        Kind::WriteTests => "Write the tests",
    }
}
