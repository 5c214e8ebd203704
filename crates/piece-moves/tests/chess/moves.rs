use fastrand::Rng;
use piece_moves::{Kind, Piece, Side, mistakes, moves, steps};
use queens_board::Square;
use rstest::rstest;

use crate::oracle;

fn white(kind: Kind) -> Piece {
    let side = Side::White;
    Piece { side, kind }
}

/// The empty board, then boards from nearly empty to nearly full.
fn blocker_sets() -> Vec<Vec<Square>> {
    let mut rng = Rng::with_seed(7);
    (0..64)
        .step_by(2)
        .map(|count| rng.choose_multiple(Square::all(), count))
        .collect()
}

#[rstest]
fn every_piece_moves_as_in_cozy_chess(#[values(Side::White, Side::Black)] side: Side) {
    for blockers in blocker_sets() {
        for piece in Kind::ALL.map(|kind| Piece { side, kind }) {
            for from in Square::all() {
                assert_eq!(
                    moves(piece, from, &blockers),
                    oracle::moves(piece, from, &blockers),
                    "{piece:?} on {from} among {blockers:?}"
                );
            }
        }
    }
}

#[rstest]
#[case(Kind::King, 420)]
#[case(Kind::Queen, 1456)]
#[case(Kind::Rook, 896)]
#[case(Kind::Bishop, 560)]
#[case(Kind::Knight, 336)]
#[case(Kind::Amazon, 1456 + 336)]
#[case(Kind::Pawn, 56 + 8)]
fn moves_over_the_empty_board_add_up(#[case] kind: Kind, #[case] total: usize) {
    let counts = Square::all().map(|from| moves(white(kind), from, &[]).len());
    assert_eq!(counts.sum::<usize>(), total);
}

#[test]
fn the_early_steps_agree_with_the_last() {
    for blockers in blocker_sets() {
        for from in Square::all() {
            for (kind, mut squares) in [
                (Kind::Knight, steps::leaps::knight(from)),
                (Kind::Knight, steps::leaps::knight_mirrored(from)),
                (Kind::Rook, steps::slides::rook(from, &blockers)),
                (Kind::Bishop, steps::slides::bishop(from, &blockers)),
                (Kind::Queen, steps::slides::queen(from, &blockers)),
            ] {
                squares.sort();
                assert_eq!(squares, moves(white(kind), from, &blockers), "{kind}");
            }
        }
    }
}

#[test]
fn step_2_moves_the_king_and_the_amazon_too() {
    for blockers in blocker_sets() {
        for from in Square::all() {
            for piece in [white(Kind::King), white(Kind::Amazon)] {
                let mut squares = (steps::STEPS[1].moves)(piece, from, &blockers).unwrap();
                squares.sort();
                assert_eq!(squares, moves(piece, from, &blockers));
            }
        }
    }
}

#[test]
fn the_flat_knight_wraps_round_the_edge() {
    assert_eq!(mistakes::flat_knight(0), [6, 10, 15, 17]);
}

#[test]
fn the_lenient_knight_leaps_in_from_off_the_board() {
    let landings = mistakes::lenient_knight(8, 0).unwrap();
    assert_eq!(format!("{landings:?}"), "[[7,2], [8,3]]");
    assert_eq!(mistakes::lenient_knight(9, 0), None);
}
