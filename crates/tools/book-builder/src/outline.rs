//! Which questions and exercises the book has, and on which page each stands.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use course_catalog::Exercise;
use itertools::Itertools;
use mdbook_driver::book::{Book, Chapter};

use crate::directive;
use crate::questions::{self, Question, SHORT_COURSE};

#[derive(Default)]
pub struct Outline {
    pub pages: Vec<Page>,
    /// The ids of the short course's questions, in its order.
    revisits: Vec<String>,
    unasked: BTreeMap<String, Question>,
    unplaced: Vec<Exercise>,
}

/// One page, and what stands on it, in order.
#[derive(Default)]
pub struct Page {
    pub title: String,
    /// Its name in the contents, after those of the pages above it.
    pub trail: Vec<String>,
    /// From `book/src`, with `/` on every platform.
    pub path: String,
    pub questions: Vec<Question>,
    pub exercises: Vec<Exercise>,
    /// The source questions that its prose answers.
    pub covers: Vec<String>,
}

impl Outline {
    /// Moves each question and exercise to its page, so that none can stand on two.
    pub fn read(book: &Book) -> Result<Self> {
        let mut outline = Self {
            unasked: questions::load()?,
            unplaced: course_catalog::load(Path::new("."))?,
            ..Self::default()
        };
        for chapter in book.chapters() {
            let path = format!("book/src/{}", Page::path_of(chapter));
            outline.add(chapter).context(path)?;
        }
        if let Some(id) = outline.unasked.keys().next() {
            bail!("the question {id} is asked 0 times, not once");
        } else if let Some(Exercise { name, about, .. }) = outline.unplaced.first() {
            bail!("the card of {name} must stand on book/src/{}", about.page);
        }
        for question in outline.pages.iter_mut().flat_map(|it| &mut it.questions) {
            let stop = outline.revisits.iter().position(|id| *id == question.id);
            question.place.stop =
                stop.map(|it| format!("{} of {}", it + 1, outline.revisits.len()));
        }
        Ok(outline)
    }

    fn add(&mut self, chapter: &Chapter) -> Result<()> {
        let heading = chapter.content.lines().find_map(|it| it.strip_prefix("# "));
        let mut page = Page {
            title: heading.unwrap_or(&chapter.name).to_owned(),
            trail: [chapter.parent_names.clone(), vec![chapter.name.clone()]].concat(),
            path: Page::path_of(chapter),
            ..Page::default()
        };
        for (directive, name) in directive::all(&chapter.content)? {
            match directive {
                "question" => page.questions.push(self.take_question(name, &page)?),
                "exercise" => page.exercises.push(self.take_exercise(name, &page.path)?),
                "revisit" => {
                    self.revisits.push(name.to_owned());
                    let is_short_course = page.path == format!("{SHORT_COURSE}.md");
                    if !is_short_course || !self.revisits.iter().all_unique() {
                        bail!("only {SHORT_COURSE}.md may `revisit` a question, and only once");
                    }
                }
                "covers" => page.covers.extend(name.split_whitespace().map_into()),
                _ => {}
            }
        }
        self.pages.push(page);
        Ok(())
    }

    /// Each chapter counts its own questions, so a new one renumbers no other chapter.
    fn take_question(&mut self, id: &str, page: &Page) -> Result<Question> {
        let fault = format!("{id} is asked twice, or no file in book/questions has it");
        let mut question = self.unasked.remove(id).context(fault)?;
        let pages = self.pages.iter().chain([page]);
        let in_chapter = pages.filter(|it| it.chapter() == page.chapter());
        let count = in_chapter.flat_map(|it| &it.questions).count();
        question.place.number = page.chapter().into_iter().chain([count + 1]).join(".");
        question.place.address = page.address();
        Ok(question)
    }

    /// An exercise knows its own page, and its report sends the learner to one they have read.
    fn take_exercise(&mut self, name: &str, path: &str) -> Result<Exercise> {
        let index = self.unplaced.iter().position(|it| it.name == name);
        let fault = "has two cards, or exercises/Cargo.toml does not list this exercise";
        let index = index.with_context(|| format!("{name} {fault}"))?;
        let about = &self.unplaced[index].about;
        let (page, reread) = (&about.page, about.reread.as_deref().unwrap_or(path));
        ensure!(page == path, "the card of {name} must stand on {page}");
        ensure!(
            reread == path || self.pages.iter().any(|it| it.path == reread),
            "{name}'s about.toml: `reread` must be {path:?} or an earlier page, not {reread:?}"
        );
        Ok(self.unplaced.remove(index))
    }

    /// In the order of the book.
    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.pages.iter().flat_map(|page| &page.questions)
    }

    pub fn question(&self, id: &str) -> Result<&Question> {
        let found = self.questions().find(|question| question.id == id);
        found.context("no file in book/questions has this question")
    }

    pub fn exercise(&self, name: &str) -> Result<&Exercise> {
        let mut all = self.pages.iter().flat_map(|page| &page.exercises);
        all.find(|it| it.name == name).context("no such exercise")
    }

    /// The first page of each chapter.
    pub fn openings(&self) -> impl Iterator<Item = &Page> {
        let in_chapters = self.pages.iter().filter(|page| page.chapter().is_some());
        in_chapters.filter(|page| page.path.ends_with("/index.md"))
    }

    pub fn pages_in(&self, folder: &str) -> impl Iterator<Item = &Page> {
        self.pages.iter().filter(move |it| it.folder() == folder)
    }
}

impl Page {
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
    pub fn chapter(&self) -> Option<usize> {
        self.folder().split_once('-')?.0.parse().ok()
    }

    /// The folder of its chapter, like `04-line-by-line`.
    pub fn folder(&self) -> &str {
        self.path.split_once('/').map_or("", |(folder, _)| folder)
    }
}
