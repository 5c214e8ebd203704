//! Every step against the published counts.

use n_queens::steps::colour_split::{Tuning, Vectors};
use n_queens::steps::plain_colour_split;
use n_queens::{LADDER, Progress, Size};
use rayon::ThreadPoolBuilder;
use rstest::rstest;

/// OEIS A000170, from N = 1.
const PUBLISHED: [u64; Size::MAX] = [
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
];

fn check_up_to(largest: usize, count: impl Fn(Size, &Progress) -> u64) {
    for (size, published) in (1..=largest).filter_map(Size::new).zip(PUBLISHED) {
        let progress = Progress::default();
        assert_eq!(count(size, &progress), published, "N = {size}");
        if published > 0 {
            assert_eq!(progress.fraction(), 1.0, "progress at N = {size}");
        }
    }
}

fn check_with_vectors(largest: usize, vectors: Vectors) {
    let mut tuning = Tuning::default();
    tuning.vectors = vectors;
    check_up_to(largest, |size, progress| tuning.count(size, progress));
}

#[rstest]
#[case::permutations(1, 9)]
#[case::backtracking(2, 10)]
#[case::bit_masks(3, 12)]
#[case::mirror(4, 12)]
#[case::threads(5, 12)]
fn each_search_finds_the_published_counts(#[case] step: usize, #[case] largest: usize) {
    check_up_to(largest, LADDER[step - 1].count);
}

#[test]
fn the_plain_colour_split_finds_them() {
    check_up_to(12, plain_colour_split::count);
}

#[rstest]
#[case::without_views(false, true)]
#[case::without_room(true, false)]
#[case::without_either(false, false)]
fn an_improvement_changes_no_count(#[case] views: bool, #[case] room: bool) {
    let mut tuning = Tuning::default();
    (tuning.views, tuning.room) = (views, room);
    check_up_to(12, |size, progress| tuning.count(size, progress));
}

/// From N = 14 a table has more than one group of lanes, and a lane more than one layer.
#[rstest]
fn the_colour_split_finds_them_with_any_vectors(
    #[values(Vectors::Best, Vectors::NoAvx512, Vectors::Portable)] vectors: Vectors,
) {
    check_with_vectors(14, vectors);
}

#[rstest]
fn the_number_of_threads_changes_nothing(
    #[values(5, 6)] step: usize,
    #[values(1, 7)] threads: usize,
) {
    let pool = ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()
        .unwrap();
    pool.install(|| check_up_to(11, LADDER[step - 1].count));
}

/// CI runs this one, since only a large board has long lists and deep tables.
#[rstest]
#[ignore = "slow: cargo test --release -p n-queens -- --ignored up_to_18"]
fn the_colour_split_finds_them_up_to_18(
    #[values(Vectors::Best, Vectors::NoAvx512, Vectors::Portable)] vectors: Vectors,
) {
    check_with_vectors(18, vectors);
}

#[rstest]
#[ignore = "slow: cargo test --release -p n-queens -- --ignored"]
fn the_colour_split_finds_them_at_every_size(
    #[values(Vectors::Best, Vectors::NoAvx512, Vectors::Portable)] vectors: Vectors,
) {
    check_with_vectors(Size::MAX, vectors);
}
