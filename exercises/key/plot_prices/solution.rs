//! Representation: a summed-area table. `totals[row][col]` is the sum of the first `row` rows
//! and the first `col` columns. The digits themselves are not kept.
//!
//! Adding up each plot would take six billion additions. Here a plot takes four lookups, whatever
//! its size. Start with all that lies above and left of its last cell. Take away the part above
//! the plot, and the part to its left. Their overlap has then gone twice, so add it back.
//!
//! The extra row and column of zeros mean that a plot at the edge needs no code of its own.

pub fn prices(input: &str) -> Vec<u64> {
    let (map, plots) = input.split_once("\n\n").unwrap_or(("", ""));
    let totals = summed_areas(map);
    let mut prices = Vec::new();
    for line in plots.lines() {
        let words = line.split([',', ' ']);
        let numbers: Vec<usize> = words.map(|word| word.parse().expect("a number")).collect();
        let (above, before) = (numbers[0] - 1, numbers[1] - 1);
        let (bottom, right) = (numbers[2], numbers[3]);
        let outside = totals[above][right] + totals[bottom][before];
        prices.push(totals[bottom][right] + totals[above][before] - outside);
    }
    prices
}

fn summed_areas(map: &str) -> Vec<Vec<u64>> {
    let cols = map.lines().next().unwrap_or("").len();
    let mut totals = vec![vec![0; cols + 1]; map.lines().count() + 1];
    for (row, line) in map.lines().enumerate() {
        let mut so_far = 0;
        for (col, mark) in line.chars().enumerate() {
            so_far += mark.to_digit(10).expect("a digit") as u64;
            totals[row + 1][col + 1] = totals[row][col + 1] + so_far;
        }
    }
    totals
}
