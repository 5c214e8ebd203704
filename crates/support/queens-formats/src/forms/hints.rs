//! What skipped words say about a board. Plain words are obeyed, and doubtful ones refuse it.

use regex_lite::Regex;

use crate::shapes::{Kind, Piece, tokens};
use crate::{Form, Result, unwrap::margins::ASSIGNMENT};

patterns! {
    /// A title of two fields, each of a word or two.
    HEADER = r"^[\s|,;]*[^\s,;|(=]+( [a-z]+)?( *[,;|\t] *|  +)[^\s,;|]+( [a-z]+)?[\s|,;]*$";

    // The rest are matched against bare words, with a space round each and `col` for `column`.
    pub FROM_0 = " (0|zero) ?(based|index|origin)" | " (rows?|cols?|numbered|from) 0 (to )?7 "
        | r" (from|base|origin|(start|begin)\w* (at|with)) (0|zero) $";
    pub FROM_1 = " (1|one) ?(based|index|origin)" | " (rows?|cols?|numbered|from) 1 (to )?8 "
        | r" (from|base|origin|(start|begin)\w* (at|with)) (1|one) $";
    pub COLUMN_FIRST = " cols? (then )?rows? " | " cols? first " | " c r ";
    pub ROW_FIRST = " rows? .*col" | " rows? first " | " r c ";
    pub ENDS_WITH_AXES = " (rows? cols?|cols? rows?) $";
    /// Words that keep any of those from being plain.
    NEGATION = " (not|non|false|never|convert|converted|was|were|isn|aren|after|second|last) ";
    ANY_BASE = " (zero|nought|indices|indexed|indexes|indexing|offsets?|argwhere|nonzero) "
        | " (0|1|zero|one) ?(based|index|origin)" | " 0 (to |through )?[078] "
        | " (rows?|cols?|from|at|with|is|base|origin) 0 " | " square new ";
    ANY_ORDER = " cols? .*(rows?|first|before) " | " (first|after) .*col" | " c r ";
    /// Axes that may be either way round, or another list that may be half of these pairs.
    OTHER_AXES = " (x (and )?y|y (and )?x|j i|files? ranks?|ranks? files?) "
        | " (across|horizontal|swapped) " | r"^ (cols?|xs|ys|(new )?point) (\d )?$"
        | " row [2-8] .*col" | r" row \d .*col [2-8] "; // a queen in a sentence
    /// The board is not as it is drawn.
    TURNED = "transpos| flip| rot90| rotated|mirror|upside|revers|col major" | r"^ col \d $| t $"
        | " black (s )?(side|view|persp|at the bottom)" | " (from|as) black "
        | " from the bottom | bottom (up|to|row first) " | " [01] (is |at )*(the )?bottom "
        | " (0|false) (is |means |marks |for )?(a )?queen " | " (row [78]|rank 1) .*(first|top) ";
    /// R, Julia and Fortran fill these a column at a time.
    FILLS_COLUMNS = r"^ (\w+ )?(matrix|reshape|cbind|hcat) $" | " board (x y|col row) ";
    /// Eight numbers may be the row of each column's queen.
    LISTS_ROWS = " rows? .*(each|per|by|every|of|for) col" | " by col" | r"^ (\w+ )?rows? (8 )?$";
}

/// Keeps memory flat when every board repeats its title.
const MOST_KEPT: usize = 4;
const COLUMNS: &str = "columns-from-0 or --from columns-from-1";
const PAIRS: &str = "pairs (row, column, from 1), --from pairs-from-0, \
    --from pairs-column-first or --from pairs-column-first-from-0";

#[derive(Default)]
pub struct Hints(Vec<Hint>);

struct Hint {
    piece: Piece,
    words: String,
    /// It is not denied, nor left over from an earlier board.
    is_plain: bool,
}

impl Hints {
    pub fn hear(&mut self, piece: Piece) {
        let words = Vec::from_iter(tokens(&piece.text)).join(" ").to_lowercase();
        self.0.push(Hint {
            is_plain: !NEGATION.is_match(&format!(" {words} ")),
            words: format!(" {words} ").replace("column", "col"),
            piece,
        });
    }

    /// Words that made a board unusual may hold for later ones too, and so leave those in doubt.
    pub fn end_board(&mut self, form: Form) {
        let is_unusual = |h: &Hint| FROM_0.is_match(&h.words) || COLUMN_FIRST.is_match(&h.words);
        self.0.retain(|h| form != Form::Pairs && is_unusual(h));
        self.0.truncate(MOST_KEPT);
        self.0.iter_mut().for_each(|hint| hint.is_plain = false);
    }

    fn find(&self, test: impl Fn(&Hint) -> bool) -> Option<&Piece> {
        self.0.iter().find(|hint| test(hint)).map(|h| &h.piece)
    }

    /// The text that plainly says this.
    pub fn says(&self, pattern: &Regex) -> Option<&Piece> {
        self.find(|hint| hint.is_plain && pattern.is_match(&hint.words))
    }

    /// The text that plainly goes against this form of pairs.
    pub fn contradiction(&self, form: Form) -> Option<&Piece> {
        let other_base = [&FROM_1, &FROM_0][form.base()];
        let other_order = [&COLUMN_FIRST, &ROW_FIRST][usize::from(form.is_column_first())];
        self.says(other_base).or(self.says(other_order))
    }

    /// Refuses a form that the words leave in doubt. They are `above` the board, or else after it.
    pub fn check(&self, form: Form, above: bool) -> Result<()> {
        let mentions = |pattern: &Regex| self.find(|hint| pattern.is_match(&hint.words));
        if let Some(late) = self.find(|hint| !above && ASSIGNMENT.is_match(&hint.piece.text)) {
            return Err(late.error("this may change the board above it; print the board again"));
        }
        let (doubt, flag) = match form.family() {
            Form::Diagram => (mentions(&FILLS_COLUMNS), "diagram"),
            Form::ColumnsFrom1 => (mentions(&LISTS_ROWS), COLUMNS),
            Form::Pairs => {
                let says_base = form.base() == 0 || self.says(&FROM_1).is_some();
                let says_order = form.is_column_first() || self.says(&ROW_FIRST).is_some();
                let is_header = |p: &Piece| p.kind == Kind::Title && HEADER.is_match(&p.text);
                let header = self.find(|hint| above && is_header(&hint.piece));
                let order = mentions(&ANY_ORDER).or(header).filter(|_| !says_order);
                let base = mentions(&ANY_BASE).filter(|_| !says_base);
                let doubt = base.or(order).or(mentions(&OTHER_AXES));
                (self.contradiction(form).or(doubt), PAIRS)
            }
            _ => return Ok(()),
        };
        let cause = "this may change how the board is read; with the top row first, say --from";
        let refuse = |piece: &Piece| Err(piece.error(&format!("{cause} {flag}")));
        doubt.or(mentions(&TURNED)).map_or(Ok(()), refuse)
    }
}
