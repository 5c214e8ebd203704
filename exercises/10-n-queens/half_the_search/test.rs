//! Checks `exercise.rs`. You do not need to change this file.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
mod mistakes;
mod search;

use exercise_kit::{Between, Cases, Judgement, Round};

use search::{Counted, Size, by_column, halves, middle, watch};

#[test]
fn check() {
    exercise_kit::exercise!().grade(|| vec![counting()]);
}

fn counting() -> Round {
    // The smallest boards come last: with so few solutions, they show little.
    let sizes = (4..=11).chain(1..=3).map(Between);
    let answer = |it: &Size| watch(|size, search| exercise::count(size, search), it);
    let right = |it: &Size| watch(|n, search| halves(n, search) + middle(n, search), it);
    Cases::new("sizes", sizes, search::draw)
        .check("count", answer, right)
        .typed_like("8", "the size of the board, from 1 to 12")
        .drawn(|it| format!("{}, from searching the columns {:?}", it.total, it.searched))
        .judged_by(|&Between(size), got| judge(size, got))
        .with(mistakes::of_count)
        .done()
}

/// The total must be right, and must come from one search of each column or its reflection.
fn judge(size: usize, got: &Counted) -> Judgement {
    let (counts, pairs) = (by_column(size), got.pairs());
    let is_skipped = |&col: &usize| size > 1 && counts[col] > 0 && !pairs.contains(&col);
    let right_but = "Your total is right, but it";
    let headline = if let Some(col) = got.searched.iter().find(|&&col| col >= size) {
        format!("Your `count` searches column {col}, which is off the board.")
    } else if got.total != counts.iter().sum::<u64>() {
        "Your `count` gives the wrong total.".to_owned()
    } else if let Some([col, _]) = pairs.windows(2).find(|two| two[0] == two[1]) {
        format!("{right_but} takes more than one search of column {col} or its reflection.")
    } else if let Some(col) = (0..size.div_ceil(2)).find(is_skipped) {
        let reason = format!("neither column {col} nor its reflection is searched");
        format!("{right_but} does not come from `search`: {reason}.")
    } else {
        return Ok(());
    };
    Err(headline.into())
}
