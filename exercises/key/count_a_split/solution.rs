//! A line goes to the light queens or to the dark ones, and it is odd or even. That makes
//! four sets of rows and four of columns, and each quarter takes one of each.
//!
//! A light square has a row and a column of the same kind. A dark square has one of each,
//! so the dark quarters mix them: odd rows with even columns, and even rows with odd.
//!
//! Two quarters of one colour share diagonals, so their pairs must be tested. The two
//! colours share nothing, so their counts multiply.

pub fn pairs(first: &[u64], second: &[u64]) -> u64 {
    let mut pairs = 0;
    for one in first {
        for other in second {
            if one & other == 0 {
                pairs += 1;
            }
        }
    }
    pairs
}

pub fn solutions(
    size: usize,
    light_rows: &[usize],
    light_cols: &[usize],
    placements: impl Fn(&[usize], &[usize]) -> Vec<u64>,
) -> u64 {
    let dark_rows = others(size, light_rows);
    let dark_cols = others(size, light_cols);

    let a = placements(&odd(light_rows), &odd(light_cols));
    let b = placements(&even(light_rows), &even(light_cols));
    let c = placements(&odd(&dark_rows), &even(&dark_cols));
    let d = placements(&even(&dark_rows), &odd(&dark_cols));
    pairs(&a, &b) * pairs(&c, &d)
}

fn others(size: usize, lines: &[usize]) -> Vec<usize> {
    (1..=size).filter(|line| !lines.contains(line)).collect()
}

fn odd(lines: &[usize]) -> Vec<usize> {
    lines.iter().copied().filter(|line| line % 2 == 1).collect()
}

fn even(lines: &[usize]) -> Vec<usize> {
    lines.iter().copied().filter(|line| line % 2 == 0).collect()
}
