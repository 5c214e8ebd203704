//! Facts about the grids that are not chessboards.

use anyhow::{Context, Result};
use beyond_chess::bars;
use beyond_chess::calendar::Month;
use beyond_chess::five::{Game, Point, SAMPLE_GAME};
use itertools::Itertools;

use super::{Fact, show};

pub const FACTS: &[Fact] = &[
    ("five-points", |_| show(Point::all().count())),
    ("points-near POINT", |it| {
        show(points_near(it[0].parse()?).count())
    }),
    // How many like marks run down and to the left from there, itself included.
    ("sample-run-south-west POINT", |it| {
        let (start, game) = (it[0].parse::<Point>()?, sample_game()?);
        let rows = game.grid()[start.row()..].iter();
        let marks = rows.zip((0..=start.col()).rev()).map(|(row, col)| row[col]);
        show(marks.dedup_with_count().next().context("no run")?.0)
    }),
    // The indexes of the rows that the first bar fills.
    ("bar-rows VALUES...", |it| {
        let values: Vec<u32> = it.iter().map(|word| word.parse()).try_collect()?;
        let graph = bars::draw(&values).to_string();
        Ok(graph.lines().positions(|it| it.starts_with(" #")).join(" "))
    }),
    // Every shape of month turns up within 28 years.
    ("most-weeks", |_| {
        let mut most = 0;
        for (year, month) in (2001..=2028).cartesian_product(1..=12) {
            let weeks = Month::new(year, month)?.grid();
            most = most.max(weeks.iter().filter(|&week| week != &[None; 7]).count());
        }
        show(most)
    }),
    ("cell-of-day YEAR MONTH DAY", |it| {
        let weeks = Month::new(it[0].parse()?, it[1].parse()?)?.grid();
        let day = Some(it[2].parse()?);
        let index = weeks.as_flattened().iter().position(|&cell| cell == day);
        let index = index.context("no such day")?;
        Ok(format!("{} {}", index / 7, index % 7))
    }),
];

/// The game that `beyond-chess five` shows, played to its end.
pub fn sample_game() -> Result<Game> {
    let mut game = Game::default();
    for text in SAMPLE_GAME.split(' ') {
        game.play(text.parse()?)?;
    }
    Ok(game)
}

/// The other points that could share a five with this one.
pub fn points_near(centre: Point) -> impl Iterator<Item = Point> {
    Point::all().filter(move |point| {
        let down = point.row().abs_diff(centre.row());
        let across = point.col().abs_diff(centre.col());
        (1..5).contains(&down.max(across)) && (down.min(across) == 0 || down == across)
    })
}
