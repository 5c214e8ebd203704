//! Checking that a reader who knows nothing gains little by any rule of thumb.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::{Choice, Question};

/// How far a rule may beat chance, as a share of the multiple-choice questions.
const MARGIN: f64 = 0.08;
/// In a small book, this many lucky guesses prove nothing.
const LUCK: f64 = 4.0;

/// Whether an option is the one named, given its place and the length of each option.
type Rule = fn(usize, &[usize]) -> bool;

const IS_LAST: Rule = |place, lengths| place + 1 == lengths.len();
const IS_LONGEST: Rule = |place, lengths| lengths.iter().all(|&it| it <= lengths[place]);
const IS_SHORTEST: Rule = |place, lengths| lengths.iter().all(|&it| it >= lengths[place]);

/// Each is tried both ways: picking what it names, and avoiding that.
const RULES: [(&str, Rule); 9] = [
    ("first", |place, _| place == 0),
    ("second", |place, _| place == 1),
    ("third", |place, _| place == 2),
    ("last", IS_LAST),
    ("second or third", |place, _| matches!(place, 1 | 2)),
    ("first or last", |it, all| it == 0 || IS_LAST(it, all)),
    ("longest", IS_LONGEST),
    ("shortest", IS_SHORTEST),
    ("longest or shortest", |it, all| {
        IS_LONGEST(it, all) || IS_SHORTEST(it, all)
    }),
];

pub fn check<'a>(questions: impl Iterator<Item = &'a Question>) -> Result<()> {
    let choices = questions.filter(|it| !it.options.is_empty()).collect_vec();
    let chance: f64 = choices.iter().map(|it| by_chance(it)).sum();
    let allowed = chance + LUCK.max(MARGIN * choices.len() as f64);

    for ((name, rule), is_picked) in RULES.into_iter().cartesian_product([true, false]) {
        let guess = |question: &Question| odds(question, rule, is_picked);
        let score: f64 = choices.iter().map(|it| guess(it)).sum();
        let helped = choices.iter().filter(|it| guess(it) > by_chance(it));
        ensure!(
            score <= allowed,
            "{} the {name} option gets {score:.0} of the {} multiple-choice questions right, and \
             chance gets {chance:.0}. Reword the options of some of these: {}",
            if is_picked { "picking" } else { "avoiding" },
            choices.len(),
            helped.map(|question| &question.id).join(", "),
        );
    }
    Ok(())
}

fn by_chance(question: &Question) -> f64 {
    1.0 / question.options.len() as f64
}

/// The chance of guessing right among the options that a rule keeps, or among all if it keeps none.
fn odds(question: &Question, rule: Rule, is_picked: bool) -> f64 {
    let shown = |it: &Choice| it.text.replace(['`', '*', '\\'], "").chars().count();
    let lengths = question.options.iter().map(shown).collect_vec();
    let kept = (0..lengths.len()).filter(|&place| rule(place, &lengths) == is_picked);
    match kept.collect_vec() {
        kept if kept.is_empty() => by_chance(question),
        kept => f64::from(kept.contains(&question.key_place().1)) / kept.len() as f64,
    }
}
