//! A slow way to the right result, for the random tests. Do not read it before you have solved the problem.

pub fn walks(input: &str) -> Vec<usize> {
    let (map, visitors) = input.split_once("\n\n").unwrap();
    let sign = |(row, col): (usize, usize)| {
        map.lines()
            .nth(row.checked_sub(1)?)?
            .chars()
            .nth(col.checked_sub(1)?)
    };
    let mut footprints = Vec::new();
    let walk = |line: &str| {
        let (row, col) = line.split_once(',').unwrap();
        let (mut at, before) = (
            (row.parse().unwrap(), col.parse().unwrap()),
            footprints.len(),
        );
        while let Some(first) = sign(at) {
            let turns = footprints.iter().filter(|&&print| print == at).count();
            footprints.push(at);
            let (row, col) = at;
            let beside = [
                (row - 1, col),
                (row, col + 1),
                (row + 1, col),
                (row, col - 1),
            ];
            at = beside[("^>v<".find(first).unwrap() + turns) % 4];
        }
        footprints.len() - before
    };
    visitors.lines().map(walk).collect()
}
