//! A replay for the terminal: a line for each step, and then the ending.

use std::collections::HashMap;

use queens_board::Square;
use replay_probe::steps::{Access, Change, Kind, Op, Place, Shape, State, Step, Touch, Value};

use super::studio::Replay;
use crate::terminal::{indented, wrapped};

/// A longer value is cut short. A shorter one is shown whole when a part of it changes.
const LONGEST_VALUE: usize = 160;
const SHORT_VALUE: usize = 40;
/// Deeper calls are set in no further.
const DEEPEST: usize = 12;

pub fn render(replay: &Replay) -> String {
    let mut run = Run::default();
    let steps = replay.steps.iter().map(|step| {
        let depth = run.calls.len() + usize::from(step.call.is_some());
        let margin = "  ".repeat(depth.saturating_sub(1).min(DEEPEST));
        let mut deeds = run.take(step).join("; ");
        if deeds.is_empty() {
            let code = replay.source.get((step.line as usize).wrapping_sub(1));
            deeds = format!("runs `{}`", code.map_or("", |it| it.trim()));
        }
        let place = format!("{}:{}", replay.file, step.line);
        format!(
            "{place:<width$}{margin}{deeds}",
            width = replay.file.len() + 5
        )
    });
    let (steps, ending) = (Vec::from_iter(steps).join("\n"), &replay.ending);
    let mut paragraphs = vec![
        replay.input.clone(),
        steps,
        wrapped(&ending.headline),
        ending.report.clone(),
    ];
    paragraphs.extend(ending.notes.iter().map(|note| wrapped(note)));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

/// The calls and the variables, as far as the steps have come.
#[derive(Default)]
struct Run<'a> {
    calls: Vec<&'a str>,
    variables: HashMap<usize, (&'a str, Value)>,
}

impl<'a> Run<'a> {
    /// Takes a step, and says what it does.
    fn take(&mut self, step: &'a Step) -> Vec<String> {
        // The cell was read before it changed, unless it has only now come into view.
        let early = step.touch.as_ref().and_then(|it| self.touch(it));
        step.changes.iter().for_each(|it| _ = self.apply(it));
        let touch = early.or_else(|| self.touch(step.touch.as_ref()?));
        let mut deeds = Vec::from_iter(step.changes.iter().filter_map(|it| self.describe(it)));
        deeds.dedup();
        if let Some(name) = &step.call {
            self.calls.push(name);
            deeds = vec![format!("calls {name}({})", deeds.join(", "))];
        }
        let is_write = step
            .touch
            .as_ref()
            .is_some_and(|it| it.how == Access::Write);
        if let Some(touch) = touch.filter(|_| !is_write || deeds.is_empty()) {
            deeds.insert(usize::from(step.call.is_some()), touch);
        }
        deeds.extend(step.print.iter().map(|text| format!("prints {text:?}")));
        deeds.extend(
            step.frame
                .iter()
                .map(|it| format!("frame {:?}\n{}", it.caption, indented(&table(&it.value)))),
        );
        deeds.extend(
            step.panic
                .iter()
                .map(|text| format!("panics: {}", text.replace('\n', " "))),
        );
        if let Some(result) = &step.result {
            let name = self.calls.pop().unwrap_or_default();
            deeds.push(
                format!("{name} returns {}", show(result)).replace(" returns ()", " returns"),
            );
        }
        deeds
    }

    fn apply(&mut self, change: &'a Change) -> Option<()> {
        match &change.op {
            Op::Let { name } => {
                _ = self
                    .variables
                    .insert(change.place.var, (name, Value::default()))
            }
            Op::Set { value } => *self.at(&change.place)? = value.clone(),
            Op::Splice { at, remove, insert } => {
                let items = self.at(&change.place)?.items_mut()?;
                items.splice(*at..at + remove, insert.iter().cloned());
            }
            Op::Ref { .. } | Op::State { .. } | Op::End => {}
        }
        Some(())
    }

    fn describe(&mut self, Change { place, op }: &Change) -> Option<String> {
        let whole = Place {
            var: place.var,
            path: Vec::new(),
        };
        let name = self.name(&whole)?;
        Some(match op {
            Op::Let { .. } | Op::End => return None,
            Op::State {
                state: State::Moved,
            } => format!("{name} is moved"),
            Op::State {
                state: State::Unknown,
            } => format!("{name} cannot be recorded here"),
            Op::Ref { to } => match show(self.at(to)?) {
                value if value.len() <= SHORT_VALUE => format!("{name} = {value}"),
                _ => format!("{name} = &{}", self.name(to)?),
            },
            _ => match show(self.at(&whole)?) {
                value if value.len() <= SHORT_VALUE && place.path.len() < 2 => {
                    format!("{name} = {value}")
                }
                _ => format!("{} = {}", self.name(place)?, show(self.at(place)?)),
            },
        })
    }

    fn touch(&mut self, Touch { place, how }: &Touch) -> Option<String> {
        let (board, cell) = place.path.split_at(place.path.len().saturating_sub(2));
        let board = Place {
            var: place.var,
            path: board.to_vec(),
        };
        let is_board = self
            .at(&board)?
            .whole()
            .is_some_and(|it| it.kind == Kind::Board);
        Some(match (how, cell) {
            (Access::Read, &[row, col]) if is_board => {
                format!(
                    "looks at {} on {}",
                    Square::new(row, col)?,
                    self.name(&board)?
                )
            }
            (Access::Read, _) => format!(
                "reads {}, which is {}",
                self.name(place)?,
                show(self.at(place)?)
            ),
            (Access::Write, _) => format!("writes to {}", self.name(place)?),
            (Access::Outside, _) => format!("{} is out of range", self.name(place)?),
        })
    }

    fn at(&mut self, place: &Place) -> Option<&mut Value> {
        self.variables.get_mut(&place.var)?.1.at(&place.path)
    }

    /// A place as code would name it, as far as code can.
    fn name(&self, place: &Place) -> Option<String> {
        let (name, value) = self.variables.get(&place.var)?;
        let (mut name, mut value, mut path) = (name.to_string(), Some(value), place.path.iter());
        while let Some((&index, whole)) = path.next().zip(value.and_then(Value::whole)) {
            value = whole.items.get(index);
            name += &match whole.kind {
                Kind::Struct => format!(".{}", whole.fields.get(index)?),
                Kind::Tuple => format!(".{index}"),
                Kind::Square => [".row()", ".col()"].get(index)?.to_string(),
                Kind::Map if path.as_slice().first() == Some(&1) => {
                    let entry = &value?.whole()?.items;
                    value = entry.get(*path.next()?);
                    format!("[{}]", show(entry.first()?))
                }
                _ => format!("[{index}]"),
            };
        }
        Some(name)
    }
}

/// A value as `{:?}` prints it.
fn show(value: &Value) -> String {
    let whole = match &value.shape {
        Shape::Leaf(text) => return text.replace('\n', " "),
        Shape::Unknown => return "(not recorded)".to_owned(),
        Shape::Whole(whole) => whole,
    };
    let (mut parts, mut length) = (Vec::new(), 0);
    for (index, item) in whole.items.iter().enumerate() {
        if length > LONGEST_VALUE {
            parts.push("…".to_owned());
            break;
        }
        let part = match (whole.kind, item.whole()) {
            (Kind::Struct, _) => format!("{}: {}", whole.fields[index], show(item)),
            (Kind::Map, Some(entry)) => Vec::from_iter(entry.items.iter().map(show)).join(": "),
            (Kind::Board, Some(row)) => String::from_iter(row.items.iter().map(square)),
            (Kind::Square, _) => (show(item).parse().unwrap_or(0) + 1).to_string(),
            _ => show(item),
        };
        length += part.len() + 2;
        parts.push(part);
    }
    match whole.kind {
        Kind::List => format!("[{}]", parts.join(", ")),
        Kind::Set | Kind::Map => format!("{{{}}}", parts.join(", ")),
        Kind::Tuple => format!("{}({})", whole.name, parts.join(", ")),
        Kind::Struct => format!("{} {{ {} }}", whole.name, parts.join(", ")),
        Kind::Board => parts.join("/"),
        Kind::Square => format!("[{}]", parts.join(",")),
    }
}

fn square(has_queen: &Value) -> char {
    if show(has_queen) == "true" { 'Q' } else { '.' }
}

/// A list of lists in rows and columns, and anything else on one line.
fn table(value: &Value) -> String {
    let rows = value.whole().into_iter().flat_map(|it| &it.items);
    let rows = rows.map(|row| row.whole().filter(|it| it.kind == Kind::List));
    let cells = rows.map(|row| Some(Vec::from_iter(row?.items.iter().map(show))));
    let Some(cells) = Option::<Vec<_>>::from_iter(cells).filter(|it| !it.is_empty()) else {
        return show(value);
    };
    let width = cells
        .iter()
        .flatten()
        .map(|it| it.chars().count())
        .max()
        .unwrap_or(0);
    let row =
        |row: &Vec<String>| Vec::from_iter(row.iter().map(|it| format!("{it:>width$}"))).join(" ");
    Vec::from_iter(cells.iter().map(row)).join("\n")
}
