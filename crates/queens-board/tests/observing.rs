//! What an observer is told, and which line it is blamed on.

use std::cell::RefCell;
use std::thread;

use queens_board::{Attack, Board, Event, Square, Watch, frame, observe};

/// Runs `work` on a board with queens on `[1,1]` and `[1,3]`. Gives each event's line and words.
fn events_of(work: impl FnOnce(&Board)) -> Vec<(u32, String)> {
    thread_local!(static EVENTS: RefCell<Vec<(u32, String)>> = RefCell::default());
    let board = Board::from_iter([0, 2].map(|col| Square::new(0, col).unwrap()));
    observe(Some(|event, place| {
        assert_eq!(place.file(), file!());
        let words = match event {
            Event::Look(square, _) => square.to_string(),
            Event::Pair(first, second) => format!("{first} {second}"),
            Event::Frame(caption, picture) => format!("{caption}: {picture:?}"),
        };
        EVENTS.with_borrow_mut(|all| all.push((place.line(), words)));
    }));
    work(&board);
    assert!(observe(None).is_some());
    EVENTS.take()
}

fn words_of(work: impl FnOnce(&Board)) -> Vec<String> {
    events_of(work).into_iter().map(|it| it.1).collect()
}

#[test]
fn every_way_of_looking_belongs_to_the_line_that_asked() {
    let first = line!() + 2;
    let events = events_of(|board| {
        let _ = board[2][5];
        let _ = Square::all().any(|square| board[square]);
        let _ = board.queens().count();
        let _ = Attack::all(board).next();
    });
    assert_eq!(events[0].1, "[3,6]");
    let on_line = |line| events.iter().filter(|it| it.0 == first + line).count();
    assert_eq!([0, 1, 2].map(on_line), [1, 1, 64]);
    assert_eq!(on_line(3), events.len() - 66);
}

#[test]
fn printing_comparing_and_writing_are_not_looks() {
    let events = events_of(|board| {
        let mut copy = board.clone();
        copy[4][4] = true;
        assert_ne!(*board, copy, "{board}");
        drop(format!("{board}{board:?}"));
    });
    assert_eq!(events, []);
}

#[test]
fn an_observer_hears_of_every_board_and_watch_of_only_one() {
    let words = words_of(|board| {
        let watched = board.watch(|board| [board.clone()[0][1], Board::empty()[0][2]]);
        assert_eq!(format!("{:?}", watched.looks), "[[1,2]]");
    });
    assert_eq!(words, ["[1,2]", "[1,3]"]);
}

#[test]
fn a_watched_board_can_go_to_another_thread() {
    let elsewhere = |board: &Board| thread::scope(|it| it.spawn(|| board[0][0]).join().unwrap());
    assert_eq!(Board::empty().watch(elsewhere).looks.len(), 1);
}

#[test]
fn a_frame_takes_any_grid_or_list() {
    let words = words_of(|_| {
        frame("ragged", &vec![vec![Some(1), None], vec![]][..]);
        frame(format!("row {}", 1), &[(9, 0)]);
    });
    assert_eq!(words, ["ragged: [[Some(1), None], []]", "row 1: [(9, 0)]"]);
}
