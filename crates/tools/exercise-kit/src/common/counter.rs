//! Checking a function that says whether a row or a column holds two queens.

use queens_board::LineKind::{self, Column, Row};
use queens_board::{Board, SIZE, Square};

use crate::{Between, Cases, Check, Choice, Mistake, Mistakes, mistakes, show};

/// A row or a column, its number as people count, and the whole board.
pub type Line = (LineKind, Between<1, SIZE>, Board);

type Counter = fn(&Line) -> bool;

const MISTAKES: Mistakes<Counter> = mistakes![
    /// never says `true`.
    const NEVER: Counter = |_| false;
    /// always says `true`, even for an empty line.
    const ALWAYS: Counter = |_| true;
    /// answers the opposite question. `true` means two queens or more.
    const OPPOSITE: Counter = |it| !has_two(it);
    /// says `true` for a line with just one queen. One is not enough, and she must not be counted
    /// twice.
    const WANTS_ONE: Counter = |it| !places(it).is_empty();
    /// wants exactly two queens. Three queens or more attack too.
    const EXACTLY_TWO: Counter = |it| places(it).len() == 2;
    /// wants more than two queens. Two are enough for an attack.
    const WANTS_THREE: Counter = |it| places(it).len() > 2;
    /// leaves out the first square of the line. Its index is 0.
    const STARTS_LATE: Counter = |it| places(it).iter().filter(|&&at| at > 0).count() > 1;
    /// leaves out the last square of the line. Its index is 7.
    const STOPS_SHORT: Counter = |it| places(it).iter().filter(|&&at| at < SIZE - 1).count() > 1;
    /// jumps over the square after a queen. Every square needs a look.
    const JUMPS: Counter = |it| WANTS_THREE(it) || (has_two(it) && !NEIGHBOURS_ONLY(it));
    /// finds two queens only if they are neighbours. An empty square leaves the count as it was.
    const NEIGHBOURS_ONLY: Counter = |it| places(it).windows(2).any(|two| two[0] + 1 == two[1]);
    /// counts the queens of the whole board, not of one line.
    const WHOLE_BOARD: Counter = |(.., board)| board.queens().nth(1).is_some();
    /// always searches the line with index 0, whichever it is given.
    const FIRST_LINE: Counter = |(kind, _, board)| two_in(*kind, 0, board);
    /// takes 1 from the index that it is given. That index counts from 0 already.
    const OFF_BY_ONE: Counter = |(kind, number, board)| two_in(*kind, number.0 - 2, board);
    /// runs past the end of the line, unless it has found two queens. The last index is 7.
    const PAST_THE_END: Counter = |it @ (.., board)| has_two(it) || board[0][SIZE];
    /// swaps rows and columns. In `board[row][col]`, the first index stays the same along a row,
    /// and the second down a column.
    const SWAPPED: Counter = |it| two_in(if it.0 == Row { Column } else { Row }, it.1.0 - 1, &it.2);
];

/// Tries a `function` on every filling of these `kinds` of line. `call` writes out the call.
pub fn counter(
    function: &'static str,
    kinds: &'static [LineKind],
    call: fn(LineKind, usize) -> String,
    answer: fn(&Board, LineKind, usize) -> bool,
) -> Check<Line, bool> {
    let draw = move |(kind, Between(number), board): &Line| {
        let caption = format!("For {kind} {number}: {}", call(*kind, number - 1));
        show::captioned(&show::board(board), &caption)
    };
    let answer = move |(kind, number, board): &Line| answer(board, *kind, number.0 - 1);
    let example = match kinds {
        [Row] => "row 1 1,3 1,7",
        _ => "column 5 2,5 7,5",
    };
    let meaning = "a line, counted from 1, then the queens or a file that holds a board";
    let has = |place| move |line: &Line| places(line).contains(&place);
    let holds = |test: fn(usize) -> bool| move |line: &Line| test(places(line).len());
    let has_others = |line: &Line| line.2.queens().count() > places(line).len();
    let mut check = Cases::new("lines", cases(kinds), draw)
        .check(function, answer, has_two)
        .typed_like(example, meaning)
        .refusing_with(|it| (!kinds.contains(&it.0)).then(|| format!("name a {}", kinds[0])))
        .complaint(|line, _, _| complaint(line))
        .model_looks(has_two)
        .mistakes(MISTAKES)
        .feature("the line is empty", holds(|count| count == 0))
        .feature("the line holds one queen", holds(|count| count == 1))
        .feature("the line holds two queens or more", has_two)
        .feature("the line holds more than two queens", holds(|it| it > 2))
        .feature("a queen is on the line's first square", has(0))
        .feature("a queen is on the line's last square", has(SIZE - 1))
        .feature("there are queens outside the line", has_others);
    for &kind in kinds.iter().filter(|_| kinds.len() > 1) {
        let cause = format!("searches a {kind}, whichever kind of line it is asked about.");
        check = check
            .known(cause, move |it| two_in(kind, it.1.0 - 1, &it.2))
            .feature(format!("the line is a {kind}"), move |it| it.0 == kind);
    }
    check
}

fn complaint((kind, Between(number), board): &Line) -> Mistake {
    let queens = Vec::from_iter(squares(*kind, number - 1).filter(|&it| board[it]));
    let (line, count) = (format!("{kind} {number}"), queens.len());
    match queens[..] {
        [] => format!("Your code finds two queens in {line}, but it is empty.").into(),
        [_] => format!("Your code finds two queens in {line}, but it holds only one.").into(),
        [one, other, ..] => {
            let headline = format!("Your code misses an attack: {line} holds {count} queens.");
            Mistake::new(headline).missed(one, other)
        }
    }
}

fn squares(kind: LineKind, index: usize) -> impl Iterator<Item = Square> {
    (0..SIZE).filter_map(move |along| match kind {
        Row => Square::new(index, along),
        _ => Square::new(along, index),
    })
}

/// How far along the line each of its queens is.
fn places((kind, number, board): &Line) -> Vec<usize> {
    let squares = squares(*kind, number.0 - 1).enumerate();
    Vec::from_iter(squares.filter_map(|(place, it)| board[it].then_some(place)))
}

fn two_in(kind: LineKind, index: usize, board: &Board) -> bool {
    let mut queens = squares(kind, index).filter(|&it| board[it]);
    queens.nth(1).is_some()
}

fn has_two((kind, number, board): &Line) -> bool {
    two_in(*kind, number.0 - 1, board)
}

/// Each line with up to two queens, each fuller filling in one line, and then queens on all the
/// other lines, which must make no difference.
fn cases(kinds: &[LineKind]) -> Vec<Line> {
    let mut cases = Vec::new();
    for &kind in kinds {
        for index in 0..SIZE {
            let mut add = |board: Board| cases.push((kind, Between(index + 1), board));
            let line = Vec::from_iter(squares(kind, index));
            for bits in (0..1_usize << SIZE).filter(|it| it.count_ones() <= 2 || it % SIZE == index)
            {
                let places = (0..SIZE).filter(|place| bits >> place & 1 == 1);
                add(places.map(|it| line[it]).collect());
            }
            for empty in [&line[..], &line[1..]] {
                add(Square::all().filter(|it| !empty.contains(it)).collect());
            }
        }
    }
    cases.sort_by_cached_key(|(.., board)| board.queens().count());
    cases
}

impl Choice for LineKind {
    const NAMED: &[(&str, Self)] = &[("row", Row), ("column", Column)];
}
