//! What the program prints. Each report ends with a newline, unless it is empty.

use piece_moves::designs::Design;
use piece_moves::notation::parse_square;
use piece_moves::{
    Kind, ParseError, Piece, Position, Side, draw_names, draw_position, draw_reach, moves,
};
use queens_board::{Picture, Square};

/// A piece among blockers, and where it can go.
pub struct Reach {
    pub piece: Piece,
    pub from: Square,
    pub blockers: Vec<Square>,
    /// In row-major order.
    pub reached: Vec<Square>,
}

impl Reach {
    /// The squares reached, one a line.
    pub fn list(&self) -> String {
        self.reached
            .iter()
            .map(|square| square.name() + "\n")
            .collect()
    }

    /// The board, with the moves marked.
    pub fn diagram(&self) -> String {
        let key = match self.blockers[..] {
            [] => "",
            _ if self.piece.kind == Kind::Pawn => {
                "An o is a blocker. This is the pawn's walk, without its captures.\n"
            }
            _ => "An x is a blocker that it reaches; an o is one that it does not.\n",
        };
        format!("{}\n\n{}\n{key}", self.picture().to_text(), self.summary())
    }

    pub fn svg(&self) -> String {
        self.picture().to_svg(&self.summary()) + "\n"
    }

    fn picture(&self) -> Picture {
        draw_reach(self.piece, self.from, &self.blockers, &self.reached)
    }

    /// One sentence, with no newline, to stand under a picture or in place of one.
    fn summary(&self) -> String {
        let reached = match self.reached.len() {
            0 => "no squares".to_owned(),
            1 => "1 square".to_owned(),
            count => format!("{count} squares"),
        };
        let Piece { side, kind } = self.piece;
        format!("{side}'s {kind} on {} reaches {reached}.", self.from.name())
    }
}

/// The position, and each design's verdict and looks for each side.
pub fn comparison(position: &Position) -> String {
    let mut text = draw_position(position).to_text() + "\n";
    for side in Side::ALL {
        text += &format!("\nDoes {side} attack {}?\n", side.opponent());
        for design in Design::ALL {
            let watched = design.watch(position, side);
            let verdict = if watched.result { "yes" } else { "no" };
            let looks = watched.looks.len();
            text += &format!("  {design:<16} {verdict:<4} looks: {looks:>3}\n");
        }
    }
    text
}

/// The names of the squares, and one piece to show what the program can do.
pub fn tour() -> Result<String, ParseError> {
    let piece = Piece {
        side: Side::White,
        kind: Kind::Amazon,
    };
    let from = parse_square("d4")?;
    let blockers = vec![parse_square("d6")?, parse_square("f2")?];
    let reached = moves(piece, from, &blockers);
    let amazon = Reach {
        piece,
        from,
        blockers,
        reached,
    };
    Ok(format!(
        "Every square has a name: its file, then its rank.\n\n{}\n\n\
         An amazon slides like a queen and leaps like a knight.\n\n{}\n\
         Try another piece: cargo run -p piece-moves -- knight a1\n",
        draw_names().to_text(),
        amazon.diagram()
    ))
}
