//! Checking a walk away from a queen.

use queens_board::Direction::{self, SouthWest};
use queens_board::{Board, SIZE, Square};

use crate::{Cases, Check, Judgement, Mistake, Mistakes, Typed, Words, mistakes, show};

const END: isize = SIZE as isize;
const LAST: usize = SIZE - 1;

/// A board, and one of its queens. She is typed first.
pub struct View {
    /// The queen in question.
    pub queen: Square,
    /// All the queens.
    pub board: Board,
}

/// With no direction, it goes south-west.
pub struct Walk(Option<Direction>, View);

type Sight = fn(&Walk) -> bool;

const MISTAKES: Mistakes<Sight> = mistakes![
    /// lets the queen find herself, so it always says `true`. Her own square is not part of the
    /// walk.
    const FINDS_HERSELF: Sight = |_| true;
    /// never says `true`.
    const NEVER: Sight = |_| false;
    /// answers the opposite question. `true` means that she meets a queen.
    const OPPOSITE: Sight = |it| !it.sees();
    /// stops after six steps. From edge to edge takes seven.
    const SIX_STEPS: Sight = |it| it.any(it.ray().take(6));
    /// looks at only the first square. The walk goes on to the edge.
    const ONE_STEP: Sight = |it| it.any(it.ray().take(1));
    /// jumps over the first square.
    const STARTS_LATE: Sight = |it| it.any(it.ray().skip(1));
    /// looks at every second square.
    const DOUBLE_STEPS: Sight = |it| it.any(it.ray().skip(1).step_by(2));
    /// lets the last square alone decide. Once it has met a queen, the answer stays `true`.
    const LAST_ONLY: Sight = |it| it.any(it.ray().last());
    /// stops one square too soon, at whichever edge it comes to.
    const STOPS_SHORT: Sight = |it| it.any(it.ray().filter(|at| at.step(it.way()).is_some()));
    /// treats index 0 as off the board.
    const NO_ZERO: Sight = |it| it.sees_until(|least, most| least <= 0 || most >= END);
    /// treats index 7 as off the board.
    const NO_SEVEN: Sight = |it| it.sees_until(|least, most| least < 0 || most >= END - 1);
    /// treats index 8 as on the board. The last index is 7.
    const PAST_THE_END: Sight = |it| it.sees_until(|least, most| least < 0 || most > END);
    /// never checks for a negative index. The walk has to end at the top and at the left too.
    const NEGATIVE: Sight = |it| it.sees_until(|_, most| most >= END);
    /// takes 1 from an index that is 0 already. A `usize` needs its check before the step.
    const BELOW_ZERO: Sight = |it| {
        it.sees_until(|least, most| {
            let is_below_zero = least < 0 && most < END;
            assert!(!is_below_zero, "attempt to subtract with overflow");
            most >= END
        })
    };
];

const OF_THE_STEP: Mistakes<Sight> = mistakes![
    /// swaps north and south. Row 1 is at the top, so going north the row shrinks.
    const UPSIDE_DOWN: Sight = |it| it.sees_with(|(down, across)| (-down, across));
    /// swaps east and west. Going east, the column grows.
    const REFLECTED: Sight = |it| it.sees_with(|(down, across)| (down, -across));
    /// walks the opposite way.
    const BACKWARDS: Sight = |it| it.sees_with(|(down, across)| (-down, -across));
    /// swaps the row's step and the column's step.
    const SWAPPED: Sight = |it| it.sees_with(|(down, across)| (across, down));
];

/// Tries a walk from every square in each of the `ways`. `call` writes out the call.
/// A walk that takes no direction goes south-west.
pub fn walks(
    function: &'static str,
    ways: &[Direction],
    call: fn(usize, usize, Direction) -> String,
    answer: fn(&Board, usize, usize, Direction) -> bool,
) -> Check<Walk, bool> {
    let named = Vec::from_iter(ways.iter().map(|&way| (ways.len() > 1).then_some(way)));
    let draw = move |it @ Walk(_, View { queen, board }): &Walk| {
        let call = call(queen.row(), queen.col(), it.way());
        show::captioned(&show::board(board), &format!("From {queen}: {call}"))
    };
    let answer = move |it @ Walk(_, View { queen, board }): &Walk| {
        answer(board, queen.row(), queen.col(), it.way())
    };
    let names = Vec::from_iter(ways.iter().map(Direction::to_string)).join(", ");
    let refusal = match ways {
        [_] => "this walk takes no direction".to_owned(),
        _ => format!("start with one of {names}"),
    };
    let meaning =
        "a direction, the queen who walks, then any other queens or a file that holds a board";
    let is_diagonal = |it: &Walk| it.way().step().0 * it.way().step().1 != 0;
    Cases::new("walks", cases(&named), draw)
        .check(function, answer, Walk::sees)
        .typed_like("south-west 1,4 3,2", meaning)
        .refusing_with(move |it| (!named.contains(&it.0)).then(|| refusal.clone()))
        .complaint(|walk, _, _| walk.complaint())
        .method(|walk, _, looks| walk.keeps_to_the_ray(looks))
        .model_looks(Walk::sees)
        .with(|check| with_mistakes(check, ways))
        .feature("the walk is diagonal", is_diagonal)
}

fn with_mistakes(check: Check<Walk, bool>, ways: &[Direction]) -> Check<Walk, bool> {
    let reaches = |index: fn(Square) -> usize, edge| {
        move |it: &Walk| it.1.queen.line(it.way()).any(|at| index(at) == edge)
    };
    let is_on_edge = |at: Square| Direction::ALL.iter().any(|&way| at.step(way).is_none());
    let meets_on_edge = move |it: &Walk| it.sighting().is_some_and(is_on_edge);
    let starts_on_edge = move |it: &Walk| is_on_edge(it.1.queen);
    let meets_at_once = |it: &Walk| it.any(it.ray().take(1));
    let mut check = check
        .mistakes(MISTAKES)
        .feature("there is a queen to be met", Walk::sees)
        .feature("there is no queen to be met", |it| !it.sees())
        .feature("the queen to be met is a neighbour", meets_at_once)
        .feature("the queen to be met is on the edge", meets_on_edge)
        .feature("the walk starts on the edge", starts_on_edge)
        .feature("the walk can reach row 8", reaches(Square::row, LAST))
        .feature("the walk can reach row 1", reaches(Square::row, 0))
        .feature("the walk can reach column 8", reaches(Square::col, LAST))
        .feature("the walk can reach column 1", reaches(Square::col, 0));
    for &meant in ways {
        let goes_so = move |it: &Walk| it.way() == meant;
        check = check.feature(format!("the walk goes {meant}"), goes_so);
        for taken in Direction::ALL.into_iter().filter(|&taken| taken != meant) {
            let advice = "Going south, the row grows. Going east, the column grows.";
            let cause = format!("walks {taken} instead of {meant}. {advice}");
            let way = move |it: &Walk| if it.way() == meant { taken } else { it.way() };
            check = check.known(cause, move |it| it.any(it.1.queen.ray(way(it))));
        }
        if ways.len() > 1 {
            let cause = format!("walks {meant}, whichever way it is asked to go.");
            check = check.known(cause, move |it| it.any(it.1.queen.ray(meant)));
        }
    }
    check.mistakes(if ways.len() > 1 { OF_THE_STEP } else { &[] })
}

/// A lone queen; a second on her ray or beside her; and a queen on every square but the ray.
fn cases(ways: &[Option<Direction>]) -> Vec<Walk> {
    let mut groups: [Vec<Walk>; 3] = Default::default();
    for queen in Square::all() {
        for &way in ways {
            let ray: Vec<Square> = queen.ray(way.unwrap_or(SouthWest)).collect();
            let with = |others: &[Square]| Walk(way, View::new(queen, others));
            groups[0].push(with(&[]));
            // With more ways there are more cases, so only some queens get neighbours.
            let neighbours = Direction::ALL.into_iter().filter_map(|way| queen.step(way));
            let has_neighbours = ways.len() == 1 || queen.row() == queen.col();
            let beside = neighbours.filter(|it| has_neighbours && !ray.contains(it));
            let others = ray.iter().copied().chain(beside);
            groups[1].extend(others.map(|other| with(&[other])));
            let elsewhere: Vec<Square> = Square::all().filter(|it| !ray.contains(it)).collect();
            groups[2].extend([with(&ray), with(&elsewhere)]);
        }
    }
    groups.into_iter().flatten().collect()
}

impl Walk {
    fn way(&self) -> Direction {
        self.0.unwrap_or(SouthWest)
    }

    fn ray(&self) -> impl Iterator<Item = Square> {
        self.1.queen.ray(self.way())
    }

    fn any(&self, squares: impl IntoIterator<Item = Square>) -> bool {
        squares.into_iter().any(|square| self.1.board[square])
    }

    fn sighting(&self) -> Option<Square> {
        self.ray().find(|&square| self.1.board[square])
    }

    fn sees(&self) -> bool {
        self.sighting().is_some()
    }

    /// What a walk sees if its step is changed.
    fn sees_with(&self, change: fn((isize, isize)) -> (isize, isize)) -> bool {
        let mut ways = Direction::ALL.into_iter();
        ways.any(|way| way.step() == change(self.way().step()) && self.any(self.1.queen.ray(way)))
    }

    /// What a walk sees if it decides where the board ends from its smaller and its larger index.
    fn sees_until(&self, is_off: fn(isize, isize) -> bool) -> bool {
        let (down, across) = self.way().step();
        let (row, col) = (self.1.queen.row() as isize, self.1.queen.col() as isize);
        (1..=END + 1)
            .map(|steps| (row + steps * down, col + steps * across))
            .take_while(|&(row, col)| !is_off(row.min(col), row.max(col)))
            .any(|(row, col)| self.1.board[row as usize][col as usize])
    }

    fn complaint(&self) -> Mistake {
        let way = self.way();
        let Some(seen) = self.sighting() else {
            return format!("Your walk sees a queen to the {way}, but there is none.").into();
        };
        let headline = format!("Your walk misses the queen on {seen}, to the {way}.");
        Mistake::new(headline).missed(self.1.queen, seen)
    }

    fn keeps_to_the_ray(&self, looks: &[Square]) -> Judgement {
        let (queen, way) = (self.1.queen, self.way());
        let is_stray = |look: &Square| queen.line(way).all(|it| it != *look);
        let strays: Vec<Square> = looks.iter().copied().filter(is_stray).collect();
        let Some(first) = strays.first() else {
            return Ok(());
        };
        let headline = format!(
            "Your code looks at {first}, where no walk {way} from {queen} goes. The task is \
             to walk, and so to look only at the squares on the way."
        );
        Err(Mistake::new(headline).detail("Needless looks", show::marked(&strays)))
    }
}

impl Typed for Walk {
    fn write(&self, words: &mut Words) {
        self.0.iter().for_each(|way| words.push(way));
        self.1.write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let mut ways = Direction::ALL.into_iter();
        let way = ways.find(|way| words.skip(&way.to_string()));
        Ok(Self(way, words.read()?))
    }
}

impl View {
    /// The `others` may include the queen herself.
    pub fn new(queen: Square, others: &[Square]) -> Self {
        let board = others.iter().copied().chain([queen]).collect();
        Self { queen, board }
    }
}

impl Typed for View {
    fn write(&self, words: &mut Words) {
        self.queen.write(words);
        let others = self.board.queens().filter(|&it| it != self.queen);
        others.for_each(|other| other.write(words));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        Ok(Self::new(words.read()?, &words.read::<Vec<Square>>()?))
    }
}
