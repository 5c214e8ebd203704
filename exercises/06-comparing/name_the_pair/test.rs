//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[allow(dead_code)]
mod given;
mod mistakes;

use exercise::Pair;
use exercise_kit::common::{QUEENS, pairs};
use exercise_kit::{Cases, Check, Judgement, Mistake, Round, boards, show};
use queens_board::{Attack, Board, Direction, Square};

type Naming<Input> = Check<Input, Option<Pair>>;

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| {
        let lists = lists();
        vec![by_queens(&lists), by_lines(&lists), by_pairs(lists)]
    });
}

fn by_queens(lists: &[Vec<Square>]) -> Round {
    let model = |board: &Board| {
        let sees = |queen: Square, way| queen.ray(way).any(|square| board[square]);
        let attacks = |queen| Direction::ALL.iter().any(|&way| sees(queen, way));
        board.queens().any(attacks)
    };
    let check = on_boards(lists, "queen_by_queen", exercise::queen_by_queen);
    check.model_looks(model).with(mistakes::of_rays).done()
}

fn by_lines(lists: &[Vec<Square>]) -> Round {
    let model = |it: &Board| given::lines().any(|line| line.filter(|&at| it[at]).nth(1).is_some());
    let check = on_boards(lists, "line_by_line", exercise::line_by_line);
    check.model_looks(model).with(mistakes::of_lines).done()
}

fn by_pairs(lists: Vec<Vec<Square>>) -> Round {
    let cases = Cases::new("lists", lists, |list| show::queen_list(list));
    let answer = |list: &Vec<Square>| exercise::queen_position(list).map(in_order);
    let check = cases.check("queen_position", answer, |it| {
        right(&it.iter().copied().collect())
    });
    judged(check, "queen_position", Vec::clone)
        .refusing("the squares must all be different", |it| {
            pairs::has_repeats(it)
        })
        .with(mistakes::of_pairs)
        .cannot_see(
            "which design each function uses",
            "does each still search in its own way, by rays, by lines or by pairs?",
        )
        .done()
}

fn on_boards(
    lists: &[Vec<Square>],
    function: &'static str,
    answer: fn(&Board) -> Option<Pair>,
) -> Naming<Board> {
    let all = lists.iter().cloned().map(Board::from_iter);
    let cases = Cases::new("boards", all, show::board);
    let check = cases.check(function, move |it| answer(it).map(in_order), right);
    judged(check, function, boards::queens)
}

fn judged<Input: 'static>(
    check: Naming<Input>,
    function: &'static str,
    queens: fn(&Input) -> Vec<Square>,
) -> Naming<Input> {
    mistakes::of_any_design(check, queens)
        .typed_like("1,1 1,8 1,4", QUEENS)
        .judged_by(move |input, &got| judge(function, &queens(input), got))
}

/// One of the right answers.
fn right(board: &Board) -> Option<Pair> {
    Attack::all(board).next().map(Attack::queens)
}

fn judge(function: &str, queens: &[Square], got: Option<Pair>) -> Judgement {
    let say = |fault: String| Mistake::new(format!("Your `{function}` {fault}."));
    let Some((a, b)) = got else {
        return right(&queens.iter().copied().collect()).map_or(Ok(()), |(a, b)| {
            Err(say(format!("names no pair, but {a} and {b} attack")).missed(a, b))
        });
    };
    let both = format!("names {a} and {b}");
    Err(say(match [a, b].iter().find(|it| !queens.contains(it)) {
        Some(square) => format!("names an empty square, {square}"),
        None if a == b => format!("names {a} twice"),
        None if !given::attack(a, b) => format!("{both}, which share no line"),
        None if is_blocked(queens, a, b) => format!("{both}, but a queen stands between them"),
        None => return Ok(()),
    }))
}

fn is_blocked(queens: &[Square], a: Square, b: Square) -> bool {
    let nearest = |way| a.ray(way).find(|it| queens.contains(it));
    a.direction_to(b).is_some_and(|way| nearest(way) != Some(b))
}

fn in_order((a, b): Pair) -> Pair {
    (a.min(b), a.max(b))
}

/// Some of the usual lists, the two ends of every line, and queens in a line in many orders.
fn lists() -> Vec<Vec<Square>> {
    let usual = boards::lists().into_iter().enumerate();
    let is_chosen = |(index, list): &(usize, Vec<Square>)| match list.len() {
        0 | 64 => true,
        2 => index % 37 == 0,
        _ => index % 7 == 0,
    };
    let mut lists: Vec<_> = usual.filter(is_chosen).map(|(_, list)| list).collect();
    let lines = given::lines().map(Vec::from_iter).filter(|it| it.len() > 1);
    lists.extend(lines.map(|line| vec![line[0], line[line.len() - 1]]));
    for line in ["1,1 1,4 1,8", "1,1 4,1 8,1", "1,1 4,4 8,8", "1,8 4,5 8,1"] {
        let [a, b, c] = boards::squares(line).try_into().expect("three squares");
        lists.extend([vec![a, b, c], vec![a, c, b], vec![b, a, c]]);
        lists.extend([vec![b, c, a], vec![c, a, b], vec![c, b, a]]);
    }
    // A triangle, a queen beside a diagonal, and lines with two queens between the ends.
    lists.extend(["2,2 2,6 6,2", "1,1 6,6 2,4"].map(boards::squares));
    lists.extend(["3,1 3,8 3,6 3,3", "8,2 2,8 6,4 4,6", "8,5 1,5 3,5 6,5"].map(boards::squares));
    lists.sort_by_key(Vec::len);
    lists
}
