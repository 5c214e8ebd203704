//! What the checks of `loop_to_any` and `loop_to_filter` share. You do not need to read this file.

use exercise_kit::{Cases, Check, Judgement, boards, show};
use queens_board::{Board, SIZE, Square, Watch};
use std::fmt::Debug;

/// The index of a row or a column, and a board.
pub type OnALine = (usize, Board);

/// A few hundred boards, and among them every pair of queens that `matters`.
pub fn on_boards<Output: PartialEq + Debug + 'static>(
    function: &'static str,
    matters: fn(Square, Square) -> bool,
    answer: fn(&Board) -> Output,
    the_loop: fn(&Board) -> Output,
) -> Check<Board, Output> {
    let in_last = |index: fn(Square) -> usize| {
        move |board: &Board| board.queens().any(|it| index(it) == SIZE - 1)
    };
    Cases::new("boards", boards::sample_with(matters), show::board)
        .check(function, answer, the_loop)
        .model_looks(the_loop)
        .method(move |board, _, looks| same_looks(&board.watch(the_loop).looks, looks))
        .feature("there is no queen", |it| it.queens().count() == 0)
        .feature("there are several queens", |it| it.queens().count() > 1)
        .feature("a queen is in row 8", in_last(Square::row))
        .feature("a queen is in column 8", in_last(Square::col))
}

/// Every index, on the empty board, on each with one queen, and on some crowded ones.
pub fn on_lines<Output: PartialEq + Debug + 'static>(
    function: &'static str,
    answer: fn(&Board, usize) -> Output,
    the_loop: fn(&Board, usize) -> Output,
) -> Check<OnALine, Output> {
    let mut tried = vec![Board::empty()];
    tried.extend(Square::all().map(|queen| Board::from_iter([queen])));
    tried.extend(boards::crowded().into_iter().rev().step_by(25).rev());
    let with_each_index = |board: &Board| Vec::from_iter((0..SIZE).map(|it| (it, board.clone())));
    let draw = move |(index, board): &OnALine| {
        show::captioned(&show::board(board), &format!("{function}(board, {index})"))
    };
    let right = move |(index, board): &OnALine| the_loop(board, *index);
    let its_looks = move |(index, board): &OnALine| board.watch(|it| the_loop(it, *index)).looks;
    Cases::new("calls", tried.iter().flat_map(with_each_index), draw)
        .check(function, move |(index, board)| answer(board, *index), right)
        .refusing("the index must be from 0 to 7", |&(index, _)| index >= SIZE)
        .model_looks(right)
        .method(move |case, _, looks| same_looks(&its_looks(case), looks))
        .feature("there are several queens", |it| it.1.queens().count() > 1)
}

fn same_looks(of_the_loop: &[Square], looks: &[Square]) -> Judgement {
    if looks == of_the_loop {
        return Ok(());
    }
    let alike = looks.iter().zip(of_the_loop).take_while(|(a, b)| a == b);
    let alike = alike.count();
    let [right, got] = [of_the_loop, looks].map(|looks| match looks.get(alike) {
        Some(square) => format!("looks at {square}"),
        None => "stops".to_owned(),
    });
    let when = match alike.checked_sub(1) {
        Some(last) => format!("After look {alike}, at {},", looks[last]),
        None => "At the start,".to_owned(),
    };
    let difference = format!("{when} the loop {right}, and your code {got}.");
    Err(format!("The result is right, but the looks are not the loop's. {difference}").into())
}
