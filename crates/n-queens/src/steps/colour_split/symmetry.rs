//! Which splits to count, and how much each one weighs.
//!
//! # The argument
//!
//! The board's eight symmetries give eight images of a split, here called *views*. Each is a split with
//! just as many solutions, so it is enough to count one of them. Give every split a *score*, and
//! count a split only if none of its views scores higher.
//!
//! Suppose that a split has `d` different views, so that each turns up `8 / d` times among the
//! eight, and that `ties` of the eight share the top score. Then `ties * d / 8` different splits
//! get counted, and they must stand for `d`. So each weighs `8 / ties`.
//!
//! That holds for any score. Counting in [`THIRDS`] does not: it is exact only if five or seven
//! views never tie, so a new score must pass the test of that.
//!
//! # The scores
//!
//! These two let each set of lines be judged by itself, outside the inner loops.
//!
//! On an **odd** board a flip keeps even lines even and light squares light. The score is the rank
//! of the even rows, and then that of the even columns. The views reverse either set, or swap the
//! two. Odd lines play no part.
//!
//! On an **even** board the score is the rank of the even rows alone. A half turn makes odd lines
//! even and reverses them, and a flip along the diagonal makes columns rows. So four views put
//! each of the split's four sets in the place of the even rows. The other four add a flip from left
//! to right, which swaps the colours, and so turns that set into its [`others`](LineSet::others).

use std::cmp::{Ordering, Reverse};

use super::lines::{LineSet, Parity};
use crate::Size;

/// How many views a split has, counting repeats.
pub const VIEWS: usize = 8;

/// With these scores, ties number 1, 2, 3, 4 or 8, so every weight is a whole number of thirds.
pub const THIRDS: u64 = 3;

// ANCHOR: weight
/// What a split weighs, in thirds, when this many of its views share the top score.
pub fn weight(ties: usize) -> u64 {
    VIEWS as u64 * THIRDS / ties as u64
}
// ANCHOR_END: weight

/// An order for sets of lines. Any order gives the right count. This one favours few light queens,
/// and keeps together the sets that have about as many placements, so that lanes need less padding.
type Rank = (Reverse<usize>, Reverse<usize>, LineSet);

fn rank(set: LineSet) -> Rank {
    (Reverse(set.len()), Reverse(set.spread()), set)
}

/// A set of the light queens' lines, with the ranks that it can bring to the even rows of a view.
#[derive(Clone, Copy, Debug)]
pub struct Contender {
    is_odd_board: bool,
    own: Rank,
    /// Its rank in the mirror image: reversed on an odd board, and the `others` on an even one.
    mirrored: Rank,
}

impl Contender {
    pub fn new(lines: LineSet) -> Self {
        let is_odd_board = lines.size().is_odd();
        let (own, mirrored) = match (is_odd_board, lines.parity()) {
            (true, _) => (lines, lines.flipped()),
            (false, Parity::Even) => (lines, lines.others()),
            (false, Parity::Odd) => (lines.flipped(), lines.flipped().others()),
        };
        Self {
            is_odd_board,
            own: rank(own),
            mirrored: rank(mirrored),
        }
    }

    /// If every set is this one, all eight views tie. So each split is counted, and weighs 1.
    pub fn always_tied(size: Size) -> Self {
        let any = rank(LineSet::none(size));
        Self {
            is_odd_board: size.is_odd(),
            own: any,
            mirrored: any,
        }
    }

    /// Sorting by this puts the odd lines that pass before those that fail, whatever the even rows.
    pub fn sort_key(&self) -> Rank {
        self.own.max(self.mirrored)
    }

    /// With `self` as the even rows, judges the views that depend on the even lines alone.
    /// The split itself is one of these. Returns the ties, or `None` if a view scores higher.
    pub fn with_even_cols(&self, cols: &Self) -> Option<usize> {
        if self.is_odd_board {
            let own = (&self.own, &cols.own);
            let flips = [
                own,
                (&self.mirrored, &cols.own),
                (&self.own, &cols.mirrored),
                (&self.mirrored, &cols.mirrored),
            ];
            Some(ties(own, flips)? + ties(own, flips.map(|(rows, cols)| (cols, rows)))?)
        } else {
            ties(self.own, [self.own, self.mirrored, cols.own, cols.mirrored])
        }
    }

    /// Likewise for the views that depend on the odd rows, or on the odd columns.
    pub fn with_odd_lines(&self, lines: &Self) -> Option<usize> {
        if self.is_odd_board {
            Some(0)
        } else {
            ties(self.own, [lines.own, lines.mirrored])
        }
    }
}

/// How many views have the split's own score, or `None` if one has a higher.
fn ties<Score: Ord>(own: Score, views: impl IntoIterator<Item = Score>) -> Option<usize> {
    views
        .into_iter()
        .map(|view| match view.cmp(&own) {
            Ordering::Less => Some(0),
            Ordering::Equal => Some(1),
            Ordering::Greater => None,
        })
        .sum()
}
