//! The tests of `exercise.rs`. Read them for examples, but do not change them.

#[allow(dead_code, unused_imports, unused_mut, unused_variables)]
mod exercise;
#[path = "../maps.rs"]
mod maps;

use exercise::run;
use rstest::rstest;

exercise_kit::limits!();

#[rstest]
#[case::blinker(".....\n.###.\n.....", 1, "..#..\n..#..\n..#..")]
#[case::blinker_twice(".....\n.###.\n.....", 2, ".....\n.###.\n.....")]
#[case::block("##.\n##.", 3, "##.\n##.")]
#[case::glider(".#...\n..#..\n###..\n.....", 4, ".....\n..#..\n...#.\n.###.")]
#[case::one_row("#####", 1, ".###.")]
#[case::one_column("#\n#\n#", 1, ".\n#\n.")]
#[case::no_rows("", 1, "")]
fn lives(#[case] world: &str, #[case] generations: usize, #[case] right: &str) {
    println!("Generations: {generations}");
    maps::assert_map(run(maps::rows(world), generations), right);
}
