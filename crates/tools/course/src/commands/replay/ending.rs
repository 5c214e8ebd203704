//! What is said after the last step. Each sentence is a fact about the steps, or the check's own.

use std::collections::BTreeSet;

use queens_board::Square;
use replay_probe::steps::{Access, Kind, Op, Step};
use serde::Serialize;
use thousands::Separable;

use crate::terminal::counted;

/// An endless loop is shown for three rounds, or for this many steps if that is more.
const FEWEST_SHOWN: usize = 30;
const LONGEST_CYCLE: usize = 5_000;
const MOST_LISTED: usize = 24;

#[derive(Default, Serialize)]
pub struct Ending {
    /// `right` or `wrong`, from the learner's real file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    pub headline: String,
    /// Laid out for a terminal.
    pub report: String,
    pub notes: Vec<String>,
    /// Where it panicked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    pub marks: Marks,
    /// Did it have to be stopped, or run out of stack or memory?
    #[serde(skip)]
    pub is_endless: bool,
}

/// Squares to mark on the board that was given, by their place in row-major order.
#[derive(Default, Serialize)]
pub struct Marks {
    pub attacks: Vec<[usize; 2]>,
    crosses: Vec<usize>,
}

impl Ending {
    /// Adds what the steps show, and cuts an endless loop short.
    pub fn explain(&mut self, steps: &mut Vec<Step>) {
        // A panic that came after the recording was full has no line.
        let late = steps.pop_if(|it| it.line == 0);
        let is_full = steps.pop_if(|it| it.full).is_some();
        let last = late.as_ref().or(steps.last());
        if let Some((last, message)) = last.and_then(|it| Some((it, it.panic.as_ref()?))) {
            self.line = Some(last.line).filter(|&it| it > 0);
            self.notes.extend(outside(last));
            if self.verdict.is_none() {
                (self.headline, self.report) =
                    ("The program panicked.".to_owned(), message.clone());
            }
        }
        let cycle = self.is_endless.then(|| cut_cycle(steps)).flatten();
        if let Some(cycle) = cycle {
            self.notes.push(cycle);
        } else if is_full {
            let count = steps.len().separate_with_commas();
            self.notes.push(format!(
                "It went on, but the recording was full after {count} steps."
            ));
        } else if let Some(Step { line, .. }) = steps.last().filter(|_| self.is_endless) {
            self.notes
                .push(format!("The last step recorded is on line {line}."));
        } else if self.verdict == Some("wrong") && self.line.is_none() {
            self.note_unseen(steps);
        }
    }

    /// Names the squares of a `Board` argument that no step looks at, if they are few.
    fn note_unseen(&mut self, steps: &[Step]) -> Option<()> {
        let changes = &steps.first()?.changes;
        let (name, var) = changes
            .windows(2)
            .find_map(|pair| match (&pair[0].op, &pair[1].op) {
                (Op::Let { name }, Op::Set { value }) if value.whole()?.kind == Kind::Board => {
                    Some((name, pair[0].place.var))
                }
                _ => None,
            })?;
        let touches = steps.iter().filter_map(|it| it.touch.as_ref());
        let looks = touches.filter(|it| it.place.var == var && it.how == Access::Read);
        let seen = BTreeSet::from_iter(looks.map(|it| &it.place.path[..]));
        let is_unseen = |(_, it): &(usize, Square)| !seen.contains(&[it.row(), it.col()][..]);
        let (crosses, unseen): (_, Vec<_>) = Square::all().enumerate().filter(is_unseen).unzip();
        (1..=MOST_LISTED).contains(&unseen.len()).then(|| {
            let squares = Vec::from_iter(unseen.iter().map(Square::to_string)).join(" ");
            let count = counted(unseen.len(), "square");
            self.notes.push(format!(
                "It never looked at {count} of `{name}`: {squares}."
            ));
            self.marks.crosses = crosses;
        })
    }
}

fn outside(step: &Step) -> Option<String> {
    let touch = step.touch.as_ref().filter(|it| it.how == Access::Outside)?;
    let (index, line) = (*touch.place.path.last()?, step.line);
    let cast = match index as isize {
        negative @ ..0 => format!(" That is what {negative} becomes as a `usize`."),
        _ => String::new(),
    };
    Some(format!(
        "On line {line}, the index {index} is out of range.{cast}"
    ))
}

/// Keeps the first few rounds of a cycle that lasts to the end, and describes it.
fn cut_cycle(steps: &mut Vec<Step>) -> Option<String> {
    // The last step may have been cut off before it did anything.
    let whole = &steps[..steps.len().saturating_sub(1)];
    let cell = |step: &'_ Step| step.touch.as_ref().map(|it| it.place.path.clone());
    let with_cells = Vec::from_iter(whole.iter().map(|it| (it.line, cell(it))));
    let lines = Vec::from_iter(whole.iter().map(|it| it.line));
    let (start, length) = repeating_end(&with_cells).or_else(|| repeating_end(&lines))?;

    let rounds = (whole.len() - start) / length;
    let shown = FEWEST_SHOWN.div_ceil(length).max(3).min(rounds);
    let round = &steps[start..start + length];
    let lines = BTreeSet::from_iter(round.iter().map(|it| it.line));
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    let lines = Vec::from_iter(lines.iter().map(u32::to_string)).join(", ");
    let starts = round.iter().filter(|it| it.call.is_some()).count();
    let deepens = match starts > round.iter().filter(|it| it.result.is_some()).count() {
        true => " Each round starts a call that has not returned.",
        false => "",
    };
    steps.truncate(start + shown * length);
    Some(format!(
        "It went round a cycle of {} on {noun} {lines}.{deepens} The recording has {} rounds, and the first {shown} are shown.",
        counted(length, "step"),
        rounds.separate_with_commas()
    ))
}

/// The start and the length of the shortest round that fills at least the last half of the items.
fn repeating_end<T: PartialEq>(items: &[T]) -> Option<(usize, usize)> {
    let count = items.len();
    (1..=LONGEST_CYCLE.min(count / 8)).find_map(|length| {
        let repeats = (length..count)
            .rev()
            .take_while(|&it| items[it] == items[it - length]);
        let filled = length + repeats.count();
        (2 * filled >= count).then_some((count - filled, length))
    })
}
