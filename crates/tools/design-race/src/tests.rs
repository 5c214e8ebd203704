use crate::games::Race;
use crate::measure::{Results, Runner};
use crate::report::write;
use crate::rivals::QueenByQueen;
use crate::{Design, Square};

/// Forgets to remove, or else calls every board safe.
struct Faulty<const REMOVES: bool>(QueenByQueen);

impl<const REMOVES: bool> Design for Faulty<REMOVES> {
    fn empty() -> Self {
        Self(Design::empty())
    }
    fn place(&mut self, square: Square) {
        self.0.place(square);
    }
    fn remove(&mut self, square: Square) {
        if REMOVES {
            self.0.remove(square);
        }
    }
    fn has_queen(&mut self, square: Square) -> bool {
        self.0.has_queen(square)
    }
    fn is_safe(&mut self) -> bool {
        true
    }
}

#[test]
fn every_race_passes_the_three_designs_and_names_a_wrong_function() {
    let runners = crate::runners::<Faulty<true>>();
    let forgetful = Runner::of::<Faulty<false>>();
    for race in Race::all() {
        let wrong = runners.each_ref().map(|it| it.wrong_function(&race));
        assert_eq!(wrong, [Some("is_safe"), None, None, None]);
        assert_eq!(forgetful.wrong_function(&race), Some("has_queen"));
    }
}

#[test]
fn shows_a_win_a_loss_and_a_draw() {
    let race = |queens, often, nanoseconds, list_bytes| Results {
        race: format!("{queens} queens, judged {often}"),
        queens,
        nanoseconds,
        bytes: [8, 64, 64, list_bytes],
    };
    insta::assert_snapshot!(write(
        &[
            race(4, "once", [9.0, 3.0, 6.0, 20.0], 88),
            race(4, "after every move", [10.0, 200.0, 400.0, 40.0], 152),
            race(40, "once", [2.1, 2.2, 2.0, 60.0], 1048),
            race(40, "after every move", [1234.5, 15.0, 12.0, 60.0], 1048),
        ],
        &[12.0, 10.0, 1.9, 2000.0]
    ));
}
