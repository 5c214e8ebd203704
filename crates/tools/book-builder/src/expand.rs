//! Replacing each directive with what it stands for.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::{iter, thread};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use mdbook_driver::book::{Book, Chapter};

use crate::cache::Cache;
use crate::outline::{Outline, Page};
use crate::runs::Programs;
use crate::snippets::Snippets;
use crate::widgets::{self, replay};
use crate::{
    cards, directive, facts, figures, listing, markup, objectives, review, sources, teaching,
};

/// Expands every page. `cargo book` and the preprocessor both come here, holding the cache's lock.
pub fn book(book: &mut Book) -> Result<Outline> {
    let outline = Outline::read(book)?;
    // mdBook numbers the chapters from 1, even if the first is chapter 0.
    let has_chapter_0 = outline.pages.iter().any(|page| page.chapter() == Some(0));
    book.for_each_chapter_mut(|page| {
        if let Some(chapter) = page.number.as_mut().and_then(|number| number.first_mut()) {
            *chapter -= u32::from(has_chapter_0);
        }
        objectives::add_panel(page, &outline);
        teaching::add_pages(page, &outline);
    });

    let questions = outline.questions().map(|it| it.revisit()).collect_vec();
    let texts = book.chapters().map(|page| &page.content).chain(&questions);
    let mut directives = texts.flat_map(|it| directive::all(it)).concat();
    let checks = outline.questions().filter_map(|it| it.check.as_deref());
    directives.extend(checks.map(|call| ("fact", call)));
    sources::add_quoted(directives.iter().flat_map(|it| sources::named_in(it.1)))?;

    let cache = Cache::open()?;
    let wanted = |names: &'static [&str]| {
        let is_wanted =
            |&&(name, call): &&_| names.contains(&name) && cache.find(name, call).is_none();
        directives
            .iter()
            .filter(is_wanted)
            .map(|it| it.1)
            .collect_vec()
    };
    let quoted = wanted(&["output", "film", "fact"]).into_iter();
    let expander = Expander {
        programs: Programs::build_for(&wanted(&["run"]))?,
        snippets: Snippets::compile(quoted.flat_map(sources::named_in).unique().collect())?,
        outline: &outline,
        cache,
    };
    eprintln!("Filling in the pages...");
    expander.expand_pages(book)?;
    Ok(outline)
}

struct Expander<'a> {
    outline: &'a Outline,
    programs: Programs,
    snippets: Snippets,
    cache: Cache,
}

impl Expander<'_> {
    /// Reports every faulty page at once, so that an author need not build once for each.
    fn expand_pages(&self, book: &mut Book) -> Result<()> {
        let expand = |page: &Chapter| (Page::path_of(page), self.expand(&page.content));
        let mut pages = BTreeMap::from_iter(on_every_core(book.chapters(), expand));
        let mut faults = Vec::new();
        book.for_each_chapter_mut(|page| match pages.remove_entry(&Page::path_of(page)) {
            Some((_, Ok(content))) => page.content = content,
            Some((path, Err(error))) => faults.push(format!("book/src/{path}: {error:#}")),
            None => {}
        });
        ensure!(faults.is_empty(), "{}", faults.join("\n"));
        Ok(())
    }

    fn expand(&self, page: &str) -> Result<String> {
        directive::replace(page, |name, arguments| self.directive(name, arguments))
    }

    fn directive(&self, name: &str, arguments: &str) -> Result<String> {
        let (outline, cache, snippets) = (self.outline, &self.cache, &self.snippets);
        let fact = |call: &str| cache.get("fact", call, |it| facts::compute(it, snippets));
        match name {
            "listing" | "snippet" => listing::render(arguments),
            "run" => cache.get(name, arguments, |call| self.programs.render(call)),
            "output" => cache.get(name, arguments, |it| snippets.render(it)),
            "board" => figures::render_board(arguments),
            "figure" => cache.get(name, arguments, figures::render),
            "fact" => facts::in_prose(fact(arguments)?),
            "widget" => cache.get(name, arguments, widgets::render),
            "film" => cache.get(name, arguments, |it| replay::film(it, snippets)),
            "replay" => replay::render(arguments),
            "covers" => Ok(format!("<div {}></div>\n", markup::covers(&[arguments]))),
            "exercise" => self.expand(&cards::render(outline.exercise(arguments)?)),
            "question" => {
                let question = outline.question(arguments)?;
                question.check_key(fact)?;
                self.expand(&question.render())
            }
            "revisit" => self.expand(&outline.question(arguments)?.revisit()),
            "review-entries" => self.expand(&review::entries(outline)),
            "source-index" => self.expand(&teaching::source_index(outline)),
            "objectives" => self.expand(&objectives::panel(arguments)?),
            "notes" => self.expand(&teaching::notes(arguments, outline)?),
            "worksheet" => self.expand(&teaching::worksheet(arguments, outline)),
            _ => bail!("there is no such directive"),
        }
    }
}

/// The results come in any order. Rayon would do this, but would take longer to compile than it saves.
fn on_every_core<T, R: Send>(
    jobs: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let (jobs, (done, results)) = (Mutex::new(jobs), mpsc::channel());
    let next = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| iter::from_fn(next).for_each(|job| _ = done.send(work(job))));
        }
    });
    results.try_iter().collect()
}
