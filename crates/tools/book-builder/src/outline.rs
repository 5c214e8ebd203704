//! Which questions and exercises the book has, and on which page each stands.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use course_catalog::Exercise;
use itertools::Itertools;
use mdbook_driver::book::{Book, Chapter};

use crate::directive;
use crate::questions::{self, Place, Question, SHORT_COURSE};

pub struct Outline {
    pub pages: Vec<Page>,
    questions: BTreeMap<String, Question>,
    exercises: Vec<Exercise>,
}

/// One page, and the names of what stands on it, in order.
pub struct Page {
    pub title: String,
    /// Its name in the contents, after those of the pages above it.
    pub trail: Vec<String>,
    /// From `book/src`, with `/` on every platform.
    pub path: String,
    questions: Vec<String>,
    revisits: Vec<String>,
    exercises: Vec<String>,
    /// The source questions that its prose answers.
    pub covers: Vec<String>,
}

impl Outline {
    pub fn read(book: &Book) -> Result<Self> {
        let mut outline = Self {
            pages: book.chapters().map(Page::read).try_collect()?,
            questions: questions::load()?,
            exercises: course_catalog::load(Path::new("."))?,
        };
        outline.check_places()?;
        outline.number_questions();
        Ok(outline)
    }

    /// Every question with its page, in the order of the book.
    pub fn asked(&self) -> impl Iterator<Item = (&Page, &Question)> {
        let on_page = |page| self.questions_on(page).map(move |it| (page, it));
        self.pages.iter().flat_map(on_page)
    }

    pub fn question(&self, id: &str) -> Result<&Question> {
        self.questions
            .get(id)
            .context("no file in book/questions has this question")
    }

    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let found = self.exercises.iter().find(|exercise| exercise.name == name);
        found.context("exercises/Cargo.toml does not list this exercise")
    }

    pub fn questions_on<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = &'a Question> {
        page.questions.iter().flat_map(|id| self.question(id))
    }

    pub fn exercises_on<'a>(&'a self, page: &'a Page) -> impl Iterator<Item = &'a Exercise> {
        page.exercises.iter().flat_map(|name| self.exercise(name))
    }

    /// Each chapter counts its own, so a new question renumbers no other chapter.
    fn number_questions(&mut self) {
        let stops = self.pages.iter().flat_map(|page| &page.revisits);
        let stops = stops.collect_vec();
        let mut counts = BTreeMap::new();
        for page in &self.pages {
            for id in &page.questions {
                let Some(question) = self.questions.get_mut(id) else {
                    continue;
                };
                let count = counts.entry(page.chapter()).or_insert(0);
                *count += 1;
                let stop = stops.iter().position(|&stop| stop == id);
                question.place = Place {
                    number: page.chapter().iter().chain([&*count]).join("."),
                    address: page.address(),
                    stop: stop.map(|stop| format!("{} of {}", stop + 1, stops.len())),
                };
            }
        }
    }

    fn check_places(&self) -> Result<()> {
        for Page { path, revisits, .. } in &self.pages {
            let is_short_course = *path == format!("{SHORT_COURSE}.md");
            ensure!(
                revisits.is_empty() || (is_short_course && revisits.iter().all_unique()),
                "book/src/{path}: only {SHORT_COURSE}.md may `revisit` a question, and only once"
            );
        }
        let asked = self.pages.iter().flat_map(|page| &page.questions).counts();
        for id in self.questions.keys() {
            let count = asked.get(id).unwrap_or(&0);
            ensure!(
                *count == 1,
                "the question {id} is asked {count} times, not once"
            );
        }
        self.exercises
            .iter()
            .try_for_each(|exercise| self.check_card(exercise))
    }

    /// An exercise knows its own page, and its report sends the learner to one they have read.
    fn check_card(&self, exercise: &Exercise) -> Result<()> {
        let Exercise { name, about, .. } = exercise;
        ensure!(
            self.pages.iter().any(|page| page.path == about.page),
            "{name}'s about.toml: there is no page {:?}; give a path from book/src",
            about.page
        );
        let holders = self
            .pages
            .iter()
            .positions(|it| it.exercises.contains(name));
        let place = match holders.collect_vec()[..] {
            [place] if self.pages[place].path == about.page => place,
            _ => bail!("the card of {name} must stand on {} alone", about.page),
        };

        let reread = about.reread.as_ref().unwrap_or(&about.page);
        ensure!(
            self.pages[..=place].iter().any(|page| page.path == *reread),
            "{name}'s about.toml: `reread` must be {:?} or an earlier page, not {reread:?}",
            about.page
        );
        Ok(())
    }
}

impl Page {
    fn read(chapter: &Chapter) -> Result<Self> {
        let path = Self::path_of(chapter);
        let text = &chapter.content;
        directive::pieces(text).with_context(|| format!("book/src/{path}"))?;
        let named = |wanted: &str| -> Vec<String> {
            let found = directive::all(text).filter(|&(name, _)| name == wanted);
            let words = found.flat_map(|(_, arguments)| arguments.split_whitespace());
            words.map(str::to_owned).collect()
        };
        let heading = text.lines().find_map(|line| line.strip_prefix("# "));
        Ok(Self {
            title: heading.unwrap_or(&chapter.name).to_owned(),
            trail: [chapter.parent_names.clone(), vec![chapter.name.clone()]].concat(),
            questions: named("question"),
            revisits: named("revisit"),
            exercises: named("exercise"),
            covers: named("covers"),
            path,
        })
    }

    pub fn path_of(chapter: &Chapter) -> String {
        let parts = chapter.path.iter().flatten();
        parts.map(|part| part.to_string_lossy()).join("/")
    }

    /// From the root of the site.
    pub fn address(&self) -> String {
        format!("{}.html", self.path.trim_end_matches(".md"))
    }

    /// A link to it from a page in another folder. `fragment` is empty, or starts with `#`.
    pub fn link(&self, text: &str, fragment: &str) -> String {
        format!("[{text}](../{}{fragment})", self.path)
    }

    /// The number of its chapter, if it is in one.
    pub fn chapter(&self) -> Option<u32> {
        self.folder().split_once('-')?.0.parse().ok()
    }

    pub fn opens_chapter(&self) -> bool {
        self.chapter().is_some() && self.path.ends_with("/index.md")
    }

    /// The folder of its chapter, like `04-line-by-line`.
    pub fn folder(&self) -> &str {
        self.path.split_once('/').map_or("", |(folder, _)| folder)
    }
}
