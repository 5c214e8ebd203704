//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::common::Piece;
use exercise_kit::{Check, Mistakes, boards, mistakes};
use queens_board::LineKind::{self, Column, Falling, Rising, Row};

use crate::scene::{PairTest, Scene, aims, gaps};

type Rule = fn(&Scene, Piece, Piece) -> bool;
type Aim = fn(Piece, Piece) -> bool;
type Verdict = fn(&Scene) -> bool;

/// Mistakes about whether `a` may capture `b`, when nothing is between them.
const SIDES: Mistakes<Rule> = mistakes![
    /// treats every piece as a queen with no side.
    const ONLY_QUEENS: Rule = |_, a, b| like('Q', a, b);
    /// lets a piece attack its friends. It can capture only an enemy.
    const ATTACKS_FRIENDS: Rule = |it, a, b| it.is_own(a) && aims(a, b);
    /// takes a friend of another kind for an enemy. Only the side makes an enemy.
    const COMPARES_WHOLE_PIECES: Rule =
        |it, a, b| it.is_own(a) && a.letter != b.letter && aims(a, b);
    /// counts attacks by the other side too. Only a piece of `side` may be the attacker.
    const EITHER_SIDE: Rule = |_, a, b| a.is_white() != b.is_white() && aims(a, b);
    /// knows the kinds, but not the sides. A piece of `side` must attack an enemy.
    const NO_SIDES: Rule = |_, a, b| aims(a, b);
    /// says whether `side` is attacked. The question is whether it attacks.
    const OTHER_SIDE: Rule = |it, a, b| !it.is_own(a) && it.is_own(b) && aims(a, b);
    /// answers for White, whichever side it is asked about.
    const ALWAYS_WHITE: Rule = |_, a, b| a.is_white() && !b.is_white() && aims(a, b);
    /// tries only the side's first piece, in row-major order. Every piece must be tried.
    const FIRST_PIECE_ONLY: Rule =
        |it, a, b| threatens(it, a, b) && !has(it, |c| it.is_own(c) && c.square < a.square);
    /// goes by the side's last piece alone, in row-major order. One attack by any piece is enough.
    const LAST_PIECE_ONLY: Rule =
        |it, a, b| threatens(it, a, b) && !has(it, |c| it.is_own(c) && c.square > a.square);
    /// compares each piece only with its neighbours in row-major order. Any two pieces may meet.
    const LIST_NEIGHBOURS_ONLY: Rule = |it, a, b| {
        let (first, last) = (a.square.min(b.square), a.square.max(b.square));
        threatens(it, a, b) && !has(it, |c| first < c.square && c.square < last)
    };
];

/// Mistakes about where a piece aims.
const AIMS: Mistakes<Aim> = mistakes![
    /// knows the sides, but still moves every piece as a queen.
    const MOVES_AS_A_QUEEN: Aim = |a, b| like('Q', a, b);
    /// never counts an attack on a king. Here a king can be attacked like any other piece.
    const KING_IS_IMMUNE: Aim = |a, b| aims(a, b) && b.kind() != 'K';
    /// finds only targets that come later in row-major order. Each pair must be tried both ways.
    const ONE_WAY: Aim = |a, b| aims(a, b) && a.square < b.square;
    /// never finds an attack by a queen, a rook or a bishop. That happens when a slide starts on
    /// the piece's own square, and meets itself.
    const MEETS_ITSELF: Aim = |a, b| aims(a, b) && !"QRB".contains(a.kind());
    /// stops a slide after six steps. From edge to edge takes seven steps.
    const SIX_STEPS: Aim = |a, b| aims(a, b) && steps(a, b) < 7;
    /// stops a slide after one step.
    const ONE_STEP: Aim = |a, b| aims(a, b) && (steps(a, b) == 1 || a.kind() == 'N');
    /// lets a king slide. A king attacks only its eight neighbours.
    const KING_SLIDES: Aim = |a, b| aims(a, b) || (a.kind() == 'K' && like('Q', a, b));
    /// swaps the rook and the bishop. A rook slides along its row and column.
    const ROOK_FOR_BISHOP: Aim = |a, b| aims(a, b) != ("RB".contains(a.kind()) && like('Q', a, b));
    /// has a pawn attack straight ahead. It attacks the two squares diagonally ahead.
    const PAWN_ATTACKS_AHEAD: Aim = |a, b| (a.kind() != 'P' && aims(a, b)) || pawn_walks(a, b);
    /// lets a pawn attack straight ahead too. It attacks only the two squares diagonally ahead.
    const PAWN_ATTACKS_AHEAD_TOO: Aim = |a, b| aims(a, b) || pawn_walks(a, b);
    /// has every pawn face up. Ahead is up for White, and down for Black.
    const PAWNS_FACE_UP: Aim = |a, b| like(a.kind(), a, b);
    /// has every pawn face down. Ahead is up for White, and down for Black.
    const PAWNS_FACE_DOWN: Aim = |a, b| like(a.letter.to_ascii_lowercase(), a, b);
    /// has the pawns face backwards. White faces row 0, so for White, ahead makes the row smaller.
    const PAWNS_FACE_BACKWARDS: Aim = |a, b| like(a.letter, b, a);
    /// lets a pawn attack backwards too. It attacks only the two squares diagonally ahead.
    const PAWNS_FACE_BOTH_WAYS: Aim = |a, b| aims(a, b) || like(a.letter, b, a);
    /// divides to get a diagonal's slope. Integer division rounds down, so 3 / 2 is 1.
    const ROUNDED_SLOPE: Aim = |a, b| {
        let (rows, cols) = gaps(a, b);
        aims(a, b) || ("QB".contains(a.kind()) && rows.checked_div(cols) == Some(1))
    };
];

const KINDS: [(char, &str, &[LineKind]); 6] = [
    ('Q', "queen", &LineKind::ALL),
    ('R', "rook", &[Row, Column]),
    ('B', "bishop", &[Falling, Rising]),
    ('K', "king", &LineKind::ALL),
    ('N', "knight", &[]),
    ('P', "pawn", &[Falling, Rising]),
];

pub fn of_attacks(mut check: Check<Scene, bool>) -> Check<Scene, bool> {
    for (kind, name, lines) in KINDS {
        let misses_it = move |it: &Scene| finds(it, &|a, _| a.kind() != kind);
        let owns_it = move |it: &Scene| has(it, |a| it.is_own(a) && a.kind() == kind);
        let attacks_it = move |it: &Scene| finds(it, &|_, b| b.kind() == kind);
        check = check
            .known(format!("never finds an attack by a {name}."), misses_it)
            .feature(format!("the side has a {name}"), owns_it)
            .feature(format!("a {name} can be captured"), attacks_it);
        for &line in lines {
            let is_seen = move |a: Piece, b: Piece| {
                a.kind() != kind || boards::shared_line(a.square, b.square) != Some(line)
            };
            let cause = format!("misses a {name}'s attacks along a {line}.");
            check = check.known(cause, move |it| finds(it, &is_seen));
        }
    }
    let check = check.mistakes(mistakes![
        /// slides through other pieces. A slide ends at the first piece that it meets, even a friend.
        const IGNORES_BLOCKERS: Verdict = |it| it.pair(&|a, b| threatens(it, a, b)).is_some();
    ]);
    check
        .complaint(|it, _, _| complain(it))
        .mistakes_by(SIDES, |rule, it| {
            it.pair(&|a, b| rule(it, a, b) && it.is_clear(a, b))
                .is_some()
        })
        .mistakes_by(AIMS, |aims, it| it.capture_by(&aims).is_some())
        .known("never finds an attack.", |_| false)
        .feature("there is an attack", |it| finds(it, &|_, _| true))
        .feature("there is no attack", |it| !finds(it, &|_, _| true))
        .feature("`side` is White", |it| it.asks_white)
        .feature("`side` is Black", |it| !it.asks_white)
        .feature("there are more than two pieces", |it| it.pieces.len() > 2)
        .feature("the side has several pieces", |it| {
            it.pair(&|a, b| it.is_own(a) && it.is_own(b)).is_some()
        })
        .feature("a neighbour can be captured", |it| {
            finds(it, &|a, b| steps(a, b) == 1)
        })
        .feature("a piece is on the edge", |it| {
            has(it, |a| a.square.row() % 7 == 0 || a.square.col() % 7 == 0)
        })
}

fn complain(scene: &Scene) -> String {
    let Some((a, b)) = scene.capture_by(&aims) else {
        return "Your `attacks` finds an attack where there is none.".to_owned();
    };
    let name = |piece: Piece| KINDS.iter().find(|it| it.0 == piece.kind()).unwrap().1;
    let [a, b] = [a, b].map(|it| format!("the {} on {}", name(it), it.square.name()));
    format!("Your `attacks` misses an attack: {a} can capture {b}.")
}

fn has(scene: &Scene, test: impl Fn(Piece) -> bool) -> bool {
    scene.pieces.iter().copied().any(test)
}

/// Is there a true attack that passes this test?
fn finds(scene: &Scene, test: PairTest) -> bool {
    scene.capture_by(&|a, b| aims(a, b) && test(a, b)).is_some()
}

/// Would `a` aim at `b`, if it had this letter?
fn like(letter: char, a: Piece, b: Piece) -> bool {
    aims(Piece { letter, ..a }, b)
}

fn threatens(scene: &Scene, a: Piece, b: Piece) -> bool {
    scene.is_own(a) && !scene.is_own(b) && aims(a, b)
}

fn steps(a: Piece, b: Piece) -> usize {
    gaps(a, b).0.max(gaps(a, b).1)
}

fn pawn_walks(a: Piece, b: Piece) -> bool {
    a.kind() == 'P' && a.square.offset(if a.is_white() { -1 } else { 1 }, 0) == Some(b.square)
}
