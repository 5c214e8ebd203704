//! A recording: steps that hold changes, not copies. The replay's page reads these as JSON.
#![allow(missing_docs, reason = "most fields are named for all that they hold")]

use serde::{Deserialize, Serialize};

/// A recording stops at this many steps, which is 20 for each cell of 100 by 100.
pub const MOST_STEPS: usize = 200_000;
/// The exit status of a copy that was to end when its recording was full.
pub const STATUS_WHEN_FULL: i32 = 117;

/// One thing that happened on one line.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Step {
    pub line: u32,
    /// A call starts. The variables that this step declares are its arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<String>,
    /// The innermost call ends, and its variables with it.
    #[serde(rename = "return", skip_serializing_if = "Option::is_none")]
    #[serde(deserialize_with = "even_if_null")]
    pub result: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub touch: Option<Touch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub print: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<Frame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub panic: Option<String>,
    /// The recording stops here, though the program goes on.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub full: bool,
}

fn even_if_null<'a, D: serde::Deserializer<'a>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

/// A variable, by a number that is never reused, and the way down through its `items`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub var: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub struct Change {
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub op: Op,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub enum Op {
    Let {
        name: String,
    },
    Set {
        value: Value,
    },
    Splice {
        at: usize,
        remove: usize,
        insert: Vec<Value>,
    },
    /// It is a reference to an older variable, or to a part of one.
    Ref {
        to: Place,
    },
    State {
        state: State,
    },
    End,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum State {
    Current,
    Moved,
    /// It may have changed, and could not be recorded.
    Unknown,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Touch {
    #[serde(flatten)]
    pub place: Place,
    pub how: Access,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    Read,
    Write,
    /// The last index of the path is out of range.
    Outside,
}

#[derive(Serialize, Deserialize)]
pub struct Frame {
    pub caption: String,
    pub value: Value,
}

/// A value's address, size and type. A struct shares its address with a field, but not its type.
#[derive(Clone, Copy, PartialEq)]
pub struct Key(pub(crate) usize, pub(crate) usize, pub(crate) &'static str);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Value {
    pub shape: Shape,
    /// Where it is in memory: as itself, and as a slice.
    #[serde(skip)]
    pub(crate) keys: [Option<Key>; 2],
    /// About what it costs to record.
    #[serde(skip)]
    pub(crate) weight: usize,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Shape {
    /// As `{:?}` prints it.
    Leaf(String),
    Whole(Box<Whole>),
    #[default]
    Unknown,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Whole {
    pub kind: Kind,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fields: Vec<String>,
    pub items: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    List,
    Set,
    /// Its items are tuples of a key and a value.
    Map,
    Tuple,
    Struct,
    Board,
    Square,
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.shape == other.shape
    }
}

impl Value {
    pub fn whole(&self) -> Option<&Whole> {
        match &self.shape {
            Shape::Whole(whole) => Some(whole),
            _ => None,
        }
    }

    pub(crate) fn is_list(&self) -> bool {
        self.whole()
            .is_some_and(|it| matches!(it.kind, Kind::List | Kind::Board))
    }

    pub fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        match &mut self.shape {
            Shape::Whole(whole) => Some(&mut whole.items),
            _ => None,
        }
    }

    pub fn at(&mut self, path: &[usize]) -> Option<&mut Self> {
        (path.iter()).try_fold(self, |value, &index| value.items_mut()?.get_mut(index))
    }
}

/// Reads the file that a copy wrote. Each step there is its line's number, written as the step
/// starts, and then its JSON. So a program that was killed still tells where it was.
pub fn read(file: &str) -> Vec<Step> {
    let step = |record: &str| {
        let (line, json) = record.split_once(' ')?;
        let step = serde_json_wasm::from_str(json).unwrap_or_default();
        Some(Step {
            line: line.parse().ok()?,
            ..step
        })
    };
    file.lines().filter_map(step).collect()
}

/// The steps as a JSON array. This crate is optimised, and its callers are not.
pub fn to_json(steps: &[Step]) -> String {
    serde_json_wasm::to_string(steps).expect("steps are plain data")
}
