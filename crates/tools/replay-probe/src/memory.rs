//! What we know of the program's variables, and the changes that keep it true.
//!
//! Each part of a value is filed under its address. So a reference is drawn as what it points to,
//! and a write through any reference costs one cell, not the whole grid.

use std::collections::HashMap;

use crate::see::{Holds, Seen, Walk};
use crate::steps::{Change, Key, Op, Place, Shape, State, Value};

/// A value up to this weight, such as a chessboard, is recorded again whenever it may have changed.
const SMALL: usize = 100;
const HEAVIEST: isize = 150_000;
/// What we keep counts against the program's limit on memory, so it must stay well below that.
const MOST_PLACES: usize = 300_000;
/// Larger values draw on a credit that each step adds to, so time grows only with the steps.
const FIRST_CREDIT: isize = 2_000_000;
pub const CREDIT_PER_STEP: isize = 10;

/// What some code may have done to a variable that it names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// Nothing.
    Read,
    /// Handed it to code that records its own changes.
    Lend,
    /// Anything.
    Change,
    /// Gave the whole variable a new value.
    Assign,
}

struct Variable {
    /// Which name in the source it is. Recursion makes several variables of one.
    site: usize,
    number: usize,
    value: Value,
    state: State,
    is_reference: bool,
    target: Option<Place>,
}

#[derive(Default)]
pub struct Memory {
    /// Oldest first.
    variables: Vec<Variable>,
    declared: usize,
    /// By address. An entry may be out of date, so `find` checks it.
    places: HashMap<usize, Vec<Place>>,
    pub spent: isize,
    /// Not yet given to a step.
    pub changes: Vec<Change>,
}

impl Memory {
    pub fn is_full(&self) -> bool {
        self.places.len() > MOST_PLACES
    }

    pub fn height(&self) -> usize {
        self.variables.len()
    }

    /// Forgets the variables above a height, and gives the changes that say so.
    pub fn end(&mut self, height: usize) -> Vec<Change> {
        let ended = self.variables.split_off(height.min(self.height()));
        Vec::from_iter(ended.iter().map(|it| Change {
            place: top(it.number),
            op: Op::End,
        }))
    }

    pub fn declare(&mut self, site: usize, name: &str) {
        let number = self.declared;
        self.declared += 1;
        self.variables.push(Variable {
            site,
            number,
            value: Value::default(),
            state: State::Current,
            is_reference: false,
            target: None,
        });
        self.tell(
            &top(number),
            Op::Let {
                name: name.to_owned(),
            },
        );
    }

    /// Gives the newest variable of a site its value. Returns what it refers to, if we know that.
    pub fn assign(&mut self, site: usize, seen: Seen) -> Option<Place> {
        let number = self.newest(site)?.number;
        let is_reference = seen.holds() != Holds::Value;
        if is_reference {
            self.detach_from(number);
        }
        let mut places = self.find(seen.keys()[0]).into_iter();
        // An older variable outlives this one.
        let target =
            places.find(|it| is_reference && it.var < number && self.current(it).is_some());
        let variable = self.variable(number)?;
        variable.is_reference = is_reference;
        if variable.target.take().is_some() || target.is_some() || variable.state == State::Moved {
            (variable.value, variable.state) = (Value::default(), State::Current);
        }
        variable.target.clone_from(&target);
        match target.clone() {
            Some(to) => {
                self.refresh(&to, Effect::Lend, seen);
                self.tell(&top(number), Op::Ref { to });
            }
            None => self.refresh(&top(number), Effect::Assign, seen),
        }
        target
    }

    /// A reference that is about to point elsewhere cannot stand for its old target any longer.
    fn detach_from(&mut self, number: usize) {
        for index in (0..self.height()).rev() {
            let variable = &mut self.variables[index];
            if variable.number == number {
                return;
            }
            if let Some(target) = variable.target.take_if(|it| it.var == number) {
                let place = top(variable.number);
                let value = self.current(&target).cloned().unwrap_or_default();
                self.file(None, &value, &mut place.clone());
                self.variables[index].value = value.clone();
                self.tell(&place, Op::Set { value });
            }
        }
    }

    /// Records a value again, in each variable that holds it. Returns the oldest such place.
    pub fn update(&mut self, effect: Effect, seen: Seen) -> Option<Place> {
        let places = self.find(seen.keys()[0]);
        places
            .iter()
            .for_each(|place| self.refresh(place, effect, seen));
        places.into_iter().next()
    }

    /// Notes that a variable was moved, or that what it holds or refers to cannot be recorded.
    pub fn lose(&mut self, site: usize, state: State) -> Option<()> {
        // What a moved reference points to is still there.
        if state == State::Unknown {
            let number = self.place_of(site)?.var;
            self.set_state(number, state);
        } else if let Variable {
            is_reference: false,
            number,
            ..
        } = *self.newest(site)?
        {
            self.set_state(number, state);
        }
        Some(())
    }

    /// The newest variable of a site, or what it refers to.
    pub fn place_of(&self, site: usize) -> Option<Place> {
        let variable = self.newest(site)?;
        Some(variable.target.clone().unwrap_or(top(variable.number)))
    }

    /// The value in a place, if it is up to date.
    pub fn current(&mut self, place: &Place) -> Option<&mut Value> {
        let variable = self
            .variable(place.var)
            .filter(|it| it.state == State::Current)?;
        variable
            .value
            .at(&place.path)
            .filter(|it| it.shape != Shape::Unknown)
    }

    /// The places that hold what is at an address, oldest first.
    pub fn find(&mut self, key: Option<Key>) -> Vec<Place> {
        let filed = key.and_then(|key| self.places.get(&key.0));
        let mut found = filed.cloned().unwrap_or_default();
        found.retain(|place| {
            let variable = self
                .variable(place.var)
                .filter(|it| it.state != State::Moved);
            let value = variable.and_then(|it| it.value.at(&place.path));
            value.is_some_and(|it| it.keys.contains(&key))
        });
        found.sort_by_key(|place| place.var);
        found
    }

    /// Records a value, if the credit allows.
    pub fn walk(&mut self, seen: Seen) -> Value {
        let mut walk = Walk::new(self.allowance());
        let mut value = walk.value(seen);
        if walk.left < 0 {
            value.shape = Shape::Unknown;
        }
        // Even a small value would otherwise use up what a large one needs.
        self.spent += if value.weight > SMALL + 1 {
            value.weight as isize
        } else {
            0
        };
        value
    }

    fn allowance(&self) -> isize {
        (FIRST_CREDIT - self.spent).clamp(SMALL as isize, HEAVIEST)
    }

    fn refresh(&mut self, place: &Place, effect: Effect, seen: Seen) {
        match (effect, self.current(place).map(|it| it.weight)) {
            (Effect::Read, Some(_)) => {}
            (Effect::Lend, Some(weight)) if weight > SMALL => {}
            _ => drop(self.replace(place, effect, seen)),
        }
    }

    fn replace(&mut self, place: &Place, effect: Effect, seen: Seen) -> Option<()> {
        let allowance = self.allowance().unsigned_abs();
        let old = self.variable(place.var)?.value.at(&place.path)?;
        // A walk that is bound to fail would only spend the credit that it is waiting for.
        let is_hopeless = effect != Effect::Assign && old.weight > allowance;
        let (keys, weight) = (old.keys, old.weight);
        let mut new = match is_hopeless {
            true => Value {
                keys,
                weight,
                ..Value::default()
            },
            false => self.walk(seen),
        };
        if effect != Effect::Assign && new.keys[0] != keys[0] {
            // We may have come to a `Vec` by way of its slice.
            new.keys = keys;
        }
        let old = self.variable(place.var)?.value.at(&place.path)?;
        if new.shape == Shape::Unknown && !is_hopeless {
            new.weight *= 2;
            old.weight = new.weight;
        }
        let is_whole = place.path.is_empty();
        if is_whole && effect != Effect::Assign && new.shape == Shape::Unknown {
            self.set_state(place.var, State::Unknown);
            return None;
        }
        if effect == Effect::Assign && old.shape == Shape::Unknown && *old == new {
            self.tell(place, Op::Set { value: new.clone() });
        } else if let Some((old, new)) = old.whole().zip(new.whole()) {
            // A slice may be part of a list, which has the items' addresses but not the slice's.
            let changed = old
                .items
                .iter()
                .zip(&new.items)
                .filter(|(old, new)| old != new);
            for item in Vec::from_iter(changed.map(|(_, new)| new)) {
                for other in self
                    .find(item.keys[0])
                    .iter()
                    .filter(|it| it.var != place.var)
                {
                    self.store(other, item.clone());
                }
            }
        }
        self.store(place, new);
        is_whole.then(|| self.set_state(place.var, State::Current))
    }

    fn store(&mut self, place: &Place, new: Value) -> Option<()> {
        let old = std::mem::take(self.variable(place.var)?.value.at(&place.path)?);
        self.compare(&old, &new, &mut place.clone());
        self.file(Some(&old), &new, &mut place.clone());
        *self.variable(place.var)?.value.at(&place.path)? = new;
        Some(())
    }

    fn compare(&mut self, old: &Value, new: &Value, place: &mut Place) {
        let wholes = old.whole().zip(new.whole());
        let Some((old, new)) = wholes.filter(|(a, b)| a.kind == b.kind && a.name == b.name) else {
            if old != new {
                self.tell(place, Op::Set { value: new.clone() });
            }
            return;
        };
        let (old, new) = (&old.items, &new.items);
        if old.len() == new.len() {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                place.path.push(index);
                self.compare(old, new, place);
                place.path.pop();
            }
            return;
        }
        let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let ends = old[at..].iter().rev().zip(new[at..].iter().rev());
        let kept = ends.take_while(|(a, b)| a == b).count();
        let (remove, insert) = (old.len() - at - kept, new[at..new.len() - kept].to_vec());
        self.tell(place, Op::Splice { at, remove, insert });
    }

    /// Files each part that is not where it was.
    fn file(&mut self, old: Option<&Value>, new: &Value, place: &mut Place) {
        if old.is_none_or(|old| old.keys != new.keys) {
            for key in new.keys.iter().flatten() {
                let places = self.places.entry(key.0).or_default();
                let is_live = |var| {
                    self.variables
                        .binary_search_by_key(&var, |it| it.number)
                        .is_ok()
                };
                places.retain(|it| it != place && is_live(it.var));
                places.push(place.clone());
            }
        }
        for (index, item) in new.whole().iter().flat_map(|it| &it.items).enumerate() {
            place.path.push(index);
            self.file(old.and_then(|it| it.whole()?.items.get(index)), item, place);
            place.path.pop();
        }
    }

    fn set_state(&mut self, number: usize, state: State) {
        if let Some(variable) = self.variable(number).filter(|it| it.state != state) {
            variable.state = state;
            self.tell(&top(number), Op::State { state });
        }
    }

    fn tell(&mut self, place: &Place, op: Op) {
        self.changes.push(Change {
            place: place.clone(),
            op,
        });
    }

    fn newest(&self, site: usize) -> Option<&Variable> {
        self.variables.iter().rfind(|it| it.site == site)
    }

    fn variable(&mut self, number: usize) -> Option<&mut Variable> {
        let index = self.variables.binary_search_by_key(&number, |it| it.number);
        self.variables.get_mut(index.ok()?)
    }
}

fn top(var: usize) -> Place {
    Place {
        var,
        path: Vec::new(),
    }
}
