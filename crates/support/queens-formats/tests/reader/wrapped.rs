//! Seeded random boards in random wrapping: each is read as written or refused, never as another.

use fastrand::Rng;
use queens_board::{Board, SIZE, Square};
use queens_formats::{Format, read_boards, write_board};

/// A list's opening, the gap between its items, and its closing.
type Layout = [&'static str; 3];

const LISTS: [Layout; 10] = [
    ["", "\n", ""],
    ["[", ", ", "]"],
    ["board = [\n    ", ",\n    ", ",\n]"],
    [">>> board\narray([", ",\n       ", "], dtype=int8)\n>>> "],
    ["Out[7]: [", ",\n ", "]"],
    ["int b[8][8] = {\n  ", ", // next\n  ", " /* last */\n};"],
    ["[src/main.rs:9:5] b = Board {\n  cells: [", ",\n", "],\n}"],
    ["{\"size\": 8, \"queens\": [", ",", "], \"safe\": false}"],
    ["- ", "\n- ", ""],
    ["```text\n", "  # a remark\n", "\n```"],
];
const ROWS: [Layout; 5] = [
    ["[", ", ", "]"],
    ["{", ",", "}"],
    ["vec![", ", ", "]"],
    ["[", " ", "]"],
    ["(", ", ", ")"],
];
const MARKS: [[&str; 2]; 7] = [
    ["1", "0"],
    ["'Q'", "'.'"],
    ["True", "False"],
    ["T", "F"],
    ["yes", "no"],
    ["**Q**", "."],
    ["Queen", "Empty"],
];
/// Ways to write a queen. Those with names need no title to say which number is which.
const PAIRS: [&str; 4] = ["(A, B)", "[A,B]", "Pos(A, B)", "Queen { pos: (A, B) }"];
const NAMED: [&str; 4] = [
    "{\"row\": R, \"col\": K}",
    "{\"id\": 7, \"column\": K, \"row\": R}",
    "Queen { row: R, col: K }",
    "Queen {\n  col: K,\n  row: R,\n}",
];
/// A title, the base that it means, and whether it puts the column first.
const PLAIN_TITLES: [(&str, usize, bool); 7] = [
    ("", 1, false),
    ("My queens\n", 1, false),
    ("row,column\n", 1, false),
    ("columns,rows\n", 1, true),
    ("Queens (zero-indexed)\n", 0, false),
    ("# (col, row), counting from 0\n", 0, true),
    ("// 1-based\n", 1, false),
];
const DOUBTFUL_TITLES: [(&str, usize, bool); 6] = [
    ("x,y\n", 1, true),
    ("Spalte;Zeile\n", 1, true),
    ("not zero-based\n", 1, false),
    ("# array indices\n", 0, false),
    ("# (0, 0) is the top left\n", 0, false),
    ("The column comes before the row\n", 1, true),
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn join(items: impl Iterator<Item = String>, [opening, gap, closing]: Layout) -> String {
    format!("{opening}{}{closing}", Vec::from_iter(items).join(gap))
}

fn diagram(rng: &mut Rng, queens: &[Square]) -> String {
    let (board, [queen, empty]) = (Board::from_iter(queens.to_vec()), pick(rng, &MARKS));
    let layout = pick(rng, &ROWS);
    let rows = (0..SIZE).map(|row| {
        let squares = Square::all().filter(|square| square.row() == row);
        let cells = squares.map(|square| if board[square] { queen } else { empty });
        join(cells.map(str::to_owned), layout)
    });
    let rows: Vec<String> = rows.collect();
    match rng.u8(..8) {
        0 => format!("8\n{}", rows.join("\n")),
        1 => rows.join("\n\n"),
        2 => join(
            (1..).zip(rows).map(|(n, row)| format!("Row {n}: {row}")),
            LISTS[0],
        ),
        _ => join(rows.into_iter(), pick(rng, &LISTS)),
    }
}

fn list(rng: &mut Rng, queens: &[Square], titles: &[(&str, usize, bool)]) -> String {
    let (title, base, is_column_first) = pick(rng, titles);
    let styles = [&PAIRS[..], &NAMED[..3], &["\"S\""]].concat();
    let (style, layout) = match rng.u8(..10) {
        0 => (NAMED[3], LISTS[2]),
        1 => (pick(rng, &["row R, column K", "A B", "**S**"]), LISTS[8]),
        _ => (pick(rng, &styles), pick(rng, &LISTS)),
    };
    // Fields that have names would contradict a title that puts the column first.
    let is_at_odds = is_column_first && style.contains('K');
    let style = if is_at_odds { PAIRS[0] } else { style };
    let items = queens.iter().map(|queen| {
        let [row, col] = [queen.row(), queen.col()].map(|index| (index + base).to_string());
        let [a, b] = if is_column_first {
            [&col, &row]
        } else {
            [&row, &col]
        };
        let numbered = style.replace('A', a).replace('B', b).replace('R', &row);
        numbered.replace('K', &col).replace('S', &queen.name())
    });
    format!("{title}{}", join(items, layout))
}

fn address(_: &mut Rng, queens: &[Square]) -> String {
    let fen = write_board(queens, Format::Fen).trim().replace('/', "%2F");
    format!("https://example.org/analysis?fen={fen}+w+-+-+0+1")
}

/// Holds that no board is misread, and returns the refusals.
fn refusals(write: impl Fn(&mut Rng, &[Square]) -> String) -> Vec<String> {
    let mut rng = Rng::with_seed(17);
    let mut refusals = Vec::new();
    for _ in 0..300 {
        let mut queens: Vec<Square> = Square::all().collect();
        rng.shuffle(&mut queens);
        queens.truncate(rng.usize(1..=10));
        let text = write(&mut rng, &queens);
        let boards = read_boards(text.as_bytes(), None, drop);
        match boards.collect::<Result<Vec<_>, _>>() {
            Ok(mut boards) => {
                boards.iter_mut().for_each(|board| board.sort());
                queens.sort();
                assert_eq!(boards, [queens], "\n{text}");
            }
            Err(error) => refusals.push(format!("{text}\n{error}")),
        }
    }
    refusals
}

#[test]
#[ignore = "slow"]
fn plain_wrapping_is_taken_off() {
    let lists = refusals(|rng, queens| list(rng, queens, &PLAIN_TITLES));
    let all = [refusals(diagram), lists, refusals(address)].concat();
    assert!(all.is_empty(), "{} refused, such as\n{}", all.len(), all[0]);
}

#[test]
#[ignore = "slow"]
fn doubtful_titles_are_obeyed_or_name_the_flag() {
    for refusal in refusals(|rng, queens| list(rng, queens, &DOUBTFUL_TITLES)) {
        assert!(refusal.contains("--from pairs"), "{refusal}");
    }
}
