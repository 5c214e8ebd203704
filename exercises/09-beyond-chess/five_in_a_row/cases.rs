//! The boards to try.

use exercise_kit::common::referee::{LINES, SIZE};
use queens_board::Direction::{East, South, SouthEast, SouthWest};

use crate::position::{Position, Run, points};

const PATTERNS: &str = "XXXXX XXXX OOOO OOOOO XXXXXX XX.XXX XXXX.X OOOXOO XOOOO OXXXXXO XXXXOOOOO \
                        XXXX.XXXXX OOOOOOOOOO";

/// A plain five goes everywhere. The other patterns go in fewer places, to keep the check quick.
pub fn all() -> Vec<Position> {
    let mut lists = vec![Vec::new()];
    for marks in PATTERNS.split(' ') {
        for (way, _) in LINES {
            let starts = points().step_by(if marks == "XXXXX" { 1 } else { 90 });
            let runs = starts.map(|start| Run::new(start, way, marks));
            lists.extend(runs.filter(Run::fits).map(|run| vec![run]));
        }
    }
    // Four at an edge, and runs that would make five if the edges were joined.
    for (way, four, three, twos) in [
        (East, (18, 15), (5, 16), [(5, 0), (6, 0)]),
        (South, (15, 18), (16, 5), [(0, 5), (0, 6)]),
        (SouthEast, (15, 15), (5, 16), [(8, 0), (9, 0)]),
        (SouthWest, (15, 3), (5, 2), [(8, 18), (7, 18)]),
    ] {
        lists.push(vec![Run::new(four, way, "XXXX")]);
        lists.extend(twos.map(|two| vec![Run::new(three, way, "XXX"), Run::new(two, way, "XX")]));
    }
    // Runs before and after other marks, and runs that meet at a corner.
    let middle = |way, marks| Run::new((9, 9), way, marks);
    for (way, _) in LINES {
        lists.push(vec![Run::new((0, 8), East, "XO"), middle(way, "OOOOO")]);
        lists.push(vec![middle(way, "XXXXX"), Run::new((17, 2), East, "OOOO")]);
        for (other, _) in LINES.into_iter().filter(|&(other, _)| other != way) {
            lists.extend(["XXXX", "XXXXX"].map(|it| vec![middle(way, "XXXX"), middle(other, it)]));
        }
    }
    // A full board, without a five and with one.
    let stripes = "XXOO".repeat(6);
    let full = (0..SIZE).map(|row| Run::new((row, 0), East, &stripes[row % 2 * 2..][..SIZE]));
    lists.push(full.clone().collect());
    lists.push(full.chain([Run::new((18, 14), East, "OOOOO")]).collect());
    lists.into_iter().map(Position::new).collect()
}
