//! The card that sends the reader off to an exercise.

use course_catalog::{Exercise, Kind};

use crate::markup;

pub fn render(exercise: &Exercise) -> String {
    let Exercise { name, about, .. } = exercise;
    let (title, summary) = (markup::escape(&about.title), about.summary.trim());
    let (kind, minutes, file) = (task(about.kind), about.minutes, exercise.file());
    let command = markup::code("text", &format!("cargo test -p exercises --test {name}"));
    let body = format!(
        "<p class=\"exercise-title\">Exercise: {title}</p>\n\
         <p class=\"aside\">{kind}, about {minutes} minutes</p>\n\n\
         {summary}\n\n\
         Edit `{file}`, then check it:\n\n{command}\n\
         Stuck? `cargo course hint {name}` gives a hint, \
         and `cargo course check {name}` adds advice on the compiler's errors."
    );
    let covers = markup::covers(&about.covers);
    let attributes = format!(r#"class="exercise" id="exercise-{name}" {covers}"#);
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
