//! A line's margins: comments, prompts, labels and addresses, and a language's own spellings.

use percent_encoding::percent_decode_str;
use queens_board::SIZE;

use crate::shapes::{CELL_ERROR, Kind, NAMES_BOARD, NAMES_QUEEN, OPENING, Piece};
use crate::shapes::{counts_down, is_balanced, is_title};

/// What [`strip`] writes for a size and for MATLAB's quote, though nobody typed it.
pub const ADDED_WORDS: [&str; 2] = ["8x8", "transposed"];

patterns! {
    COMMENT = r"(^|\s)(#|%|//|<!--)" | r"//\s" | r"\B/\*[^/]*\*/\s*$"
        | r"\s(<-|←|--) [a-z][^(\[]*$"; // an arrow to a remark
    /// In `Solution #1: 15863724`, the `#` begins no comment.
    NUMBERED = r"^[\w ]*[a-z] #\d+:";
    PROMPT = r"^\s*[a-z]*(\(\w+\))?[:\d]*>+" // >>> or julia> or irb(main):001>
        | r"^\s*\.\.\.:? " | r"^(in|out) ?\[\d+\]:" // Python and IPython
        | r"^(\$\d+ =+>?|=>)" // an echoed result
        | r"^\[\S+\.rs:[\d:]+\]"; // dbg!
    /// A prompt with nothing typed at it.
    BARE_PROMPT = r"^(\.\.\.|\S*\$)\s*$";
    /// Like `>>> board[2][5] = 1`. What it did shows when the board is printed.
    pub ASSIGNMENT = r"^\w*>+ \w+(\[[\d, ]+\])+ *= *['\w]+\s*(#|$)";
    ADDRESS = r"://" | r"\w\.(org|com|net)/";
    PLACEMENT = r"\b[1-8pnbrqk]+(/[1-8pnbrqk]+){5,}";
    MARKER = r"^\s*[-*+•]\s" // a bullet
        | r#"^\s*(\(?\d+[.)]\s|"?\d+"?\s*:)"# // 1. or (1) or "1":
        | r"^\s*\w*\[\d+,?\]\s*[:=]?" // [1,] or board[0] =
        | r#"^\s*"?(row|rank|line|r)[ _]?\d"?(\s*[-.)|,;]\s|\s*[:=]|\s)"# // Row 1:
        | r"^[\s|]*Q\d\b\s*[:=,|]?"; // Q1:
    END_OF_NAME = r"=*=>|[:=]|<-|->|→| - " | r"^FEN " | r"^\W*(\w+ )?queen( \d+)?( is)?( at| on)? ";

    // The rest are spellings.
    EMPHASIS = r"\B\*{1,3}([\w(\[♕♛][^*]*)\*{1,3}" | r"`([^`]+)`" | r"\b_+([a-h][1-8])_+\b";
    /// `np.int64(3)`, `Some(Queen)`, `Cell::Empty` or `1.000e+00`.
    TYPED = r"\b(?:np\.(?:int|str|bool)\w*|Some)\((\w+|'.')\)" | r"\w+(?:::|\.)(queen|empty)\b"
        | r"(\d)\.0+e\+00";
    /// A size, which must not pass for a queen: `[8][8]`, `int[8] {` or `zeros((8, 8))`.
    DIMENSIONS = r"\[8\]\[8?\]" | r"\[8\]( \{)"
        | r"((?:size|shape|zeros|board)\W{1,4})8, ?8(\W*$|\))";
    /// A browser's console puts the length before a list: `(8) [`.
    LENGTH = r"(^|: )(?:Array)?\(\d+\) \[";
    /// An empty row, written `[false; 8]` or `[0] * 8`.
    REPEAT = r"^\s*\[(false|0|'\.')(; ?8\]|\] ?\* ?8),?\s*$";
    /// The `and` and the full stop in `f6 and d4.`
    SENTENCE = r"([a-h][1-8]|[)\]])(,? and |\.\s*$)";
    COLUMN_OF_ROW = r"^\s*row (\d) ?(?::|->) ?(\d)\s*$";
}

/// The line's asides and its label, and then what is left of it.
pub fn strip(line: Piece) -> Vec<Piece> {
    // In MATLAB and Julia, a lone quote after a matrix transposes it.
    if line.text.contains("]'") && line.text.matches('\'').count() == 1 {
        return strip(line.part(&line.text.replace('\'', " transposed")));
    }
    match line.kind {
        Kind::Row if line.cells.marks.len() > SIZE => return split_label(line),
        Kind::Row | Kind::Blank | Kind::Numbers => return vec![line],
        _ => {}
    }
    let start = comment_start(&line).unwrap_or(line.text.len());
    let (text, comment) = line.text.split_at(start);
    // A comment on a line of its own ends no board, unless it is the heading of the next.
    let is_comment = text.trim().is_empty() && !comment.is_empty();
    if is_comment || BARE_PROMPT.is_match(text) || ASSIGNMENT.is_match(text) {
        let is_aside = is_comment && !NAMES_BOARD.is_match(comment);
        let kind = if is_aside { Kind::Aside } else { Kind::Title };
        return vec![line.part_as(&line.text, kind)];
    }
    if ADDRESS.is_match(text) && line.kind != Kind::Fen {
        let address = percent_decode_str(text).decode_utf8_lossy();
        let fens = Vec::from_iter(PLACEMENT.find_iter(&address).map(|f| line.part(f.as_str())));
        if !fens.is_empty() {
            return [vec![line.part_as(&line.text, Kind::Label)], fens].concat();
        }
    }
    let prompt = PROMPT.find(text).map_or("", |prompt| prompt.as_str());
    let asides = [prompt, comment].map(|aside| line.part_as(aside, Kind::Aside));
    let rest = respell(line.part(&text[prompt.len()..]));
    asides.into_iter().chain(split_label(rest)).collect()
}

/// Where the line's comment begins. A `#` that might be a square or a label does not begin one.
fn comment_start(line: &Piece) -> Option<usize> {
    let text = line.text.as_str();
    let earliest = NUMBERED.find(text).map_or(0, |title| title.end());
    let is_unquoted = |&at: &usize| text[..at].matches('"').count().is_multiple_of(2);
    let starts = COMMENT.find_iter(text).map(|found| found.start());
    let starts = starts.filter(|&at| at >= earliest).take(3 * SIZE);
    let starts: Vec<usize> = starts.filter(is_unquoted).collect();
    let is_commented_out = text.trim().starts_with('#') && text.matches('#').count() == 1;
    // In a row of hashes, the comment is the one after the eighth square.
    let follows_row = |&&at: &&usize| {
        !text[at..].trim().starts_with("# #") && line.part(&text[..at]).kind == Kind::Row
    };
    match line.kind {
        _ if CELL_ERROR.is_match(text) => None,
        // A table may head its row labels with `#`, and backward labels must not go unseen.
        Kind::Heading(axis) if counts_down(axis) => None,
        Kind::Ragged if !is_commented_out => None,
        _ => starts.iter().find(follows_row).or(starts.first()).copied(),
    }
}

/// Rewrites what the forms do not read as something that they do.
fn respell(mut piece: Piece) -> Piece {
    for (old, new) in [
        (&EMPHASIS, "$1$2$3"),
        (&TYPED, "$1$2$3"),
        (&DIMENSIONS, "$2 8x8$1$3"),
        (&LENGTH, "$1["),
        (&REPEAT, "[$1,$1,$1,$1,$1,$1,$1,$1]"),
        (&SENTENCE, "$1 "),
        (&COLUMN_OF_ROW, "row $1, column $2"),
    ] {
        // Four stars are empty squares, not emphasis.
        let is_literal = matches!(piece.kind, Kind::Row | Kind::Fen) || piece.text.contains("****");
        if !is_literal && old.is_match(&piece.text) {
            piece = piece.part(&old.replace_all(&piece.text, new));
        }
    }
    piece
}

/// The piece's label, if it has one, and then the rest.
pub fn split_label(piece: Piece) -> Vec<Piece> {
    let text = piece.text.as_str();
    let marker = MARKER.find(text).map(|marker| marker.as_str());
    let names = END_OF_NAME.find_iter(text).map(|end| &text[..end.end()]);
    let is_name = |name: &&str| is_balanced(name) && is_title(name);
    let names: Vec<&str> = names.take(8).filter(is_name).collect();
    // The longest name comes first, since a type may follow a colon: `let board: Board =`.
    for label in marker.into_iter().chain(names.into_iter().rev()) {
        let rest = piece.part(text[label.len()..].trim_matches(' '));
        let (is_marker, label) = (Some(label) == marker, label.trim());
        let is_bullet = is_marker && !label.contains(char::is_alphabetic);
        let introduces = match (rest.kind, rest.words().len()) {
            // A row of nine dashes does not begin with a bullet.
            (Kind::Row, _) => label.len() > 1 || !label.contains(&rest.cells.marks[..]),
            _ if piece.has_marks() => false,
            (Kind::Blank | Kind::Rule, _) => false,
            (Kind::Numbers, 1) => rest.is_eight_numbers(),
            // `Score: 3, 6` is as likely a remark as a queen.
            (Kind::Numbers, 2) => is_marker || NAMES_QUEEN.is_match(label),
            (Kind::Title | Kind::Unknown, _) => is_bullet || rest.text.contains(OPENING),
            _ => true,
        };
        if introduces {
            return vec![piece.part_as(label, Kind::Label), rest];
        }
    }
    vec![piece]
}
