//! Replacing each directive with what it stands for.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use mdbook_driver::book::Book;

use crate::cache::Cache;
use crate::directive::{self, Piece};
use crate::outline::Outline;
use crate::runs::Programs;
use crate::{
    cards, facts, figures, listing, markup, objectives, review, snippets, sources, teaching,
    widgets,
};

/// Expands every page. `cargo book` and the preprocessor both come here, holding the cache's lock.
pub fn book(book: &mut Book) -> Result<Outline> {
    number_from_zero(book);
    let outline = Outline::read(book)?;
    objectives::show(book, &outline)?;
    teaching::add_pages(book, &outline)?;

    let questions = outline.asked().map(|(_, it)| it.revisit()).collect_vec();
    let texts = book.chapters().map(|page| &page.content).chain(&questions);
    let directives: Vec<_> = texts.flat_map(|text| directive::all(text)).collect();
    let checks = outline.asked().filter_map(|(_, it)| it.check.as_deref());
    let arguments = directives.iter().map(|&(_, it)| it).chain(checks);
    sources::add_quoted(arguments.unique().flat_map(sources::named_in))?;

    let cache = Cache::load()?;
    let runs = directives
        .iter()
        .filter(|&&(name, arguments)| name == "run" && !cache.has(name, arguments));
    let expander = Expander {
        programs: Programs::build_for(runs.map(|&(_, arguments)| arguments))?,
        outline: &outline,
        cache,
    };
    eprintln!("Filling in the pages...");
    let expanded = expander.expand_pages(book);
    // One faulty page is no reason to compute the others again.
    expander.cache.save()?;
    expanded.map(|()| outline)
}

/// mdBook numbers the chapters from 1, even if the first is chapter 0.
fn number_from_zero(book: &mut Book) {
    let is_in_chapter_0 = |path: &PathBuf| path.to_string_lossy().starts_with("00-");
    if (book.chapters().flat_map(|page| &page.path)).any(is_in_chapter_0) {
        book.for_each_chapter_mut(|page| {
            if let Some(chapter) = page.number.as_mut().and_then(|number| number.first_mut()) {
                *chapter -= 1;
            }
        });
    }
}

struct Expander<'a> {
    outline: &'a Outline,
    programs: Programs,
    cache: Cache,
}

impl Expander<'_> {
    /// Reports every faulty page at once, so that an author need not build once for each.
    fn expand_pages(&self, book: &mut Book) -> Result<()> {
        let mut pages = Vec::new();
        book.for_each_chapter_mut(|page| pages.push(Ok(page.content.clone())));
        on_every_core(&mut pages, |page| {
            if let Ok(content) = page {
                *page = self.expand(content);
            }
        });

        let mut pages = pages.into_iter();
        let mut faults = Vec::new();
        book.for_each_chapter_mut(|page| match pages.next().transpose() {
            Ok(content) => page.content = content.unwrap_or_default(),
            Err(error) => {
                let path = page.path.as_deref().unwrap_or(Path::new(&page.name));
                faults.push(format!("book/src/{}: {error:#}", path.display()));
            }
        });
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        Ok(())
    }

    fn expand(&self, page: &str) -> Result<String> {
        directive::pieces(page)?
            .into_iter()
            .map(|piece| match piece {
                Piece::Text(text) => Ok(text.to_owned()),
                Piece::Directive { name, arguments } => self
                    .directive(name, arguments)
                    .with_context(|| format!("in {{{{#{name} {arguments}}}}}")),
            })
            .collect()
    }

    fn directive(&self, name: &str, arguments: &str) -> Result<String> {
        let cached =
            |render: &dyn Fn(&str) -> Result<String>| self.cache.get(name, arguments, render);
        match name {
            "listing" | "snippet" => listing::render(arguments),
            "run" => cached(&|call| self.programs.render(call)),
            "output" => cached(&snippets::render),
            "board" => figures::render_board(arguments),
            "figure" => cached(&figures::render),
            "fact" => facts::in_prose(self.fact(arguments)?),
            "widget" => self.cache.get(name, arguments, widgets::render),
            "film" => cached(&widgets::replay::film),
            "replay" => widgets::replay::render(arguments),
            "covers" => {
                let ids: Vec<String> = arguments.split_whitespace().map(str::to_owned).collect();
                Ok(format!("<div {}></div>\n", markup::covers(&ids)))
            }
            "exercise" => self.expand(&cards::render(self.outline.exercise(arguments)?)),
            "question" => {
                let question = self.outline.question(arguments)?;
                question.check_key(|call| self.fact(call))?;
                self.expand(&question.render())
            }
            "revisit" => self.expand(&self.outline.question(arguments)?.revisit()),
            "review-entries" => self.expand(&review::entries(self.outline)),
            "source-index" => self.expand(&teaching::source_index(self.outline)),
            _ => bail!("there is no such directive"),
        }
    }

    fn fact(&self, call: &str) -> Result<String> {
        self.cache.get("fact", call, facts::compute)
    }
}

/// Rayon would do this, but would take longer to compile than it saves.
fn on_every_core<T: Send>(jobs: &mut [T], work: impl Fn(&mut T) + Sync) {
    let jobs = Mutex::new(jobs.iter_mut());
    let next = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| std::iter::from_fn(next).for_each(&work));
        }
    });
}
