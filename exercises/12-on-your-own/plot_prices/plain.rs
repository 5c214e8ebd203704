//! A slow way to the right result, for the random tests. Do not read it before you have solved the problem.

pub fn price(map: &str, [top, left, bottom, right]: [usize; 4]) -> u64 {
    let lines = map.lines().take(bottom).skip(top - 1);
    let cells = lines.flat_map(|line| line[left - 1..right].chars());
    cells.map(|mark| mark.to_digit(10).unwrap() as u64).sum()
}
