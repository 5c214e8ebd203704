//! This version has no `seen` grid. It takes a copy of the map, and turns each land cell into
//! water as it is pushed. So no cell is pushed twice, and the pops count the island.

pub fn island_sizes(map: &[Vec<char>]) -> Vec<usize> {
    let mut left = map.to_vec();
    let mut sizes = Vec::new();
    for row in 0..map.len() {
        for col in 0..map[row].len() {
            if left[row][col] == '#' {
                sizes.push(sink(&mut left, row, col));
            }
        }
    }
    sizes.sort();
    sizes
}

/// Turns one island into water, and returns its size.
fn sink(map: &mut [Vec<char>], row: usize, col: usize) -> usize {
    map[row][col] = '.';
    let mut waiting = vec![(row, col)];
    let mut size = 0;
    while let Some(pos) = waiting.pop() {
        size += 1;
        for offset in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            if let Some((row, col)) = land_at(map, pos, offset) {
                map[row][col] = '.';
                waiting.push((row, col));
            }
        }
    }
    size
}

fn land_at(
    map: &[Vec<char>],
    (row, col): (usize, usize),
    (down, right): (isize, isize),
) -> Option<(usize, usize)> {
    let row = row.checked_add_signed(down)?;
    let col = col.checked_add_signed(right)?;
    if *map.get(row)?.get(col)? == '#' {
        Some((row, col))
    } else {
        None
    }
}
