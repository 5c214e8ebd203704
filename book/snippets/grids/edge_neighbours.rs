fn main() {
    let cells: Vec<(i32, i32)> = (0..2)
        .flat_map(|row| (0..5).map(move |col| (row, col)))
        .collect();
    let touch = |a: (i32, i32), b: (i32, i32)| (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1;
    let has_five = |&&a: &&_| cells.iter().filter(|&&b| touch(a, b)).count() == 5;
    println!("{}", cells.iter().filter(has_five).count());
}
