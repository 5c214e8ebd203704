//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod grid;
mod mistakes;

use exercise_kit::{Cases, Round};

use grid::{Rows, Values, bars, cells, draw, lines, tallest};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![graphing(), printing()]);
}

/// Every three values from 0 to 3, and some other shapes.
fn graphing() -> Round {
    let mut lists: Vec<Values> = vec![vec![1, 2], vec![2, 0, 3, 1]];
    lists.extend((0..64).map(|n| vec![n / 16, n / 4 % 4, n % 4]));
    lists.extend([vec![], vec![0], vec![11], vec![3, 300]]);
    lists.push((0..70).map(|n| n * 7 % 10).collect());
    Cases::new("graphs", lists, |it| format!("  Values: {it:?}"))
        .check("graph", |it| exercise::graph(it), |it| bars(it))
        .typed_like("2 0 3 1", "the values, or `none`")
        .refusing("keep the values to 300 or less", |it| tallest(it) > 300)
        .drawn(|grid| draw(&lines(grid)))
        .with(mistakes::of_graph)
        .done()
}

/// `print` must print any grid, and not only a graph.
fn printing() -> Round {
    let others = "ab/cd,.../...,#./../.#,../##,##/..,x,♕.7/-é#, a b/c  d".split(',');
    let mut grids = vec![lines(&bars(&[2, 0, 3, 1]))];
    grids.extend(others.map(|rows| rows.split('/').map(str::to_owned).collect()));
    grids.extend([&[][..], &[1; 100], &[30]].map(|values| lines(&bars(values))));
    let split = |text: String| Vec::from_iter(text.lines().map(str::to_owned));
    let answer = move |it: &Rows| split(exercise::print(&cells(it)));
    Cases::new("grids", grids, |it| draw(it))
        .check("print", answer, Rows::clone)
        .typed_like("\"..#.\" \"#.#.\" \"#.##\"", "the rows of a grid")
        .refusing_with(|it| grid::fault(it).map(str::to_owned))
        .drawn(|lines| draw(lines))
        .with(mistakes::of_print)
        .done()
}
