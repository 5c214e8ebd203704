//! A board, as runs of marks.

use exercise_kit::common::referee::{Grid, Referee, SIZE};
use exercise_kit::{Typed, Words};
use queens_board::Direction;

/// A row and a column, from 0.
pub type Point = (usize, usize);

/// Marks laid along a line.
pub struct Run {
    start: Point,
    pub way: Direction,
    pub marks: String,
}

impl Run {
    pub fn new(start: Point, way: Direction, marks: &str) -> Self {
        let marks = marks.to_owned();
        Self { start, way, marks }
    }

    /// The point of each mark, as far as the edge of the board.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let (down, across) = self.way.step();
        (0..self.marks.len() as isize).map_while(move |steps| {
            let row = self.start.0.checked_add_signed(down * steps)?;
            let col = self.start.1.checked_add_signed(across * steps)?;
            (row < SIZE && col < SIZE).then_some((row, col))
        })
    }

    pub fn fits(&self) -> bool {
        self.points().count() == self.marks.len()
    }
}

pub struct Position {
    pub runs: Vec<Run>,
    pub grid: Grid,
    pub winner: Option<char>,
}

impl Position {
    pub fn new(runs: Vec<Run>) -> Self {
        let mut grid = [['.'; SIZE]; SIZE];
        for ((row, col), mark) in runs.iter().flat_map(|it| it.points().zip(it.marks.chars())) {
            grid[row][col] = mark;
        }
        let winner = Referee::Right.winners(&grid).first().copied();
        Self { runs, grid, winner }
    }

    pub fn draw(&self) -> String {
        let labels: String = (1..=SIZE).map(|col| format!("{col:3}")).collect();
        let mut text = format!("    {labels}\n");
        for (row, number) in self.grid.iter().zip(1..).filter(|it| *it.0 != ['.'; SIZE]) {
            let marks: String = row.iter().flat_map(|&mark| [' ', ' ', mark]).collect();
            text += &format!("{number:4}{marks}\n");
        }
        text + "\n  The rows not shown are empty."
    }
}

pub fn points() -> impl Iterator<Item = Point> {
    (0..SIZE * SIZE).map(|index| (index / SIZE, index % SIZE))
}

fn name((row, col): Point) -> String {
    format!("{},{}", row + 1, col + 1)
}

impl Typed for Run {
    fn write(&self, words: &mut Words) {
        (name(self.start), self.way.to_string(), self.marks.clone()).write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let point = |word: &str| points().find(|&point| name(point) == word);
        let start = words.parse(&format!("a point from 1,1 to {SIZE},{SIZE}"), point)?;
        let ways = Direction::ALL.map(|way| way.to_string());
        let way = Direction::ALL[words.one_of(&ways.each_ref().map(String::as_str))?];
        let marks = words.take("a run of marks")?.to_uppercase();
        if marks.is_empty() || marks.contains(|mark| !"XO.".contains(mark)) {
            return Err(format!("{marks:?} is not a run of X, O and ."));
        }
        let run = Some(Self { start, way, marks }).filter(Self::fits);
        run.ok_or(format!("the run from {} leaves the board", name(start)))
    }
}

impl Typed for Position {
    fn write(&self, words: &mut Words) {
        self.runs.write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.read().map(Self::new)
    }
}
