//! What all the cases together show about a wrong answer.

use super::attempt::Attempt;
use super::round::{Aspect, Round};
use crate::report::Diagnosis;

impl Round {
    /// `attempts` has one for each case. They are marked, and at least one is wrong.
    pub(crate) fn diagnose(&self, attempts: &[Attempt], aspect: Aspect) -> Diagnosis {
        let (wrong, mut alike): (Vec<_>, Vec<_>) = attempts.iter().partition(|it| it.is_wrong);
        let mut shared = Vec::from_iter(&self.features);
        shared.retain(|(_, has)| wrong.iter().all(|it| has(it.case)));
        // The one or two features that the fewest passing cases have too.
        let mut features = Vec::new();
        while features.len() < 2 && !alike.is_empty() {
            let narrowed = shared.iter().map(|(clause, has)| {
                let still_alike = alike.iter().copied().filter(|it| has(it.case));
                (clause, Vec::from_iter(still_alike))
            });
            match narrowed.min_by_key(|(_, still_alike)| still_alike.len()) {
                // A feature that most passing cases have too says nothing.
                Some((clause, still_alike)) if 3 * still_alike.len() <= 2 * alike.len() => {
                    features.push(clause.clone());
                    alike = still_alike;
                }
                _ => break,
            }
        }
        Diagnosis {
            wrong: wrong.len(),
            tried: attempts.len(),
            noun: self.noun.to_owned(),
            // Two known mistakes that both fit cannot be told apart, so neither is named.
            cause: match self.mistakes_like(attempts, aspect)[..] {
                [only] => Some(only.to_owned()),
                _ => None,
            },
            features,
            passing_alike: alike.len(),
        }
    }

    /// The known mistakes that do on every case what these marked attempts did.
    pub(super) fn mistakes_like(&self, attempts: &[Attempt], aspect: Aspect) -> Vec<&str> {
        // A difference is likeliest where the answer is wrong.
        let mut attempts = Vec::from_iter(attempts);
        attempts.sort_by_key(|it| !it.is_wrong);
        let agrees = |known: Attempt, answer: &Attempt| match aspect {
            Aspect::Method => self.same_result(&known, answer) && known.looks == answer.looks,
            Aspect::Result if answer.is_wrong => self.same_result(&known, answer),
            Aspect::Result => !self.is_wrong(&known, aspect),
        };
        let fits = |code| {
            attempts
                .iter()
                .all(|it| agrees(self.run(code, it.case), it))
        };
        let fitting = self.known.iter().filter(|(_, code)| fits(code));
        fitting.map(|(cause, _)| cause.as_str()).collect()
    }

    fn same_result(&self, one: &Attempt, other: &Attempt) -> bool {
        match (&one.result, &other.result) {
            (Ok(one), Ok(other)) => (self.equal)(one, other),
            (Err(one), Err(other)) => one.is_like(other),
            _ => false,
        }
    }
}
