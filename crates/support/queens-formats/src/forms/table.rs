//! Tables of queens, under a header like `id,row,col`. Each row is cut down to its queen and blank
//! rows are dropped, so that the other forms see one plain list.

use super::cursor::Cursor;
use crate::shapes::{END_MARK, Kind, NAMES_BOARD, Piece, is_number, words};
use crate::{Result, unwrap::margins};

patterns! {
    AXIS = r"^(?:queen.?)?(row|r|column|col|c|file|rank|x|y)s?(?:.?(?:no|number|index))?( ?\(.*)?$";
    /// Brackets and names belong to a list.
    LIST = r"[\[({]\W*(\d|$)" | r"[:=]|\brow\b" | r"\b[a-h][1-8]\b";
    /// A heading and its cell, which say that the square has no queen.
    NO_QUEEN = r"^(piece|type|kind)=(\w+ )?(king|rook|bishop|knight|pawn|empty|none|[krbnp.])$"
        | r"(queen|occupied)=(false|no)$" | r"((has|is).?queen|occupied)=0$";
}
const AXES: [&str; 6] = ["row", "column", "file", "rank", "x", "y"];

pub struct Table {
    separator: char,
    headings: Vec<String>,
    /// The place and the name of each axis.
    axes: [(usize, &'static str); 2],
    has_gap: bool,
}

/// The line's pieces. It may open a table, carry one on or end it.
pub fn strip(cursor: &mut Cursor, line: Piece) -> Result<Vec<Piece>> {
    if let Some(title) = open(cursor, &line) {
        return Ok(vec![line.part(""), line.part_as(&title, Kind::Title)]);
    }
    let Some(table) = &mut cursor.table else {
        return Ok(margins::strip(line));
    };
    let (cells, width) = (cells(&line.text, table.separator), table.headings.len());
    if line.kind == Kind::Rule || cells.len() <= width.max(7) && cells.concat().is_empty() {
        table.has_gap = true;
        return Ok(Vec::new());
    }
    let mut pieces = margins::strip(line.clone());
    let (last, is_list) = (&pieces[pieces.len() - 1], LIST.is_match(&line.text));
    let is_pairs = last.kind == Kind::Numbers && last.words().len() > 1 && !last.is_eight_numbers();
    let ends = last.kind == Kind::Title && NAMES_BOARD.is_match(&last.text) && !is_list;
    let has_number = |&(at, _): &(usize, _)| cells.get(at).is_some_and(|cell| is_number(cell));
    let is_footer = table.has_gap && last.kind == Kind::Title && cells[0] == cells.concat();
    let fits = cells.len() == width || cells.len() < 8 && table.axes.iter().any(has_number);
    let is_plain = line.text.starts_with("# ") || width == 2 && (is_pairs || is_list);
    let is_remark = matches!(last.kind, Kind::Title | Kind::Aside) && !is_list;
    let has_cells = cells.len() > 1 && table.separator != ' ' || line.text.contains('"');
    let is_row = (fits || is_remark && has_cells) && !is_footer && !is_plain;
    if ends || line.words() == END_MARK || !(is_row || is_pairs || is_remark) {
        pieces.splice(..0, table.has_gap.then(|| line.part("")));
        cursor.table = None;
    } else if is_row {
        (pieces, table.has_gap) = (table.queen(&line, &cells)?, false);
    }
    Ok(pieces)
}

/// If the line is a header, opens its table and returns a title that names only the axes.
fn open(cursor: &mut Cursor, line: &Piece) -> Option<String> {
    let text = (line.kind == Kind::Title).then(|| line.text.trim_start_matches("# "))?;
    let separator = "\t|;,".chars().find(|&it| text.contains(it)).unwrap_or(' ');
    let headings = cells(text, separator);
    let named = (0..headings.len()).filter(|&at| !headings[at].is_empty());
    let (places, others): (Vec<_>, Vec<_>) = named.partition(|&at| AXIS.is_match(&headings[at]));
    // `row and column` is only a title.
    let is_header = |&[left, right]: &[usize; 2]| separator != ' ' || right == left + 1;
    let places = places.try_into().ok().filter(is_header)?;
    let name = |at: usize| AXIS.replace(&headings[at], "$1").to_lowercase();
    let axis = |at| Some((at, AXES.into_iter().find(|it| it.starts_with(&name(at)))?));
    let title = places.map(|at| AXIS.replace(&headings[at], "$1$2").into_owned());
    let axes = [axis(places[0])?, axis(places[1])?];
    for at in others {
        cursor.note(line, &format!("left aside the column {:.60}", headings[at]));
    }
    cursor.table = Some(Table {
        separator,
        headings,
        axes,
        has_gap: false,
    });
    Some(title.join(", "))
}

impl Table {
    /// The row as a pair, in the order of the headings, or as a named square.
    fn queen(&self, line: &Piece, cells: &[String]) -> Result<Vec<Piece>> {
        if line.text.matches('"').count() % 2 == 1 {
            return Err(line.has("a quote that is not closed; keep each cell on one line"));
        }
        let (mut values, source) = (Vec::new(), &line.line);
        for (at, axis) in self.axes {
            let cell = cells.get(at).map_or("", String::as_str);
            let lacks = |what| source.fault(cell, &format!(" has no {what} for its {axis}"));
            match words(cell)[..] {
                [file] if axis == "file" && !is_number(file) => values.insert(0, file),
                _ if axis == "file" => return Err(lacks("letter")),
                [number] if is_number(number) => values.push(number),
                _ => return Err(lacks("number")),
            }
        }
        let width = self.headings.len();
        let is_shifted = cells.len() < width && self.separator == ' ';
        if is_shifted || cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(line.has(&format!("{} cells under {width} headings", cells.len())));
        }
        let mut fields = self.headings.iter().zip(cells);
        if let Some((_, cell)) = fields.find(|(h, c)| NO_QUEEN.is_match(&format!("{h}={c}"))) {
            return Err(line.error_at(cell, "this is not a queen; list only queens"));
        }
        let gap = if is_number(values[0]) { " " } else { "" };
        Ok(vec![line.part(&values.join(gap))])
    }
}

/// The text between separators that are not in quotes.
fn cells(text: &str, separator: char) -> Vec<String> {
    let mut is_quoted = false;
    let cells = text.trim_matches(' ').split(|letter| {
        is_quoted ^= letter == '"';
        letter == separator && !is_quoted
    });
    let cells = cells.filter(|cell| separator != ' ' || !cell.is_empty());
    Vec::from_iter(cells.map(|cell| cell.trim_matches([' ', '"', '*', '`']).to_owned()))
}
