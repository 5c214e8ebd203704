//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::boards::sorted;
use exercise_kit::common::Mover;
use exercise_kit::{Check, Mistakes, mistakes};
use queens_board::{Direction, LineKind, Square};

use crate::rules::*;

type Slide = fn(&Mover, Direction) -> Moves;
type Amazon = fn(&Mover) -> Moves;
type King = fn(&Square) -> Moves;
type Diagonal = fn(Square, Square) -> bool;

const SLIDES: Mistakes<Slide> = mistakes![
    /// starts each slide on the piece's own square. Staying in place is not a move.
    const STARTS_ON_ITS_OWN_SQUARE: Slide = |it, way| [vec![it.from], slide(it, way)].concat();
    /// takes only one step each way. A slide goes on to a blocker or the edge.
    const ONE_STEP: Slide = |it, way| Vec::from_iter(it.from.step(way));
    /// stops after six steps. A slide can be seven steps long.
    const SIX_STEPS: Slide = |it, way| slide(it, way).into_iter().take(6).collect();
    /// goes through every blocker. A slide ends at the first that it meets.
    const IGNORES_BLOCKERS: Slide = |it, way| it.from.ray(way).collect();
    /// stops at the first blocker in the list, and goes through the others.
    const FIRST_BLOCKER_ONLY: Slide = |it, way| {
        let first = it.blockers.get(..1).unwrap_or_default();
        slide(&Mover::new(it.from, first), way)
    };
    /// stops in front of a blocker. A blocker's own square counts as reached.
    const STOPS_SHORT: Slide = |it, way| only(slide(it, way), |to| !it.blockers.contains(to));
    /// leaves out a blocker's square and slides on. That square counts as reached, and the slide
    /// ends there.
    const JUMPS: Slide = |it, way| only(it.from.ray(way).collect(), |to| !it.blockers.contains(to));
];

/// Tests for a diagonal that also accept squares on none.
const DIAGONALS: Mistakes<Diagonal> = mistakes![
    /// compares the absolute value of `row - col`. That merges a diagonal with its reflection.
    const ABSOLUTE_VALUE: Diagonal = |a, b| a.row().abs_diff(a.col()) == b.row().abs_diff(b.col());
    /// divides to get a slope. Integer division rounds down, so 3 / 2 is 1.
    const ROUNDED_SLOPE: Diagonal = |a, b| {
        let rows = a.row().abs_diff(b.row());
        rows.checked_div(a.col().abs_diff(b.col())) == Some(1)
    };
    /// takes flat indexes a multiple of 7 or 9 apart for a diagonal. Such steps wrap round the edge.
    const FLAT_MULTIPLES: Diagonal = |a, b| {
        let gap = (8 * a.row() + a.col()).abs_diff(8 * b.row() + b.col());
        gap.is_multiple_of(7) || gap.is_multiple_of(9)
    };
];

pub fn of_a_slider(mut check: Check<Mover, Moves>, piece: Slider) -> Check<Mover, Moves> {
    let without = move |it: &Mover, is_skipped: &dyn Fn(Direction) -> bool| {
        piece.moves(it, |it, way| only(slide(it, way), |_| !is_skipped(way)))
    };
    let ends_every_slide = move |it: &Mover| {
        let is_blocked = |&way: &Direction| it.from.ray(way).any(|to| it.blockers.contains(&to));
        let mut parts = piece.ways.split_inclusive(is_blocked);
        Slider::new(piece.letter, parts.next().unwrap_or_default()).moves(it, slide)
    };
    let has_blocker = |it: &Mover, among: Moves| among.iter().any(|to| it.blockers.contains(to));
    let cause = "stops altogether at a blocker. A blocker ends only its own slide.";
    check = check
        .mistakes_by(SLIDES, move |slide, it| piece.moves(it, slide))
        .known(cause, ends_every_slide)
        .feature("there is a blocker", |it| !it.blockers.is_empty())
        .feature("there are several blockers", |it| it.blockers.len() > 1)
        .feature("a blocker is next to the piece", move |it| {
            has_blocker(it, neighbours(it.from))
        })
        .feature("the piece is on the edge", |it| {
            neighbours(it.from).len() < 8
        })
        .feature("a blocker is a knight's leap away", move |it| {
            has_blocker(it, leaps(it.from))
        });
    for &way in piece.ways {
        let skips = move |it: &Mover| without(it, &|other| other == way);
        let has_room = move |it: &Mover| it.from.step(way).is_some();
        let is_blocked = move |it: &Mover| has_blocker(it, slide(it, way));
        check = check
            .known(format!("never slides {way}."), skips)
            .feature(format!("there is a square to the {way}"), has_room)
            .feature(format!("a blocker is to the {way}"), is_blocked);
    }
    for line in LineKind::ALL {
        if piece.ways.iter().any(|way| way.line_kind() == line) {
            let skips = move |it: &Mover| without(it, &|way| way.line_kind() == line);
            check = check.known(format!("never slides along its {line}."), skips);
        }
    }
    for (other, name) in [(ROOK, "rook"), (BISHOP, "bishop"), (QUEEN, "queen")] {
        if other.ways != piece.ways {
            let moves = move |it: &Mover| Slider::new(piece.letter, other.ways).moves(it, slide);
            check = check.known(format!("slides in a {name}'s directions."), moves);
        }
    }
    match piece.letter {
        'B' => check.mistakes_by(DIAGONALS, bishop_with),
        'A' => of_amazon(check),
        _ => check,
    }
}

/// A bishop's moves, and the other squares that this test accepts and no blocker hides.
fn bishop_with(is_diagonal: fn(Square, Square) -> bool, it: &Mover) -> Moves {
    let straight = ROOK.moves(it, slide);
    let is_open = |to| straight.contains(&to) || it.from.direction_to(to).is_none();
    let extra =
        Square::all().filter(|&to| to != it.from && is_diagonal(it.from, to) && is_open(to));
    sorted(extra.chain(BISHOP.moves(it, slide)))
}

fn of_amazon(mut check: Check<Mover, Moves>) -> Check<Mover, Moves> {
    let leaps_tried = (-2..=2_isize).flat_map(|down| (-2..=2).map(move |across| (down, across)));
    for (down, across) in leaps_tried.filter(|(down, across)| (down * across).abs() == 2) {
        let cause = format!("is missing the leap ({down}, {across}), as `offset` takes it.");
        check = check.known(cause, move |it| {
            let lost = it.from.offset(down, across);
            only(AMAZON.moves(it, slide), |&to| Some(to) != lost)
        });
    }
    check.mistakes(mistakes![
        /// never leaps. An amazon has a knight's moves too.
        const NEVER_LEAPS: Amazon = |it| QUEEN.moves(it, slide);
        /// never slides. An amazon has a queen's moves too.
        const NEVER_SLIDES: Amazon = |it| leaps(it.from);
        /// will not leap onto a blocker. Nothing blocks a leap, and the square counts as reached.
        const LEAPS_ARE_BLOCKED: Amazon = |it| {
            let open = only(leaps(it.from), |to| !it.blockers.contains(to));
            sorted([open, QUEEN.moves(it, slide)].concat())
        };
    ])
}

pub fn of_king(mut check: Check<Square, Moves>) -> Check<Square, Moves> {
    for way in Direction::ALL {
        let skips = move |&from: &Square| only(neighbours(from), |&to| from.step(way) != Some(to));
        check = check.known(format!("never steps {way}."), skips);
    }
    for index in [0, 7] {
        let is_seen = move |to: &Square| to.row() != index && to.col() != index;
        let cause = format!("takes index {index} to be off the board.");
        check = check.known(cause, move |&from| only(neighbours(from), is_seen));
    }
    let check = check.mistakes(mistakes![
        /// lists the king's own square too. Staying in place is not a move.
        const OWN_SQUARE: King = |&from| sorted([neighbours(from), vec![from]].concat());
        /// slides like a queen. A king takes one step.
        const SLIDES: King = |from| sorted(from.reach());
        /// never steps diagonally.
        const STRAIGHT_ONLY: King =
            |&from| only(neighbours(from), |to| to.is_dark() != from.is_dark());
        /// steps only diagonally.
        const DIAGONAL_ONLY: King =
            |&from| only(neighbours(from), |to| to.is_dark() == from.is_dark());
        /// unwraps every step. `step` gives `None` for one that leaves the board, and that step
        /// should be skipped.
        const UNWRAPS: King = |from| sorted(Direction::ALL.map(|way| from.step(way).unwrap()));
        /// stops at the first step that leaves the board. The later directions must still be tried.
        const STOPS_AT_THE_EDGE: King =
            |from| sorted(Direction::ALL.iter().map_while(|&way| from.step(way)));
    ]);
    check
        .feature("the king is on the edge", |&it| neighbours(it).len() < 8)
        .feature("the king is in row 1 or column 1", |it| {
            it.row().min(it.col()) == 0
        })
        .feature("the king is in row 8 or column 8", |it| {
            it.row().max(it.col()) == 7
        })
}

fn only(moves: Moves, is_kept: impl Fn(&Square) -> bool) -> Moves {
    moves.into_iter().filter(is_kept).collect()
}
