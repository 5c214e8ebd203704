//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;

use exercise_kit::{Cases, Round, Typed, Words, show};
use queens_board::{Board, SIZE, Square};

/// A row and a column, as a person typed them.
#[derive(Clone, Copy, PartialEq)]
struct Answer(usize, usize);

const END: Answer = Answer(9, 9);

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![boards()]);
}

fn boards() -> Round {
    let answer = |answers: &Vec<Answer>| {
        exercise::read_board(&Vec::from_iter(answers.iter().map(|it| (it.0, it.1))))
    };
    let meaning = "the answers, each a row and a column, or `none`";
    Cases::new("lists of answers", lists(), |answers| draw(answers))
        .check("read_board", answer, |it| read_until(it, |it| it == END))
        .typed_like("3,6 12,1 5,4 9,9", meaning)
        .drawn(show::board)
        .with(mistakes::of_read_board)
        .done()
}

fn read_until(answers: &[Answer], is_the_end: fn(Answer) -> bool) -> Board {
    let read = answers.iter().copied().take_while(|&it| !is_the_end(it));
    read.filter_map(square).collect()
}

fn square(Answer(row, col): Answer) -> Option<Square> {
    Square::from_numbers(row, col)
}

/// Each answer on or near the board, alone and between two good ones. Then some long lists.
fn lists() -> Vec<Vec<Answer>> {
    let near = (0..=10).flat_map(|row| (0..=10).map(move |col| Answer(row, col)));
    let (on, off): (Vec<_>, _) = near.partition(|&it| square(it).is_some());
    let far = vec![
        Answer(12, 1),
        Answer(259, 6),
        Answer(3, 262),
        Answer(99, 99),
    ];
    let all = [on.clone(), off, far].concat();

    let mut lists = vec![Vec::new()];
    lists.extend(all.iter().map(|&it| vec![it]));
    lists.extend(all.iter().map(|&it| vec![Answer(3, 6), it, Answer(5, 4)]));
    lists.push(on[..=SIZE].to_vec());
    lists.push([on, vec![END]].concat());
    lists.push([vec![Answer(12, 1); 70], vec![Answer(3, 6)]].concat());
    lists
}

fn draw(answers: &[Answer]) -> String {
    let answers = Vec::from_iter(answers.iter().map(|it| format!("({}, {})", it.0, it.1)));
    let lines = Vec::from_iter(answers.chunks(7).map(|line| line.join(", ")));
    format!("  The answers: [{}]", lines.join(",\n                "))
}

impl Typed for Answer {
    fn write(&self, words: &mut Words) {
        words.push(format!("{},{}", self.0, self.1));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.parse("a row and a column, such as 3,6", |word| {
            let (row, col) = word.split_once(',')?;
            Some(Self(row.parse().ok()?, col.parse().ok()?))
        })
    }
}
