// Report says: fifty_thousand_plots
pub fn prices(input: &str) -> Vec<u64> {
    let (map, plots) = input.split_once("\n\n").unwrap_or(("", ""));
    let digits = |line: &str| line.bytes().map(|mark| (mark - b'0') as u64).collect();
    let land: Vec<Vec<u64>> = map.lines().map(digits).collect();
    let price = |line: &str| -> u64 {
        let at: Vec<usize> = line.split([',', ' ']).flat_map(str::parse).collect();
        let rows = land[at[0] - 1..at[2]].iter();
        rows.map(|row| row[at[1] - 1..at[3]].iter().sum::<u64>())
            .sum()
    };
    plots.lines().map(price).collect()
}
