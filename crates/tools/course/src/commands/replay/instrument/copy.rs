//! A program with probes put in, and what to do about the probes that the compiler refuses.
//!
//! We do not know the program's types or borrows, and the compiler does. If it says that a probe
//! reads a moved variable, that probe becomes one that records the move.

use std::collections::HashSet;
use std::ops::Range;

use cargo_metadata::diagnostic::{Diagnostic, DiagnosticSpan};
use replay_probe::Effect;

const MOVED: &str = "E0382";
const LACKS_A_TRAIT: &str = "E0277";

/// Text that goes in at a byte of the source. It has no line break, so no line changes its number.
pub struct Insertion {
    pub at: usize,
    pub text: String,
    /// The two ends of a wrapper, and the probes inside it, are taken out together.
    pub group: usize,
    pub reads: Option<Reading>,
}

/// A probe that reads a variable.
#[derive(Clone, Copy)]
pub struct Reading {
    pub site: usize,
    pub effect: Effect,
    /// The code here does not name the variable, so it may be long gone.
    pub is_a_guess: bool,
}

/// An instrumented copy.
pub struct Probed {
    source: String,
    insertions: Vec<Insertion>,
}

impl Probed {
    pub fn new(source: &str, mut insertions: Vec<Insertion>) -> Self {
        insertions.sort_by_key(|it| it.at);
        Self {
            source: source.to_owned(),
            insertions,
        }
    }

    pub fn text(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for insertion in &self.insertions {
            text.extend([&self.source[done..insertion.at], &insertion.text]);
            done = insertion.at;
        }
        text + &self.source[done..]
    }

    /// Takes out or replaces the probes that caused these errors in the file that `is_ours` picks.
    /// Returns whether there were any.
    pub fn retreat(&mut self, errors: &[Diagnostic], is_ours: impl Fn(&str) -> bool) -> bool {
        let mut added = 0;
        let ranges = Vec::from_iter(self.insertions.iter().map(|it| {
            added += it.text.len();
            it.at + added - it.text.len()..it.at + added
        }));
        let mut culprits = Vec::new();
        for error in errors {
            let mut spans = Vec::from_iter(&error.spans);
            spans.sort_by_key(|it| !it.is_primary);
            spans.extend(error.children.iter().flat_map(|it| &it.spans));
            let starts = Vec::from_iter(spans.iter().filter_map(|it| start(it, &is_ours)));
            let inside = |start: &usize| ranges.iter().position(|it| it.contains(start));
            let culprit = starts.iter().find_map(inside);
            let culprit = culprit.or_else(|| self.wrapper_around(*starts.first()?, &ranges));
            let code = error.code.as_ref().map_or("", |it| &it.code);
            // The compiler reports only the first use after a move, or after a borrow must end.
            let is_over = code == MOVED || starts.first().and_then(inside).is_none();
            culprits.extend(culprit.map(|index| (index, code, is_over)));
        }
        culprits.sort_unstable();
        culprits.dedup_by_key(|it| it.0);
        for &(index, code, is_over) in &culprits {
            self.withdraw(index, code, is_over);
        }
        !culprits.is_empty()
    }

    /// The last resort: takes out all that reads a value. Returns whether there was any.
    pub fn keep_only_lines(&mut self) -> bool {
        let reads = self
            .insertions
            .iter()
            .filter(|it| it.text.contains("::see") || it.text.contains("::then("));
        let groups = HashSet::<usize>::from_iter(reads.map(|it| it.group));
        self.insertions.retain(|it| !groups.contains(&it.group));
        !groups.is_empty()
    }

    fn wrapper_around(&self, byte: usize, ranges: &[Range<usize>]) -> Option<usize> {
        let standing = (0..ranges.len()).filter(|&it| !ranges[it].is_empty());
        let (before, after): (Vec<_>, Vec<_>) = standing.partition(|&it| ranges[it].start < byte);
        let group = |index: usize| self.insertions[index].group;
        before
            .into_iter()
            .rfind(|&open| after.iter().any(|&close| group(open) == group(close)))
    }

    fn withdraw(&mut self, index: usize, code: &str, is_over: bool) {
        let Insertion { group, reads, .. } = self.insertions[index];
        let Some(Reading { site, effect, .. }) = reads else {
            let members = self.insertions.iter_mut().filter(|it| it.group == group);
            return members.for_each(|it| it.text.clear());
        };
        let lost =
            |state| format!("::replay_probe::lost({site}, ::replay_probe::steps::State::{state});");
        let text = &mut self.insertions[index].text;
        *text = match code {
            _ if text.is_empty() => return,
            // The rest of a struct is still there, but the compiler will not let us see it.
            MOVED => lost(if text.contains('.') {
                "Unknown"
            } else {
                "Moved"
            }),
            // The type was not known yet when the compiler chose how to see it.
            LACKS_A_TRAIT if !text.contains("by Debug") => text.replace("see!(", "see!(by Debug: "),
            _ if effect >= Effect::Change => lost("Unknown"),
            _ => String::new(),
        };
        let is_gone = |it: Reading| is_over && it.site == site && it.is_a_guess;
        let later = self.insertions[index + 1..].iter_mut();
        later
            .filter(|it| it.reads.is_some_and(is_gone))
            .for_each(|it| it.text.clear());
    }
}

/// Where in our file a span starts, or the call of the macro that it came from.
fn start(span: &DiagnosticSpan, is_ours: &impl Fn(&str) -> bool) -> Option<usize> {
    match is_ours(&span.file_name) {
        true => Some(span.byte_start as usize),
        false => start(&span.expansion.as_ref()?.span, is_ours),
    }
}
