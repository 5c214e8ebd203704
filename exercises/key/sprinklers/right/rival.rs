//! Representation: no grid, but a set of dry cells, a set of walls and a list of sprinklers.
//!
//! Positions are signed, and a cell off the map is in no set, so there is no code for the
//! edges. Each step costs a hash where the grid costs an index. At this size, nobody can tell.

use std::collections::HashSet;

pub fn dry_cells(input: &str) -> usize {
    let (mut dry, mut walls, mut sprinklers) = (HashSet::new(), HashSet::new(), Vec::new());
    for (row, line) in (0..).zip(input.lines()) {
        for (col, mark) in (0..).zip(line.chars()) {
            if let Some(reach) = mark.to_digit(10) {
                sprinklers.push((row, col, reach as i32));
            } else if mark == '#' {
                walls.insert((row, col));
            } else {
                dry.insert((row, col));
            }
        }
    }
    for (row, col, reach) in sprinklers {
        for (down, right) in [(-1, 0), (0, 1), (1, 0), (0, -1)] {
            let ray = (1..=reach).map(|far| (row + down * far, col + right * far));
            for cell in ray.take_while(|cell| !walls.contains(cell)) {
                dry.remove(&cell);
            }
        }
    }
    dry.len()
}
