//! A question as it reads without JavaScript, and on paper. The theme's script adds the controls.

use queens_board::{Mark, Picture, Square};

use super::{Choice, Key, Question, for_top_page};
use crate::markup::{self, bullets, div, element, escape};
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
            let text = div("option-text", &option.text);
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
        let (id, number) = (escape(&self.id), &self.place.number);
        let (key, covers) = (self.attributes(), markup::covers(&self.covers));
        let queens = squares::write(self.queens.0.clone());
        let attributes =
            format!(r#"class="question" id="q-{id}" {key} data-queens="{queens}" {covers}"#);
        let prompt = div("question-prompt", prompt);
        let hidden =
            markup::unsearchable(&[self.list_options(), self.board(), self.explain()].join("\n"));
        let body = format!(
            "<p class=\"question-title\"><span>Question {number}: Stop &amp; Predict</span> \
             <span class=\"question-mark\">{mark}</span></p>\n\n{prompt}\n{hidden}"
        );
        element("section", &attributes, &body)
    }

    fn explain(&self) -> String {
        let (key, answer) = (self.key_in_words(), self.answer.trim());
        let mut text = format!("<summary>Show the answer</summary>\n\n{key}\n\n{answer}\n\n");
        if self.check.is_none() && matches!(self.key(), Key::Number(_) | Key::Squares(_)) {
            let note = "This key is not computed: it is as the question's author wrote it.";
            text += &format!("<p class=\"aside\">{note}</p>\n\n");
        }
        if !self.rubric.is_empty() {
            text += "A good answer covers these points:\n\n";
            text += &bullets(&self.rubric);
        }
        text.extend(self.lettered().filter_map(|(letter, option)| {
            let why = option.why.as_deref()?.trim();
            let attributes = format!(r#"class="question-why aside" {}"#, option_attribute(option));
            let title = format!(r#"<strong class="plain-only">Why not {letter}?</strong>"#);
            Some(element("div", &attributes, &format!("{title} {why}")) + "\n")
        }));
        element("details", r#"class="question-answer""#, &text)
    }

    /// The script marks a right option or square in place, and hides whatever is `plain-only`.
    fn key_in_words(&self) -> String {
        let stated = |class: &str, key: String| {
            format!("<p class=\"{class}\">The answer is <strong>{key}</strong>.</p>\n\n")
        };
        match self.key() {
            Key::Choice(letter, _) => stated("plain-only", letter.to_string()),
            key @ Key::Number(_) => stated("question-key", key.to_string()),
            key @ Key::Squares(all) => {
                stated("plain-only", key.to_string())
                    + &self.marked_board(all, "Dots mark the answer")
            }
            Key::Open => String::new(),
        }
    }

    fn marked_board(&self, marked: &[Square], description: &str) -> String {
        let picture = Picture::new().queens(self.queens.0.clone());
        let picture = picture.mark(marked.to_vec(), Mark::Reach);
        let svg = picture.to_svg(description);
        format!("<figure class=\"picture plain-only\">\n{svg}\n</figure>\n")
    }
}

fn option_attribute(option: &Choice) -> String {
    format!(r#"data-option="{}""#, escape(&option.id))
}
