//! Seeing any value: by its parts if we know its type, else by `Debug`, else not at all.
#![allow(missing_docs, reason = "only generated code calls these")]

use std::any::type_name;
use std::cell::{Cell, RefCell};
use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::fmt::{self, Debug, Write};
use std::ops::{Range, RangeInclusive};
use std::{ptr, rc::Rc};

use queens_board::{Attack, Board, Direction, LineKind, Row, Square};

use crate::steps::{Key, Kind, Shape, Value, Whole};

const LONGEST_TEXT: usize = 2_000;
/// Also ends a ring of `Rc`s.
const DEEPEST: usize = 30;

pub fn key<T: ?Sized>(value: &T) -> Option<Key> {
    let (address, size) = (ptr::from_ref(value).addr(), size_of_val(value));
    (size > 0).then_some(Key(address, size, type_name::<T>()))
}

/// The instrumenter implements this for the program's own structs and enums.
pub trait See {
    fn see(&self, walk: &mut Walk) -> Shape;

    fn keys(&self) -> [Option<Key>; 2] {
        [key(self), None]
    }

    fn holds(&self) -> Holds {
        Holds::Value
    }
}

#[derive(PartialEq)]
pub enum Holds {
    Value,
    Shared,
    Exclusive,
}

#[derive(Clone, Copy)]
pub enum Seen<'a> {
    Parts(&'a dyn See),
    Text(&'a dyn Debug, Option<Key>),
    Hidden,
}

impl Seen<'_> {
    pub(crate) fn keys(self) -> [Option<Key>; 2] {
        match self {
            Self::Parts(value) => value.keys(),
            Self::Text(_, key) => [key, None],
            Self::Hidden => [None; 2],
        }
    }

    pub(crate) fn holds(self) -> Holds {
        match self {
            Self::Parts(value) => value.holds(),
            _ => Holds::Value,
        }
    }
}

/// The best view that a value's type allows. The compiler takes the first `seen` that applies, as
/// it takes one `&` after another off the receiver.
#[macro_export]
macro_rules! see {
    (by Debug: $value:expr) => {
        $crate::see::Seen::Text(&$value, $crate::see::key(&$value))
    };
    ($value:expr) => {{
        use $crate::see::{ByDebug as _, ByParts as _, NotAtAll as _};
        (&&&$crate::see::Any(&$value)).seen()
    }};
}

pub struct Any<'a, T>(pub &'a T);

macro_rules! view {
    ($name:ident for $receiver:ty $(where $bound:ident)?, |$value:pat_param| $seen:expr) => {
        pub trait $name<'a> {
            fn seen(&self) -> Seen<'a>;
        }
        impl<'a, T $(: $bound)?> $name<'a> for $receiver {
            fn seen(&self) -> Seen<'a> {
                let $value = self.0;
                $seen
            }
        }
    };
}
view!(ByParts for &&Any<'a, T> where See, |value| Seen::Parts(value));
view!(ByDebug for &Any<'a, T> where Debug, |value| Seen::Text(value, key(value)));
view!(NotAtAll for Any<'a, T>, |_| Seen::Hidden);

/// One pass over a value, which gives up when it has spent its allowance.
pub struct Walk {
    pub(crate) left: isize,
    depth: usize,
    /// Behind a part that is a `&`. Nothing there can change, or stay when the part is replaced.
    is_borrowed: bool,
}

impl Walk {
    pub(crate) fn new(left: isize) -> Self {
        Self {
            left,
            depth: 0,
            is_borrowed: false,
        }
    }

    pub(crate) fn value(&mut self, seen: Seen) -> Value {
        let (before, was_borrowed) = (self.left, self.is_borrowed);
        self.is_borrowed |= self.depth > 0 && seen.holds() == Holds::Shared;
        let keys = if self.is_borrowed {
            [None; 2]
        } else {
            seen.keys()
        };
        self.left -= 1;
        self.depth += 1;
        let shape = match seen {
            _ if self.left < 0 || self.depth > DEEPEST => Shape::Unknown,
            Seen::Parts(value) => value.see(self),
            Seen::Text(value, _) => self.text(value),
            Seen::Hidden => Shape::Unknown,
        };
        self.depth -= 1;
        self.is_borrowed = was_borrowed;
        let weight = before.abs_diff(self.left);
        Value {
            shape,
            keys,
            weight,
        }
    }

    fn text(&mut self, value: &dyn Debug) -> Shape {
        let mut text = Limited(String::new());
        if write!(text, "{value:?}").is_err() {
            text.0.push('…');
        }
        self.left -= text.0.len() as isize / 64;
        Shape::Leaf(text.0)
    }

    /// A struct or a variant. Without names for its fields, it is a tuple.
    pub fn named(&mut self, name: &str, fields: &[&str], items: &[Seen]) -> Shape {
        if items.is_empty() {
            return Shape::Leaf(name.to_owned());
        }
        let kind = if fields.is_empty() {
            Kind::Tuple
        } else {
            Kind::Struct
        };
        let items = items.iter().map(|&item| self.value(item)).collect();
        whole(kind, name, fields, items)
    }

    fn each<T>(
        &mut self,
        kind: Kind,
        items: impl ExactSizeIterator<Item = T>,
        see: fn(&mut Self, T) -> Value,
    ) -> Shape {
        if items.len() > self.left.max(0).unsigned_abs() {
            self.left = -1;
            return Shape::Unknown;
        }
        whole(kind, "", &[], items.map(|item| see(self, item)).collect())
    }

    fn part<T: See>(&mut self, part: &T) -> Value {
        self.value(Seen::Parts(part))
    }

    fn entry<K: See, V: See>(&mut self, (key, value): (&K, &V)) -> Value {
        let shape = self.named("", &[], &[Seen::Parts(&key), Seen::Parts(value)]);
        Value {
            shape,
            ..Value::default()
        }
    }

    /// For what we made in order to show it, whose address means nothing.
    fn copy<T: See>(&mut self, copy: T) -> Value {
        Value {
            keys: [None; 2],
            ..self.part(&copy)
        }
    }
}

fn whole(kind: Kind, name: &str, fields: &[&str], items: Vec<Value>) -> Shape {
    let (name, fields) = (
        name.to_owned(),
        fields.iter().map(|&it| it.to_owned()).collect(),
    );
    Shape::Whole(Box::new(Whole {
        kind,
        name,
        fields,
        items,
    }))
}

struct Limited(String);

impl Write for Limited {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let mut characters = text.chars();
        (self.0).extend(
            characters
                .by_ref()
                .take(LONGEST_TEXT.saturating_sub(self.0.len())),
        );
        characters.next().map_or(Ok(()), |_| Err(fmt::Error))
    }
}

/// `[generics] Type: |value, walk| shape`, and any other methods in braces.
macro_rules! shapes {
    ($([$($generics:tt)*] $type:ty: |$it:ident, $walk:ident| $shape:expr $(=> {$($more:item)*})?;)*) => {$(
        impl<$($generics)*> See for $type {
            fn see(&self, $walk: &mut Walk) -> Shape {
                let $it = self;
                $shape
            }
            $($($more)*)?
        }
    )*};
}

macro_rules! leaves {
    ($($type:ty),*) => { shapes! { $([] $type: |it, walk| walk.text(&it);)* } };
}
leaves!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64
);
leaves!(
    (),
    bool,
    char,
    str,
    String,
    Ordering,
    Direction,
    LineKind,
    Attack
);

macro_rules! tuples {
    ($($($part:ident $index:tt)*),*) => { shapes! { $(
        [$($part: See),*] ($($part,)*): |it, walk| walk.named("", &[], &[$(Seen::Parts(&it.$index)),*]);
    )* } };
}
tuples!(A 0, A 0 B 1, A 0 B 1 C 2, A 0 B 1 C 2 D 3, A 0 B 1 C 2 D 3 E 4);

macro_rules! pointers {
    ($($type:ty: $holds:ident),*) => { shapes! { $(
        [T: See + ?Sized] $type: |it, walk| T::see(it, walk) => {
            fn keys(&self) -> [Option<Key>; 2] { T::keys(self) }
            fn holds(&self) -> Holds { Holds::$holds }
        };
    )* } };
}
pointers!(&T: Shared, &mut T: Exclusive, Box<T>: Value, Rc<T>: Value);

shapes! {
    [T: See] [T]: |it, walk| walk.each(Kind::List, it.iter(), Walk::part);
    [T: See] Vec<T>: |it, walk| it[..].see(walk) => {
        fn keys(&self) -> [Option<Key>; 2] { [key(self), key(&self[..])] }
    };
    [T: See, const N: usize] [T; N]: |it, walk| it[..].see(walk) => {
        fn keys(&self) -> [Option<Key>; 2] { [key(self), key(&self[..])] }
    };
    [T: See] VecDeque<T>: |it, walk| walk.each(Kind::List, it.iter(), Walk::part);
    [T: See, S] HashSet<T, S>: |it, walk| walk.each(Kind::Set, it.iter(), Walk::copy);
    [T: See] BTreeSet<T>: |it, walk| walk.each(Kind::Set, it.iter(), Walk::copy);
    [T: See] BinaryHeap<T>: |it, walk| walk.each(Kind::Set, it.iter(), Walk::copy);
    [K: See, V: See, S] HashMap<K, V, S>: |it, walk| walk.each(Kind::Map, it.iter(), Walk::entry);
    [K: See, V: See] BTreeMap<K, V>: |it, walk| walk.each(Kind::Map, it.iter(), Walk::entry);
    [T: See] Option<T>: |it, walk| match it {
        Some(value) => walk.named("Some", &[], &[Seen::Parts(value)]),
        None => walk.named("None", &[], &[]),
    };
    [T: See, E: Debug] Result<T, E>: |it, walk| match it {
        Ok(value) => walk.named("Ok", &[], &[Seen::Parts(value)]),
        Err(error) => walk.named("Err", &[], &[Seen::Text(error, None)]),
    };
    [T: See] Reverse<T>: |it, walk| walk.named("Reverse", &[], &[Seen::Parts(&it.0)]);
    [T: Debug] Range<T>: |it, walk| walk.text(it);
    [T: Debug] RangeInclusive<T>: |it, walk| walk.text(it);
    [T: Debug + Copy] Cell<T>: |it, walk| walk.text(it);
    [T: See] RefCell<T>: |it, walk| match it.try_borrow() {
        Ok(value) => walk.named("RefCell", &["value"], &[Seen::Parts(&*value)]),
        Err(_) => Shape::Unknown,
    };
    [] Square: |it, walk| walk.each(Kind::Square, [it.row(), it.col()].into_iter(), Walk::copy);
    [] Row: |it, walk| walk.each(Kind::List, it.squares().into_iter(), Walk::copy);
    [] Board: |it, walk| walk.each(Kind::Board, (0..queens_board::SIZE).map(|row| &it[row]), Walk::part);
}
