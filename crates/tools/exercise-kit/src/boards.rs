//! Ready-made inputs, smallest first, and the truth about them.

use queens_board::{Attack, Board, LineKind, SIZE, Square};

use crate::columns;

/// All 2,016 pairs of different squares, each in row-major order.
pub fn pairs() -> Vec<(Square, Square)> {
    let later = |first| Square::all().filter(move |&second| first < second);
    Vec::from_iter(Square::all().flat_map(|first| later(first).map(move |second| (first, second))))
}

/// The empty board, the 64 with one queen, one pair in `every` so many, and each that `matters`.
pub fn up_to_two_queens(every: usize, matters: fn(Square, Square) -> bool) -> Vec<Board> {
    let mut boards = vec![Board::empty()];
    boards.extend(Square::all().map(|queen| Board::from_iter([queen])));
    let pairs = pairs().into_iter().enumerate();
    let kept = pairs.filter(|&(index, (a, b))| index % every == 0 || matters(a, b));
    boards.extend(kept.map(|(_, (a, b))| Board::from_iter([a, b])));
    boards
}

/// Boards with three queens or more, up to a full board, safe and unsafe. Always the same ones.
pub fn crowded() -> Vec<Board> {
    let mut random = fastrand::Rng::with_seed(1848);
    let mut squares: Vec<Square> = Square::all().collect();
    let mut lists = Vec::new();
    for mut queens in solutions() {
        lists.push(queens.clone());
        random.shuffle(&mut queens);
        queens.truncate(random.usize(3..SIZE));
        lists.push(queens.clone());
        // One more queen on a safe board often makes a single attack, which is easy to miss.
        random.shuffle(&mut squares);
        queens.extend(squares.iter().find(|square| !queens.contains(square)));
        lists.push(queens);
        lists.push(squares[..random.usize(3..=12)].to_vec());
    }
    // Three in a line, of each kind: the middle queen shields the outer two.
    for (first, second) in pairs().into_iter().step_by(13) {
        let third = first.direction_to(second).and_then(|way| second.step(way));
        lists.extend(third.map(|third| vec![first, second, third]));
    }
    lists.push(squares);
    lists.sort_by_key(Vec::len);
    lists.into_iter().map(Board::from_iter).collect()
}

/// A few hundred boards, for a function that costs more or cares less about pairs.
/// It has the empty board, the full one, and every board with one queen.
pub fn sample() -> Vec<Board> {
    sample_with(|_, _| false)
}

/// The [`sample`], with every pair of queens that `matters`.
pub fn sample_with(matters: fn(Square, Square) -> bool) -> Vec<Board> {
    let mut boards = up_to_two_queens(13, matters);
    boards.extend(crowded().into_iter().rev().step_by(5).rev());
    boards
}

/// Lists of different squares in no special order, from the empty list to the full board.
pub fn lists() -> Vec<Vec<Square>> {
    shuffled(&[up_to_two_queens(1, |_, _| true), crowded()].concat())
}

/// The queens of each board, in no special order.
pub fn shuffled(boards: &[Board]) -> Vec<Vec<Square>> {
    let mut random = fastrand::Rng::with_seed(1850);
    let mut lists: Vec<Vec<Square>> = boards.iter().map(queens).collect();
    lists.iter_mut().for_each(|list| random.shuffle(list));
    lists
}

/// The 92 ways to place eight queens safely, each from the top row down.
pub fn solutions() -> Vec<Vec<Square>> {
    let solutions = columns::lists(SIZE, 0..SIZE, |above, col| {
        !above.contains(&col) && columns::is_solution(&[above, &[col]].concat())
    });
    solutions.iter().map(|it| columns::queens(it)).collect()
}

/// The kind of line that two different squares share, if any.
pub fn shared_line(a: Square, b: Square) -> Option<LineKind> {
    match (a.row().abs_diff(b.row()), a.col().abs_diff(b.col())) {
        (0, 0) => None,
        (0, _) => Some(LineKind::Row),
        (_, 0) => Some(LineKind::Column),
        (down, across) if down != across => None,
        _ if (a.row() < b.row()) == (a.col() < b.col()) => Some(LineKind::Falling),
        _ => Some(LineKind::Rising),
    }
}

/// Do no two queens attack each other?
pub fn is_safe(board: &Board) -> bool {
    Attack::all(board).next().is_none()
}

/// The squares that hold queens, in row-major order.
pub fn queens(board: &Board) -> Vec<Square> {
    board.queens().collect()
}

/// The same squares, with rows and columns swapped.
pub fn transposed(squares: &[Square]) -> Vec<Square> {
    let swapped = |it: &Square| Square::new(it.col(), it.row());
    squares.iter().filter_map(swapped).collect()
}

/// The same items, smallest first.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}

/// Reads squares as people write them: `"3,6 5,4"`.
///
/// # Panics
///
/// If a word is not a square.
#[track_caller]
pub fn squares(text: &str) -> Vec<Square> {
    match text.split_whitespace().map(str::parse).collect() {
        Ok(squares) => squares,
        Err(error) => panic!("{error}"),
    }
}

/// A board with queens on these [`squares`].
#[track_caller]
pub fn board(text: &str) -> Board {
    Board::from_iter(squares(text))
}
