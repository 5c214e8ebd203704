//! The pieces still to be read. Whatever is passed over is both reported and kept as a hint.

use std::collections::HashSet;
use std::rc::Rc;

use queens_program::printable;

use super::{hints::Hints, table};
use crate::shapes::{END_MARK, FIELD_NAMES, Kind, Piece};
use crate::unwrap::{brackets::Brackets, margins};
use crate::{Form, ReadError, Result, decode::Lines, excerpt};

#[derive(Default)]
pub struct Cursor<'a> {
    pub from: Option<Form>,
    pub lines: Lines<'a>,
    pub ahead: Brackets,
    /// Why the input broke off. The forms just see it end, and this overrules what they then say.
    pub failure: Option<ReadError>,
    pub hints: Hints,
    pub table: Option<table::Table>,
    pub on_note: Option<Box<dyn FnMut(String) + 'a>>,
    /// Recent notes, without their numbers. Older ones are forgotten, to keep memory flat.
    said: HashSet<String>,
}

impl Cursor<'_> {
    /// The piece so many places ahead, where 0 is the next.
    pub fn peek(&mut self, places: usize) -> Rc<Piece> {
        if self.failure.is_none() {
            self.failure = self.read_ahead(places).err();
        }
        self.ahead.pieces.get(places).cloned().unwrap_or_default()
    }

    fn read_ahead(&mut self, places: usize) -> Result<()> {
        while self.ahead.pieces.len() <= places {
            let Some(line) = self.lines.next_line()?.map(Rc::new) else {
                return self.ahead.finish();
            };
            for piece in table::strip(self, Piece::new(line.clone(), &line.text))? {
                self.ahead.unfold(piece)?;
            }
        }
        Ok(())
    }

    /// The first piece after the next one that is not of a kind to pass.
    pub fn peek_past(&mut self, kinds: &[Kind]) -> Rc<Piece> {
        let mut later = (1..).map(|places| self.peek(places));
        later.find(|p| !kinds.contains(&p.kind)).unwrap_or_default()
    }

    /// Moves past the next piece, and past the asides up to the end of its line.
    pub fn advance(&mut self) {
        let Brackets { pieces, asides, .. } = &mut self.ahead;
        let line = pieces.pop_front().map_or(usize::MAX, |p| p.line.number);
        let passed = asides.partition_point(|aside| aside.line.number <= line);
        for aside in Vec::from_iter(asides.drain(..passed)) {
            self.report(&aside);
        }
    }

    /// Reports a piece that is no part of a board.
    pub fn report(&mut self, piece: &Piece) {
        let ends_board = piece.kind == Kind::Blank || piece.words() == END_MARK;
        if !piece.text.contains(char::is_alphanumeric) || ends_board {
            return;
        }
        self.hints.hear(piece.clone());
        // Unwrapping adds words of its own, but a note quotes only words that were typed.
        let (text, line) = (piece.text.trim(), piece.line.text.trim());
        let is_added = |words: &str| text.contains(words) && !line.contains(words);
        let (lead, quote) = if margins::ADDED_WORDS.into_iter().any(is_added) {
            ("skipped part of", line)
        } else if is_added(FIELD_NAMES) {
            ("skipped", text.trim_end_matches(FIELD_NAMES).trim())
        } else {
            ("skipped", text)
        };
        if !quote.is_empty() {
            self.note(piece, &format!("{lead}: {}", excerpt(quote)));
        }
    }

    /// Adds a note, unless it repeats one but for its numbers: 92 boards need not say it 92 times.
    pub fn note(&mut self, piece: &Piece, note: &str) {
        if self.said.len() == 1000 {
            self.said.clear();
        }
        let gist = note.replace(|c: char| c.is_numeric() && note.starts_with("skipped"), "");
        if let Some(on_note) = self.on_note.as_mut().filter(|_| self.said.insert(gist)) {
            let note = format!("line {}: {note}", piece.line.number);
            on_note(printable(&note.replace('\t', " ")));
        }
    }
}
