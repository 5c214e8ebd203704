//! Representation: running totals along each row.
//!
//! A plot takes one subtraction for each of its rows: about seven million in all, which is
//! quick enough. It is easier to get right than the summed-area table. And if a price changed,
//! only one row would have to be added up again. A tall, narrow map would suit it badly.

pub fn prices(input: &str) -> Vec<u64> {
    let (map, plots) = input.split_once("\n\n").unwrap_or(("", ""));
    let rows: Vec<Vec<u64>> = map.lines().map(running_totals).collect();
    let price = |line: &str| {
        let words = line.split([',', ' ']);
        let numbers: Vec<usize> = words.map(|word| word.parse().expect("a number")).collect();
        let (top, left, bottom, right) = (numbers[0], numbers[1], numbers[2], numbers[3]);
        let parts = rows[top - 1..bottom].iter();
        parts.map(|row| row[right] - row[left - 1]).sum::<u64>()
    };
    plots.lines().map(price).collect()
}

fn running_totals(line: &str) -> Vec<u64> {
    let mut totals = vec![0];
    for (col, mark) in line.chars().enumerate() {
        totals.push(totals[col] + mark.to_digit(10).expect("a digit") as u64);
    }
    totals
}
