//! A question as it reads without JavaScript, and on paper. The theme's script adds the controls.

use itertools::Itertools;
use queens_board::{Mark, Picture, Square};
use thousands::Separable;

use super::{Choice, Key, Question, for_top_page};
use crate::markup::{self, element, escape};
use crate::squares;

/// The page that asks some of the chapters' questions again.
pub const SHORT_COURSE: &str = "short-course";

impl Question {
    /// The question on its own page.
    pub fn render(&self) -> String {
        let to_top = "../".repeat(self.place.address.matches('/').count());
        let address = format!("{to_top}{SHORT_COURSE}.html");
        let stop = self.place.stop.as_ref();
        let mark = stop.map(|stop| self.link(&address, &format!("Short course, {stop}")));
        self.card(&mark.unwrap_or_default(), &self.prompt)
    }

    /// The same question in the short course. One prediction serves both.
    pub fn revisit(&self) -> String {
        let stop = self.place.stop.as_deref().unwrap_or_default();
        let link = self.link(&self.place.address, "In its chapter");
        for_top_page(&self.card(&format!("{stop} · {link}"), &self.standing_alone()))
    }

    pub fn standing_alone(&self) -> String {
        let context = self.context.as_deref().unwrap_or_default();
        format!("{context}\n\n{}", self.prompt)
    }

    /// What the scripts need to mark it.
    pub fn attributes(&self) -> String {
        let (kind, key) = match self.key() {
            Key::Choice(_, right) => ("choice", escape(&right.id)),
            Key::Number(number) => ("number", number.to_string()),
            Key::Squares(key) => ("squares", squares::write(key.to_vec())),
            Key::Open => ("open", String::new()),
        };
        let (id, guess) = (escape(&self.id), self.guess);
        format!(r#"data-question="{id}" data-kind="{kind}" data-key="{key}" data-guess="{guess}""#)
    }

    /// Its options with their letters, or nothing if it has none.
    pub fn list_options(&self) -> String {
        if self.options.is_empty() {
            return String::new();
        }
        let item = |(letter, option): (char, &Choice)| {
            let letter = format!(r#"<span class="option-letter">({letter})</span>"#);
            let text = element("div", r#"class="option-text""#, &option.text);
            format!("<li {}>{letter} {text}</li>\n", option_attribute(option))
        };
        let items: String = self.lettered().map(item).collect();
        element("ol", r#"class="question-options""#, &items)
    }

    /// The board on which its queens stand, or nothing if it has none.
    pub fn board(&self) -> String {
        if self.queens.0.is_empty() {
            return String::new();
        }
        self.marked_board(&[], "The board")
    }

    fn link(&self, address: &str, words: &str) -> String {
        let target = escape(&format!("{address}#q-{}", self.id));
        format!(r#"<a href="{target}">{words}</a>"#)
    }

    fn card(&self, mark: &str, prompt: &str) -> String {
        let attributes = format!(
            r#"class="question" id="q-{}" {} data-queens="{}" {}"#,
            escape(&self.id),
            self.attributes(),
            squares::write(self.queens.0.clone()),
            markup::covers(&self.covers),
        );
        let title = format!(
            "<span>Question {}: Stop &amp; Predict</span>",
            self.place.number
        );
        let parts = [
            format!(
                "<p class=\"question-title\">{title} <span class=\"question-mark\">{mark}</span></p>\n"
            ),
            element("div", r#"class="question-prompt""#, prompt),
            markup::unsearchable(&[self.list_options(), self.board(), self.explain()].join("\n")),
        ];
        element("section", &attributes, &parts.join("\n"))
    }

    fn explain(&self) -> String {
        let mut parts = vec![
            "<summary>Show the answer</summary>".to_owned(),
            self.key_in_words(),
            self.answer.trim().to_owned(),
        ];
        if self.check.is_none() && matches!(self.key(), Key::Number(_) | Key::Squares(_)) {
            let note = "This key is not computed: it is as the question's author wrote it.";
            parts.push(format!(r#"<p class="aside">{note}</p>"#));
        }
        if !self.rubric.is_empty() {
            parts.push("A good answer covers these points:".to_owned());
            parts.push(markup::bullets(&self.rubric));
        }
        parts.extend(self.lettered().filter_map(|(letter, option)| {
            let why = option.why.as_deref()?.trim();
            let attributes = format!(r#"class="question-why aside" {}"#, option_attribute(option));
            let title = format!(r#"<strong class="plain-only">Why not {letter}?</strong>"#);
            Some(element("div", &attributes, &format!("{title} {why}")))
        }));
        element("details", r#"class="question-answer""#, &parts.join("\n\n"))
    }

    /// The script marks a right option or square in place, and hides whatever is `plain-only`.
    fn key_in_words(&self) -> String {
        let stated = |class: &str, key: String| {
            format!("<p class=\"{class}\">The answer is <strong>{key}</strong>.</p>\n\n")
        };
        match self.key() {
            Key::Choice(letter, _) => stated("plain-only", letter.to_string()),
            Key::Number(number) => stated("question-key", number.separate_with_commas()),
            Key::Squares(key) => {
                let board = self.marked_board(key, "Dots mark the answer");
                stated("plain-only", key.iter().join(" ")) + &board
            }
            Key::Open => String::new(),
        }
    }

    fn marked_board(&self, marked: &[Square], description: &str) -> String {
        let picture = Picture::new().queens(self.queens.0.clone());
        let svg = picture
            .mark(marked.to_vec(), Mark::Reach)
            .to_svg(description);
        format!("<figure class=\"picture plain-only\">\n{svg}\n</figure>\n")
    }
}

fn option_attribute(option: &Choice) -> String {
    format!(r#"data-option="{}""#, escape(&option.id))
}
