//! Putting options in an order that says nothing about which is right.

use std::collections::HashMap;

use fastrand::Rng;

use super::{Choice, Question};

/// How many keys stand in each place, among the questions with each number of options.
type Tally = HashMap<(usize, usize), usize>;

/// Spreads the keys of one chapter evenly over the places. Other chapters keep their letters.
pub fn deal(questions: &mut [Question]) {
    let mut choices = Vec::from_iter(questions.iter_mut().filter(|it| !it.options.is_empty()));
    // The keys that cannot move are counted first.
    choices.sort_by_key(|question| !question.ordered && !question.offers_numbers());
    let mut tally = Tally::new();
    for question in choices {
        match (question.ordered, question.offers_numbers()) {
            (true, _) => {}
            (_, true) => question.options.sort_by_key(as_number),
            _ => question.shuffle(&tally),
        }
        *tally.entry(question.key_place()).or_default() += 1;
    }
}

impl Question {
    fn offers_numbers(&self) -> bool {
        self.options.iter().all(|it| as_number(it).is_some())
    }

    /// How many options it has, and the place of the right one.
    pub(super) fn key_place(&self) -> (usize, usize) {
        let place = self.options.iter().position(|option| option.right);
        (self.options.len(), place.unwrap_or_default())
    }

    /// Leaves the key in one of the places that have had it least often.
    fn shuffle(&mut self, tally: &Tally) {
        let mut random = Rng::with_seed(seed(&self.id));
        random.shuffle(&mut self.options);
        let (size, key) = self.key_place();
        let rarest = (0..size).min_by_key(|&place| {
            let uses = tally.get(&(size, place)).copied().unwrap_or(0);
            (uses, random.u64(..))
        });
        self.options.swap(key, rarest.unwrap_or(key));
    }
}

fn as_number(option: &Choice) -> Option<i64> {
    let digits = option.text.trim_end_matches('.').replace([',', '`'], "");
    digits.replace('−', "-").parse().ok()
}

/// Not the standard hasher, which may change with Rust: printed keys must go on matching the page.
fn seed(id: &str) -> u64 {
    let mix = |seed: u64, byte: u8| seed.wrapping_mul(31).wrapping_add(byte.into());
    id.bytes().fold(0, mix)
}
