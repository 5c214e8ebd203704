//! Unfolding the lists of JSON, Python, C and the like.
//!
//! The text between two brackets becomes a piece, however many lines it took. The end of a list
//! of lists becomes a blank. So `[[3, 6], [5, 4]]` is `3, 6`, then `5, 4`, then a blank.

use std::collections::VecDeque;
use std::rc::Rc;

use queens_board::SIZE;

use super::entries;
use crate::Result;
use crate::shapes::{CLOSING, Kind, OPENING, Piece, is_balanced};

const DEEPEST: usize = 32;
const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

#[derive(Default)]
pub struct Brackets {
    open: Vec<Group>,
    /// The text since the last bracket.
    pending: Option<Piece>,
    /// Labels that are waiting for their piece.
    label: String,
    pub pieces: VecDeque<Rc<Piece>>,
    pub asides: VecDeque<Piece>,
}

struct Group {
    bracket: Piece,
    /// How many lists or rows it holds.
    members: usize,
    /// It is a call or one queen's struct, so with one member it is only wrapping.
    is_wrapper: bool,
}

impl Brackets {
    pub fn unfold(&mut self, piece: Piece) -> Result<()> {
        if piece.text.trim().trim_end_matches(',') == "[]" {
            // An empty list is the empty board.
            self.push(piece.part("-"));
        } else if piece.kind == Kind::Aside {
            self.push(piece);
        } else if self.stands_alone(&piece) {
            self.flush("");
            entries::split(piece).into_iter().for_each(|e| self.push(e));
        } else {
            return self.cut(&piece);
        }
        Ok(())
    }

    /// Goes through the piece a bracket at a time.
    fn cut(&mut self, piece: &Piece) -> Result<()> {
        let is_row = piece.kind == Kind::Row && self.pending.is_none();
        let is_bracket = |c| OPENING.contains(&c) || CLOSING.contains(&c);
        for run in piece.text.trim().split_inclusive(is_bracket) {
            let (text, bracket) = run.split_at(run.trim_end_matches(is_bracket).len());
            match (&mut self.pending, text.trim_start_matches(SEPARATORS)) {
                (Some(pending), _) => pending.text += &format!(" {text}"),
                (None, "") => {}
                (None, start) => self.pending = Some(piece.part_as(start, Kind::Unknown)),
            }
            match bracket {
                "" => {}
                "[" | "(" | "{" => self.begin(piece.part_as(bracket, Kind::Blank))?,
                _ => self.end(piece.part_as(bracket, Kind::Blank))?,
            }
        }
        // Inside brackets a list may run over many lines, but a whole row is a line of its own.
        if self.open.is_empty() || is_row {
            self.flush("");
        }
        Ok(())
    }

    /// At the end of the input, an open bracket means that some of it is missing.
    pub fn finish(&self) -> Result<()> {
        let unclosed = |group: &Group| Err(group.bracket.error("this bracket is never closed"));
        self.open.last().map_or(Ok(()), unclosed)
    }

    /// Are any brackets in it just part of it, as in `My board (2)` or `8 [. . Q . . . . .]`?
    fn stands_alone(&self, piece: &Piece) -> bool {
        let (text, is_outside) = (piece.text.as_str(), self.open.is_empty());
        match (piece.kind, text.matches(OPENING).count()) {
            (Kind::Label, _) => true,
            (Kind::Fen, _) => is_outside,
            _ if !is_balanced(text) => false,
            (_, 0) => is_outside,
            // One bracket holds a row and eight hold its cells, but four hold pairs.
            (Kind::Row, 1 | SIZE) => is_outside && !entries::holds_lines(piece),
            (Kind::Title, _) => true,
            (kind, _) => is_outside && matches!(kind, Kind::Heading(_)),
        }
    }

    fn begin(&mut self, bracket: Piece) -> Result<()> {
        if self.open.len() == DEEPEST {
            return Err(bracket.error(&format!("brackets go more than {DEEPEST} deep")));
        }
        let is_wrapper = bracket.text == "(" && self.pending.is_some();
        self.flush(&bracket.text);
        self.open.push(Group {
            bracket,
            members: 0,
            is_wrapper,
        });
        Ok(())
    }

    fn end(&mut self, bracket: Piece) -> Result<()> {
        self.flush(&bracket.text);
        let Some(group) = self.open.pop() else {
            return Err(bracket.error("this bracket was never opened"));
        };
        if group.members > usize::from(group.is_wrapper) {
            self.push(bracket);
        }
        if let Some(outer) = self.open.last_mut() {
            outer.members += 1;
        }
        Ok(())
    }

    /// Makes pieces of the pending text, which a `bracket` or the end of a line has ended.
    fn flush(&mut self, bracket: &str) {
        let Some(pending) = self.pending.take() else {
            return;
        };
        let mut piece = pending.part(pending.text.trim_end_matches(SEPARATORS));
        if piece.kind == Kind::Title && bracket.contains(OPENING) {
            piece.kind = Kind::Label;
        }
        let is_innermost = self.open.last().is_some_and(|group| group.members == 0);
        piece.is_bracketed = is_innermost && bracket.contains(CLOSING);
        entries::split(piece).into_iter().for_each(|e| self.push(e));
    }

    /// Queues the piece with its labels, or sets it aside. Words inside brackets part no boards.
    fn push(&mut self, mut piece: Piece) {
        let is_field_of_queen = piece.text.ends_with([':', '=']) && !piece.text.contains("queens");
        match (self.open.last_mut(), piece.kind) {
            (Some(_), Kind::Title) => piece.kind = Kind::Aside,
            (Some(group), Kind::Label) => group.is_wrapper |= is_field_of_queen,
            (Some(group), Kind::Row) if !piece.is_bracketed => group.members += 1,
            // PGN's `[FEN "..."]` is a whole board.
            (Some(group), Kind::Fen) if piece.line.text.contains("[FEN ") => group.members += 1,
            _ => {}
        }
        if piece.kind == Kind::Label {
            self.label += &(piece.text.to_lowercase() + " ");
        }
        if let Kind::Label | Kind::Aside = piece.kind {
            self.asides.push_back(piece);
        } else {
            piece.label = std::mem::take(&mut self.label);
            self.pieces.push_back(Rc::new(piece));
        }
    }
}
