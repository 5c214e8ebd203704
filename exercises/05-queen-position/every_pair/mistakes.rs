//! The ways in which a loop over pairs goes wrong. Reading this file gives the bugs away.

use exercise_kit::{Check, boards, mistakes};
use queens_board::{SIZE, Square};

use Bug::*;

mistakes!(
    #[derive(Clone, Copy, PartialEq)]
    enum Bug {
        /// lets an index reach `queens.len()`. The last index is one less.
        PastTheEnd,
        /// leaves the first queen in the list out of every pair. Her index is 0.
        SkipsTheFirst,
        /// leaves the last queen in the list out of every pair. A range written with `..` already
        /// stops before its end.
        SkipsTheLast,
        /// never compares a queen with the very next one in the list.
        SkipsNeighbours,
        /// compares only neighbours in the list. Each queen must meet all those after her.
        NeighboursOnly,
        /// compares only the first queen with the others. Each queen must meet all those after her.
        FirstOnly,
        /// takes 1 from the length of an empty list. A `usize` cannot go below 0.
        LengthLessOne,
        /// calls a list of more than eight queens safe. Two of them must share a row.
        CrowdedIsSafe,
        /// rejects safe boards of eight queens. It takes nine to force two into one row.
        RejectsEight,
    }
);

pub fn of_the_loops(check: Check<Vec<Square>, bool>) -> Check<Vec<Square>, bool> {
    let mut check = check.mistakes_by(Bug::ALL, |bug, queens| verdict(queens, &[bug]));
    for &(cause, bug) in Bug::ALL {
        // The starter's other bugs may still be there. Only the first is named.
        let both = [SkipsTheFirst, RejectsEight];
        let leftovers: &[&[Bug]] = match bug {
            PastTheEnd => &[&[SkipsTheFirst], &[RejectsEight], &both],
            CrowdedIsSafe | RejectsEight => &[],
            _ => &[&[RejectsEight]],
        };
        for rest in leftovers {
            let bugs = [&[bug], *rest].concat();
            let cause = format!("{} That is not its only bug.", cause.trim());
            check = check.known(cause, move |queens| verdict(queens, &bugs));
        }
    }
    check
        .feature("there are exactly eight queens", |it| it.len() == SIZE)
        .feature("there are more than eight queens", |it| it.len() > SIZE)
        .feature("there are fewer than two queens", |it| it.len() < 2)
}

fn verdict(queens: &[Square], bugs: &[Bug]) -> bool {
    let has = |bug| bugs.contains(&bug);
    let count = queens.len();
    if count + usize::from(has(RejectsEight)) > SIZE {
        return has(CrowdedIsSafe);
    }
    let firsts = usize::from(has(SkipsTheFirst))..count - usize::from(has(LengthLessOne));
    let mut firsts = firsts.take(if has(FirstOnly) { 1 } else { count });
    firsts.all(|first| {
        let end = count + usize::from(has(PastTheEnd)) - usize::from(has(SkipsTheLast));
        let seconds = first + 1 + usize::from(has(SkipsNeighbours))..end;
        let mut seconds = seconds.take(if has(NeighboursOnly) { 1 } else { count });
        seconds.all(|second| boards::shared_line(queens[first], queens[second]).is_none())
    })
}
