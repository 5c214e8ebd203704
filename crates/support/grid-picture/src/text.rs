//! A picture for the terminal.

use crate::{Cell, Mark, Picture};

impl<At> Picture<At> {
    /// The column labels, then a line for each row. There is no newline after the last.
    pub fn to_text(&self) -> String {
        self.lay_out("", |_, text| text)
    }

    /// The same with roomier cells, each of which `paint` may colour.
    pub fn to_painted_text(&self, paint: impl Fn(Cell, String) -> String) -> String {
        self.lay_out(" ", paint)
    }

    fn lay_out(&self, gap: &str, paint: impl Fn(Cell, String) -> String) -> String {
        let (rows, cols) = self.size;
        let headings = Vec::from_iter((0..cols).map(|col| self.edge_labels((0, col))[1].clone()));
        let texts = self.labels.keys().map(|&cell| self.text_of(cell));
        let widths = texts
            .chain(headings.last().cloned())
            .map(|it| it.chars().count());
        let width = widths.fold(1, usize::max);
        let padded = |text: String| format!(" {text:>width$}{gap}");

        let mut text = format!("   {}", String::from_iter(headings.into_iter().map(padded)));
        text.truncate(text.trim_end().len());
        for row in 0..rows {
            text += &format!("\n{:>3}", self.edge_labels((row, 0))[0].clone() + gap);
            text.extend((0..cols).map(|col| paint((row, col), padded(self.text_of((row, col))))));
        }
        text
    }

    fn text_of(&self, cell: Cell) -> String {
        let (label, mark) = (self.labels.get(&cell), self.marks.get(&cell));
        match (self.pieces.get(&cell), label, mark) {
            (Some(letter), ..) => letter.to_string(),
            (_, Some(label), _) => label.clone(),
            (.., Some(Mark::Reach)) => "*".to_owned(),
            (.., Some(Mark::Focus)) => "+".to_owned(),
            (.., Some(Mark::Danger)) => "!".to_owned(),
            (None, None, None) => ".".to_owned(),
        }
    }
}
