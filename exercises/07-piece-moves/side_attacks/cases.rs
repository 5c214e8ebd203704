//! The positions to try, with the fewest pieces first.

use exercise_kit::boards;
use exercise_kit::common::Piece;
use queens_board::Square;

use crate::scene::{Scene, aims, between, gaps};

/// For each side: two corners, a pawn's home and the middle.
const POSTS: [(bool, &str); 2] = [(true, "8,1 1,8 7,7 5,4"), (false, "1,1 8,8 2,2 4,5")];

pub fn all() -> Vec<Scene> {
    let squares = Vec::from_iter(Square::all());
    let homes = squares[..16].iter().chain(&squares[48..]);
    let letters = homes.zip("rnbqkbnrppppppppPPPPPPPPRNBQKBNR".chars());
    let opening = letters.map(|(&square, letter)| Piece { square, letter });
    let mut scenes = Vec::new();
    for (asks_white, posts) in POSTS {
        let ours = |square, kind| piece(square, kind, asks_white);
        let theirs = |square, kind| piece(square, kind, !asks_white);
        let mut lists = vec![Vec::new(), opening.clone().collect()];
        for kind in 0..6 {
            for from in boards::squares(posts) {
                lists.extend(round_a_post(ours(from, kind), &squares));
            }
            // The attacker stands on every square, and each kind meets each kind.
            for (index, &from) in squares.iter().enumerate().skip(kind % 2).step_by(2) {
                let own = ours(from, kind);
                let reached = Vec::from_iter(Square::all().filter(|&to| aims(own, ours(to, 0))));
                if let Some(&to) = reached.get(index % reached.len().max(1)) {
                    lists.push(vec![own, theirs(to, index / 2)]);
                    lists.extend(
                        (24..40)
                            .contains(&index)
                            .then(|| vec![own, ours(to, index / 2)]),
                    );
                }
            }
            // Only the very last of many pieces may have anything to capture.
            let pawns = squares[..40].iter().map(|&it| ours(it, 5));
            let last = [ours(squares[54], kind), theirs(squares[63], 4)];
            lists.push(pawns.chain(last).collect());
        }
        scenes.extend(lists.into_iter().map(|pieces| Scene { asks_white, pieces }));
    }
    scenes.sort_by_key(|scene| scene.pieces.len());
    scenes
}

/// The piece alone, against one enemy, and then with a third piece between them or elsewhere.
fn round_a_post(own: Piece, squares: &[Square]) -> Vec<Vec<Piece>> {
    let (from, is_white) = (own.square, own.is_white());
    let mut lists = vec![vec![own]];
    for (index, &to) in squares.iter().enumerate().filter(|&(_, &to)| to != from) {
        let enemy = piece(to, index + index / 8, !is_white);
        let ((rows, cols), is_attack) = (gaps(own, enemy), aims(own, enemy));
        if is_attack || rows.max(cols) <= 2 || (index + own.letter as usize).is_multiple_of(5) {
            lists.push(vec![own, enemy]);
        }
        let way = between(from, to);
        if is_attack && !way.is_empty() {
            let blocker = piece(way[index % way.len()], 5 - index % 3, is_white);
            lists.push(vec![own, enemy, blocker]);
        }
        // A piece next to a knight would block its leap, if anything could.
        let beside = from.offset(if to < from { -1 } else { 1 }, 0);
        let beside = beside.filter(|_| own.kind() == 'N' && rows > cols);
        let third = beside.unwrap_or(squares[(7 * index + 3) % 64]);
        if is_attack && third != from && third != to {
            let bystander = piece(third, 5, is_white == (index % 4 > 0));
            lists.push(vec![own, enemy, bystander]);
        }
    }
    lists
}

/// `kind` counts along [`Piece::LETTERS`], and starts again after the pawn.
fn piece(square: Square, kind: usize, is_white: bool) -> Piece {
    let letter = Piece::LETTERS[kind % 6 + if is_white { 0 } else { 6 }];
    Piece { square, letter }
}
