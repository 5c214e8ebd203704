//! Representation: a `HashMap` of the floor cells, and a set of the states seen so far.
//!
//! A state is a position and an offset, and turning is arithmetic on the offset. The set does not
//! need to know how many states there are. So if the forklift also had a load or a battery, only
//! the tuple would change. The price is a hash for every step.

use std::collections::{HashMap, HashSet, VecDeque};

pub fn fewest_seconds(input: &str) -> Option<u32> {
    let mut floor: HashMap<(i32, i32), char> = HashMap::new();
    for (row, line) in (0..).zip(input.lines()) {
        let cells = (0..).zip(line.chars()).filter(|&(_, mark)| mark != '#');
        floor.extend(cells.map(|(col, mark)| ((row, col), mark)));
    }
    let (&start, _) = floor.iter().find(|&(_, &mark)| mark == 'S')?;

    let mut seen = HashSet::from([(start, (0, 1))]);
    let mut waiting = VecDeque::from([((start, (0, 1)), 0)]);
    while let Some(((at, (down, right)), seconds)) = waiting.pop_front() {
        if floor[&at] == 'E' {
            return Some(seconds);
        }
        let ahead = (at.0 + down, at.1 + right);
        for next in [(ahead, (down, right)), (at, (right, -down))] {
            if floor.contains_key(&next.0) && seen.insert(next) {
                waiting.push_back((next, seconds + 1));
            }
        }
    }
    None
}
