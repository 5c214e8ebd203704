fn main() {
    let board: Vec<(i32, i32)> = (0..5)
        .flat_map(|row| (0..8).map(move |col| (row, col)))
        .collect();
    let is_leap = |a: &(i32, i32), b: &(i32, i32)| ((a.0 - b.0) * (a.1 - b.1)).abs() == 2;
    let (mut reached, mut leaps) = (vec![(0, 0)], 0);
    while !reached.contains(&(0, 1)) {
        let next = board
            .iter()
            .filter(|to| reached.iter().any(|from| is_leap(from, to)));
        reached = next.copied().collect();
        leaps += 1;
    }
    println!("{leaps}");
}
