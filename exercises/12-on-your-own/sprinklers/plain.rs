//! A slow way to the right result, for the random tests. Do not read it before you have solved the problem.

pub fn dry_cells(input: &str) -> usize {
    let mut cells = Vec::new();
    for (row, line) in input.lines().enumerate() {
        cells.extend(
            line.chars()
                .enumerate()
                .map(|(col, mark)| ((row, col), mark)),
        );
    }
    let apart = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
    let is_wet = |grass: (usize, usize)| {
        cells.iter().any(|&(from, mark)| {
            let far = apart(from, grass);
            let blocks =
                |&(at, mark): &(_, char)| mark == '#' && apart(from, at) + apart(at, grass) == far;
            let is_in_line = from.0 == grass.0 || from.1 == grass.1;
            is_in_line && mark.to_digit(10) >= Some(far as u32) && !cells.iter().any(blocks)
        })
    };
    cells
        .iter()
        .filter(|&&(at, mark)| mark == '.' && !is_wet(at))
        .count()
}
