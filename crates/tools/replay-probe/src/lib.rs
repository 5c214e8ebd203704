//! The probes that `cargo course replay` puts into a copy of a program, and the steps they record.
//!
//! A `site` is the number that the instrumenter gave to a variable's name in the source. A probe
//! that wraps an expression hands its value back, so the copy does all that the original does.

mod memory;
mod recorder;
pub mod see;
pub mod steps;

use std::ops::{Deref, DerefMut};

pub use cap::Cap;
pub use memory::Effect;
use recorder::with;
use see::Seen;
use steps::{Access, Kind, Place, Shape, State, Value};

/// How to see a value of a type that only the caller knows.
type Seer<T> = fn(&T) -> Seen<'_>;

/// Ends the variables of a block when it is dropped.
pub struct Scope(usize);

/// Starts a block.
pub fn scope() -> Scope {
    Scope(with(|it| it.memory.height()).unwrap_or(usize::MAX))
}

impl Drop for Scope {
    fn drop(&mut self) {
        with(|it| it.ended.extend(it.memory.end(self.0)));
    }
}

/// Records the end of a call when it is dropped.
pub struct Call {
    /// The caller's line and the height of its variables.
    caller: Option<(u32, usize)>,
    /// The caller's result, since a call can be part of dropping its variables.
    set_aside: Option<Value>,
    has_result: bool,
}

/// Starts a call. The first also starts the recording, in the file at `path`.
pub fn call(line: u32, name: &str, has_result: bool, path: &str, exits_when_full: bool) -> Call {
    recorder::start(path, exits_when_full);
    let caller = with(|it| {
        let caller = (std::mem::replace(&mut it.line, line), it.memory.height());
        it.step(|_| false).call = Some(name.to_owned());
        caller
    });
    let set_aside = with(|it| it.result.take()).flatten();
    Call {
        caller,
        set_aside,
        has_result,
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        let Some((line, height)) = self.caller else {
            return;
        };
        with(|it| {
            let nothing = (!self.has_result).then(|| it.memory.walk(Seen::Parts(&())));
            let result = std::mem::replace(&mut it.result, self.set_aside.take());
            it.ended.clear();
            it.memory.end(height);
            it.step(|_| false).result = Some(nothing.or(result).unwrap_or_default());
            it.close("");
            it.line = line;
        });
    }
}

/// Starts a step. It is true so that it can go before a condition, with `&&`.
pub fn line(line: u32) -> bool {
    at(line);
    with(|it| _ = it.step(|_| false));
    true
}

/// Says which line any further changes belong to.
pub fn at(line: u32) {
    with(|it| it.line = line);
}

/// Brings a variable into scope.
pub fn declare(site: usize, name: &str) {
    with(|it| it.memory.declare(site, name));
}

/// Follows code that named a variable. `seen` is the variable, or the field that was named.
pub fn used(site: usize, effect: Effect, seen: Seen) {
    with(|it| {
        if effect != Effect::Assign {
            it.memory.update(effect, seen);
        } else if let Some(target) = it.memory.assign(site, seen)
            && is_cell(&mut it.memory, &target)
        {
            it.touch(target, Access::Read);
        }
    });
}

/// Is this an item of a list, and not a list itself?
fn is_cell(memory: &mut memory::Memory, place: &Place) -> bool {
    let mut is_list = |length: usize| {
        let value = memory.current(&Place {
            var: place.var,
            path: place.path[..length].to_vec(),
        });
        value.is_some_and(|it| it.is_list())
    };
    !place.path.is_empty() && is_list(place.path.len() - 1) && !is_list(place.path.len())
}

/// Stands in for a `used` that the compiler refused.
pub fn lost(site: usize, state: State) {
    with(|it| it.memory.lose(site, state));
}

/// Lets probes, as the second argument, follow an expression.
pub fn then<T>(value: T, (): ()) -> T {
    value
}

/// What a wrapped expression is to the code around it.
#[derive(Clone, Copy)]
pub enum Role {
    /// The call returns it.
    Result,
    /// It has a `?` after it.
    Tried,
    /// `frame` draws it.
    Picture,
    /// It is an index on a line: into the variable of a site, or else into what the last index
    /// gave, after any fields. The last index of a chain has the access.
    Index(u32, Option<usize>, &'static [&'static str], Option<Access>),
}

/// Records the value of an expression.
pub fn pass<T>(role: Role, value: T, seer: Seer<T>) -> T {
    note(role, seer(&value));
    value
}

fn note(role: Role, seen: Seen) {
    with(|it| {
        let value = it.memory.walk(seen);
        match role {
            Role::Result => it.result = Some(value),
            Role::Picture => it.picture = Some(value),
            Role::Tried => {
                let is_none = matches!(&value.shape, Shape::Leaf(text) if text == "None");
                let is_error = value.whole().is_some_and(|it| it.name == "Err");
                it.result = (is_none || is_error).then_some(value);
            }
            Role::Index(line, site, fields, access) => {
                it.line = line;
                let from = site.map_or_else(|| it.indexing.pop()?, |site| it.memory.place_of(site));
                let place = from.and_then(|from| index(it, from, fields, &value, access));
                it.indexing.extend(access.is_none().then_some(place));
            }
        }
    });
}

fn index(
    recorder: &mut recorder::Recorder,
    mut place: Place,
    fields: &[&str],
    index: &Value,
    access: Option<Access>,
) -> Option<Place> {
    for field in fields {
        let names = &recorder.memory.current(&place)?.whole()?.fields;
        let named = names.iter().position(|it| it == field);
        place.path.push(named.or(field.parse().ok())?);
    }
    let mut is_board = false;
    let square = index.whole().filter(|it| it.kind == Kind::Square);
    for index in square.map_or(std::slice::from_ref(index), |it| &it.items) {
        let Shape::Leaf(index) = &index.shape else {
            return None;
        };
        let (index, list) = (index.parse().ok()?, recorder.memory.current(&place)?);
        is_board =
            list.keys[0].is_some_and(|it| it.2 == std::any::type_name::<queens_board::Row>());
        let length = list.whole().filter(|_| list.is_list())?.items.len();
        place.path.push(index);
        if index >= length {
            recorder.touch(place, Access::Outside);
            return None;
        }
    }
    // A row is only on the way to a cell, and a board reports its own looks.
    let is_read = !recorder.memory.current(&place)?.is_list() && !is_board;
    if let Some(access) = access.filter(|&it| it == Access::Write || is_read) {
        recorder.touch(place.clone(), access);
    }
    Some(place)
}

/// The left side of an assignment, recorded when it is dropped.
pub struct Written<'a, T>(&'a mut T, Seer<T>, bool);

/// Wraps the left side of an assignment. An index has told of the touch already.
pub fn write<T>(place: &mut T, is_indexed: bool, seer: Seer<T>) -> Written<'_, T> {
    Written(place, seer, is_indexed)
}

impl<T> Deref for Written<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T> DerefMut for Written<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.0
    }
}

impl<T> Drop for Written<'_, T> {
    fn drop(&mut self) {
        written(self.1(self.0), self.2);
    }
}

fn written(seen: Seen, is_indexed: bool) {
    with(|it| {
        let place = it.memory.update(Effect::Change, seen);
        if let Some(place) = place.filter(|place| !is_indexed && is_cell(&mut it.memory, place)) {
            it.touch(place, Access::Write);
        }
    });
}

/// Records a print, and makes it.
pub fn printed(text: &str, is_error: bool) {
    with(|it| {
        // So a large value can be recorded where it is printed.
        it.memory.spent -= text.len() as isize;
        it.step(|it| it.print.is_none()).print = Some(text.to_owned());
    });
    if is_error {
        std::eprint!("{text}")
    } else {
        std::print!("{text}")
    }
}

macro_rules! printers {
    ($d:tt $($name:ident $end:literal $is_error:literal),*) => {$(
        /// Like the standard macro, and recorded.
        #[macro_export]
        macro_rules! $name {
            () => { $crate::printed($end, $is_error) };
            ($d($d words:tt)*) => { $crate::printed(&(::std::format!($d($d words)*) + $end), $is_error) };
        }
    )*};
}
printers!($ print "" false, println "\n" false, eprint "" true, eprintln "\n" true);

/// Like the standard macro, and recorded.
#[macro_export]
macro_rules! dbg {
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::printed(&::std::format!("{} = {:#?}\n", ::std::stringify!($value), &value), true);
                value
            }
        }
    };
    ($($value:expr),* $(,)?) => { ($($crate::dbg!($value)),*) };
}
