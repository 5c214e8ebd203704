//! Queens in the top rows, and their masks.

use exercise_kit::show;
use queens_board::{SIZE, Square};

/// Safe queens from the top down, with a row still to fill.
pub type Top = Vec<Square>;
pub type Masks = [u8; 3];

pub const NAMES: [&str; 3] = ["empty_cols", "falling", "rising"];

/// All with up to two queens, and a sample of the rest, shortest first.
pub fn all() -> Vec<Top> {
    let mut levels: Vec<Vec<Top>> = vec![vec![Vec::new()]];
    for (row, spacing) in [1, 1, 3, 3, 1, 1, 1].into_iter().enumerate() {
        let longer = levels[row].iter().flat_map(|top| {
            let free = free_under(top);
            let cols = (0..SIZE).filter(move |&col| free & bit(col) != 0);
            let queens = cols.filter_map(|col| Square::new(row, col));
            queens.map(|queen| [&top[..], &[queen]].concat())
        });
        levels.push(longer.step_by(spacing).collect());
    }
    levels.concat()
}

/// Why these typed queens are not a [`Top`].
pub fn fault(queens: &[Square]) -> Option<String> {
    if queens.len() >= SIZE {
        return Some("give at most 7 queens, so that a row is left".to_owned());
    }
    queens.iter().enumerate().find_map(|(row, queen)| {
        let number = row + 1;
        if queen.row() != row {
            return Some(format!(
                "the next queen belongs in row {number}, not on {queen}"
            ));
        }
        let is_attacked = free_under(&queens[..row]) & bit(queen.col()) == 0;
        is_attacked.then(|| format!("{queen} is attacked by an earlier queen"))
    })
}

/// The right masks, found queen by queen.
pub fn masks_under(queens: &[Square]) -> Masks {
    let seen = |slope: isize| {
        let down = |it: &Square| (queens.len() - it.row()) as isize;
        let squares = queens
            .iter()
            .filter_map(|it| it.offset(0, slope * down(it)));
        squares.fold(0, |mask, square| mask | bit(square.col()))
    };
    [!seen(0), seen(1), seen(-1)]
}

pub fn free_under(queens: &[Square]) -> u8 {
    let [empty, falling, rising] = masks_under(queens);
    empty - (empty & (falling | rising))
}

/// The masks of the last queen's row, and her bit.
pub fn last_move(queens: &[Square]) -> (Masks, u8) {
    let last = queens.len() - 1;
    (masks_under(&queens[..last]), bit(queens[last].col()))
}

fn bit(col: usize) -> u8 {
    0b1000_0000 >> col
}

/// The queens, a call, and the masks of the row with this index.
pub fn draw(queens: &[Square], call: &str, row: usize) -> String {
    let masks = draw_masks(&masks_under(&queens[..row]));
    let caption = format!("{call}\n  Row {} is\n{masks}", row + 1);
    show::captioned(&show::queens(queens), &caption)
}

pub fn draw_masks(masks: &Masks) -> String {
    let line = |index: usize| format!("  {:11}{:08b}", NAMES[index], masks[index]);
    [0, 1, 2].map(line).join("\n")
}
