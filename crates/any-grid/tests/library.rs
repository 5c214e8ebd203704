//! The library, on maps that are never square.

use any_grid::{
    AROUND, Grid, SIDES, STEPS, map, mistakes, nested, regions, route, sparse, stack_search, turn,
};
use insta::assert_snapshot;
use rstest::rstest;

const GLIDER: &str = ".#....\n..#...\n###...\n......\n......";

fn flags(text: &str) -> Grid<bool> {
    map::read(text, "#.").unwrap().map(|&mark| mark == '#')
}

/// Maps of every shape up to 5 by 7 but the square ones, about half full.
fn random_maps() -> Vec<Grid<bool>> {
    let mut random = fastrand::Rng::with_seed(11);
    let mut maps = Vec::new();
    for (rows, cols) in Grid::new(6, 8, ()).positions().filter(|(a, b)| a != b) {
        let mut grid = Grid::new(rows, cols, false);
        for pos in grid.clone().positions() {
            grid[pos] = random.bool();
        }
        maps.push(grid);
    }
    maps
}

fn table(distance: &Grid<Option<u32>>) -> String {
    let mut text = String::new();
    for row in 0..distance.rows() {
        for col in 0..distance.cols() {
            text += &distance[(row, col)].map_or("  #".to_string(), |steps| format!("{steps:3}"));
        }
        text.push('\n');
    }
    text
}

#[test]
fn a_column_past_the_edge_is_not_the_next_row() {
    let grid = Grid::new(2, 3, 7);
    assert_eq!(grid.get((1, 2)), Some(&7));
    assert_eq!(grid.get((0, 3)), None);
    assert_eq!(grid.get((2, 0)), None);
    assert_eq!(grid.get((usize::MAX, usize::MAX)), None);
}

#[rstest]
#[case::corner((0, 3), 2, 3)]
#[case::edge((2, 1), 3, 5)]
#[case::inside((1, 2), 4, 8)]
fn neighbours_stay_on_the_grid(
    #[case] pos: (usize, usize),
    #[case] sides: usize,
    #[case] around: usize,
) {
    let grid = Grid::new(3, 4, '.');
    assert_eq!(grid.neighbours(pos, &SIDES).count(), sides);
    assert_eq!(grid.neighbours(pos, &AROUND).count(), around);
}

#[test]
fn nested_rows_must_be_as_long_as_the_first() {
    assert_eq!(nested::read("#.\r\n\r\n"), Ok(vec![vec!['#', '.']]));
    assert_eq!(nested::read(""), Ok(vec![]));
    assert_eq!(nested::read("#..\n...\n.."), Err(3));
}

#[test]
fn four_turns_change_nothing() {
    for grid in random_maps() {
        let start = grid.map(|&flag| if flag { '#' } else { '.' });
        let end = (0..4).fold(start.clone(), |map, _| turn::clockwise(&map));
        assert_eq!(end, start);
    }
}

#[test]
fn every_design_of_life_agrees() {
    for world in random_maps() {
        let mut live = sparse::live_cells(&world);
        for generations in 0..4 {
            for step in STEPS {
                let found = sparse::live_cells(&(step.run)(world.clone(), generations));
                assert_eq!(found, live, "{}, on\n{}", step.title, map::draw(&world));
            }
            live = sparse::advance(&live);
            // A negative number becomes a huge one, which is off the grid too.
            live.retain(|&(row, col)| world.get((row as usize, col as usize)).is_some());
        }
    }
}

#[test]
fn a_region_is_what_a_search_can_reach() {
    for land in random_maps() {
        let is_first_of_its_region = |&pos: &(usize, usize)| {
            let distance = route::distances(&land, pos, &SIDES);
            land[pos] && land.positions().find(|&other| distance[other].is_some()) == Some(pos)
        };
        let expected = land.positions().filter(is_first_of_its_region).count();
        assert_eq!(regions::count(&land), expected, "on\n{}", map::draw(&land));
    }
}

#[test]
fn life_in_place_breaks_the_blinker() {
    let mut world = flags(".....\n.###.\n.....");
    // ANCHOR: in_place
    mistakes::advance_in_place(&mut world);
    assert_snapshot!(map::draw(&world), @"
    ..##.
    .#.#.
    .....
    ");
    // ANCHOR_END: in_place
}

#[test]
fn the_set_visits_fewer_cells_as_the_world_grows() {
    let glider = sparse::live_cells(&flags(GLIDER));
    let mut counts = String::from("a glider on    grid   set\n");
    for (rows, cols) in [(8, 10), (80, 100), (800, 1_000)] {
        let grid = Grid::new(rows, cols, false).positions().count();
        let set = sparse::neighbour_counts(&glider).len();
        counts += &format!("{rows:>3} by {cols:<4} {grid:>7} {set:>5}\n");
    }
    // ANCHOR: counts
    assert_snapshot!(counts, @"
    a glider on    grid   set
      8 by 10        80    22
     80 by 100     8000    22
    800 by 1000  800000    22
    ");
    // ANCHOR_END: counts
}

#[test]
fn a_stack_finds_long_ways() {
    let open = Grid::new(5, 7, true);
    // ANCHOR: stack
    let distance = stack_search::distances(&open, (0, 0));
    assert_snapshot!(table(&distance), @"
    0  1 18 19 20 21 22
    1  2 17 16 15 14 13
    2  3 16 15 14 13 12
    3  4  7  8  9 10 11
    4  5  6  7  8  9 10
    ");
    // ANCHOR_END: stack
}

#[test]
fn a_queue_finds_the_shortest() {
    let open = Grid::new(5, 7, true);
    // ANCHOR: queue
    let distance = route::distances(&open, (0, 0), &SIDES);
    assert_snapshot!(table(&distance), @"
    0  1  2  3  4  5  6
    1  2  3  4  5  6  7
    2  3  4  5  6  7  8
    3  4  5  6  7  8  9
    4  5  6  7  8  9 10
    ");
    // ANCHOR_END: queue
}

#[test]
fn a_knight_reaches_every_square() {
    // ANCHOR: knight
    let distance = route::distances(&Grid::new(5, 8, true), (0, 0), &route::LEAPS);
    assert_snapshot!(table(&distance), @"
    0  3  2  3  2  3  4  5
    3  4  1  2  3  4  3  4
    2  1  4  3  2  3  4  5
    3  2  3  2  3  4  3  4
    2  3  2  3  4  3  4  5
    ");
    // ANCHOR_END: knight
}
