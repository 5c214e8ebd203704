//! Seeded random boards, and seeded random damage.

use fastrand::Rng;
use queens_board::{Axes, Picture, Square};
use queens_formats::{Form, Format, read_boards, write_board};
use rstest::rstest;

use crate::read_as;
use crate::samples::{READABLE, REFUSED, samples};

/// Empty, full and sparse boards are the awkward ones, so they come up often.
fn random_queens(rng: &mut Rng) -> Vec<Square> {
    let mut squares: Vec<Square> = Square::all().collect();
    rng.shuffle(&mut squares);
    let counts = [0, 1, 4, 8, 64, rng.usize(..=64)];
    squares.truncate(rng.choice(counts).unwrap());
    squares
}

fn assert_reads_back(gap: &str, is_list: bool, write: impl Fn(&[Square]) -> String) {
    let mut rng = Rng::with_seed(8);
    for _ in 0..30 {
        let mut boards: Vec<Vec<Square>> = (0..rng.usize(1..4))
            .map(|_| random_queens(&mut rng))
            .collect();
        let written: Vec<String> = boards.iter().map(|queens| write(queens)).collect();
        let text = written.join(gap);
        let readings: Vec<_> = read_boards(text.as_bytes(), None, drop).collect();
        for (reading, queens) in readings.iter().zip(&mut boards) {
            let reading = reading
                .as_ref()
                .unwrap_or_else(|error| panic!("{error}\n{text}"));
            // Only a list keeps the order of its queens.
            if !is_list {
                queens.sort();
            }
            assert_eq!(reading, queens, "\n{text}");
        }
        assert_eq!(readings.len(), boards.len(), "\n{text}");
    }
}

#[rstest]
#[case(Format::Diagram, "\n")]
#[case(Format::Pairs, "")]
#[case(Format::Algebraic, "\n")]
#[case(Format::Fen, "")]
fn what_is_written_reads_back(#[case] format: Format, #[case] gap: &str) {
    let is_list = matches!(format, Format::Pairs | Format::Algebraic);
    assert_reads_back(gap, is_list, |queens| write_board(queens, format));
}

#[rstest]
fn labelled_pictures_read_back(
    #[values(Axes::Numbers, Axes::Indexes, Axes::Algebraic)] axes: Axes,
) {
    assert_reads_back("\n", false, |queens| {
        Picture::new()
            .axes(axes)
            .queens(queens.iter().copied())
            .to_text()
    });
}

#[rstest]
fn other_marks_and_separators_read_back(
    #[values(["X", "."], ["*", "-"], ["1", "0"], ["q", "#"], ["♛", "*"], ["Q", ""])] marks: [&str;
        2],
    #[values("", " ", "\t", ", ", ";", "|")] separator: &str,
) {
    let [queen, empty] = marks;
    let row = |queens: &[Square], row: usize| {
        let squares = Square::all().filter(|square| square.row() == row);
        let cells: Vec<&str> = squares
            .map(|square| {
                if queens.contains(&square) {
                    queen
                } else {
                    empty
                }
            })
            .collect();
        // Blank cells need a separator that can be counted.
        let countable = if empty.is_empty() && separator.trim_matches(' ').is_empty() {
            ","
        } else {
            separator
        };
        cells.join(countable) + "\n"
    };
    assert_reads_back("\n", false, |queens| {
        // Sixty-four stars or crosses could be a full board or an empty one, and are refused.
        if (marks.contains(&"*") || queen == "X") && queens.len() % 64 == 0 {
            return write_board(queens, Format::Diagram);
        }
        (0..8).map(|index| row(queens, index)).collect()
    });
}

#[rstest]
#[case(Form::ColumnsFrom0, 0)]
#[case(Form::ColumnsFrom1, 1)]
fn column_lists_read_back(
    #[case] form: Form,
    #[case] base: usize,
    #[values("", " ", ", ")] gap: &str,
) {
    let mut rng = Rng::with_seed(8);
    for _ in 0..30 {
        let queens: Vec<Square> = (0..8)
            .flat_map(|row| Square::new(row, rng.usize(..8)))
            .collect();
        let columns: Vec<String> = queens
            .iter()
            .map(|queen| (queen.col() + base).to_string())
            .collect();
        let text = columns.join(gap);
        let reading = read_boards(text.as_bytes(), Some(form), drop)
            .next()
            .unwrap();
        assert_eq!(reading.unwrap(), queens, "{text}");
    }
}

fn assert_ends_calmly(bytes: &[u8], rng: &mut Rng) {
    let forms = [
        Form::Diagram,
        Form::Pairs,
        Form::Algebraic,
        Form::Fen,
        Form::ColumnsFrom0,
    ];
    match read_as(bytes, rng.choice(forms).filter(|_| rng.u8(..4) == 0)) {
        Ok(boards) => assert!(!boards.is_empty()),
        Err(error) => assert!(
            !error.replace('\n', "").contains(char::is_control),
            "{error:?}"
        ),
    }
}

#[test]
fn arbitrary_bytes_never_panic() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..3000 {
        let bytes: Vec<u8> = (0..rng.usize(..100)).map(|_| rng.u8(..)).collect();
        assert_ends_calmly(&bytes, &mut rng);
    }
}

/// Random bytes seldom get past the first line. Damaged samples reach every parser.
#[test]
#[ignore = "slow"]
fn damaged_samples_never_panic() {
    let mut rng = Rng::with_seed(8);
    let insertions: Vec<char> = "Qq.-#*01289ah/[](){}\"',;:=| \t\n\n♛é─\x1b"
        .chars()
        .collect();
    for (_, sample) in samples(READABLE).chain(samples(REFUSED)) {
        for _ in 0..20 {
            let mut text: Vec<char> = sample.chars().collect();
            for _ in 0..rng.usize(1..5) {
                let start = rng.usize(..=text.len());
                let end = text.len().min(start + rng.usize(..3));
                text.splice(
                    start..end,
                    rng.choice(&insertions).copied().filter(|_| rng.bool()),
                );
            }
            assert_ends_calmly(String::from_iter(text).as_bytes(), &mut rng);
        }
    }
}

#[test]
fn fen_counts_the_empty_squares() {
    let queens = ["3,6".parse().unwrap(), "5,4".parse().unwrap()];
    assert_eq!(write_board(&queens, Format::Fen), "8/8/5Q2/8/3Q4/8/8/8\n");
}
