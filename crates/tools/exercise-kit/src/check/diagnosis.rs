//! What all the cases together show about a wrong answer.

use super::attempt::Attempt;
use super::round::{Aspect, Round};
use crate::report::Diagnosis;

/// `attempts` has one for each case, and at least one of them is wrong.
pub fn diagnose(
    round: &Round,
    attempts: &[Attempt],
    is_wrong: &[bool],
    aspect: Aspect,
) -> Diagnosis {
    let (features, passing_alike) = shared_features(round, is_wrong);
    Diagnosis {
        wrong: is_wrong.iter().filter(|&&wrong| wrong).count(),
        tried: is_wrong.len(),
        noun: round.noun.to_owned(),
        // Two known mistakes that both fit cannot be told apart, so neither is named.
        cause: match round.mistakes_like(attempts, is_wrong, aspect)[..] {
            [only] => Some(only.to_owned()),
            _ => None,
        },
        features,
        passing_alike,
    }
}

impl Round {
    /// The known mistakes that do on every case what these attempts did.
    pub(super) fn mistakes_like(
        &self,
        attempts: &[Attempt],
        is_wrong: &[bool],
        aspect: Aspect,
    ) -> Vec<&str> {
        // A difference is likeliest where the answer is wrong.
        let mut cases: Vec<usize> = (0..attempts.len()).collect();
        cases.sort_by_key(|&case| !is_wrong[case]);
        let fits = self.known.iter().filter(|(_, code)| {
            cases.iter().all(|&case| {
                let known = self.run(code, case, self.looks_wanted());
                match aspect {
                    Aspect::Method => {
                        self.same_result(&known, &attempts[case])
                            && known.looks == attempts[case].looks
                    }
                    Aspect::Result if is_wrong[case] => self.same_result(&known, &attempts[case]),
                    Aspect::Result => !self.is_wrong(case, &known, aspect),
                }
            })
        });
        fits.map(|(cause, _)| cause.as_str()).collect()
    }

    fn same_result(&self, one: &Attempt, other: &Attempt) -> bool {
        match (&one.result, &other.result) {
            (Ok(one), Ok(other)) => (self.equal)(&**one, &**other),
            (Err(one), Err(other)) => one.is_like(other),
            _ => false,
        }
    }
}

/// The one or two features that all the failing cases have, and the fewest passing ones.
/// With them comes the number of passing cases that have them too.
fn shared_features(round: &Round, is_wrong: &[bool]) -> (Vec<String>, usize) {
    let cases = |wrong: bool| {
        round
            .cases
            .iter()
            .zip(is_wrong)
            .filter(move |&(_, &it)| it == wrong)
            .map(|(case, _)| &**case)
    };
    let shared: Vec<_> = round
        .features
        .iter()
        .filter(|(_, has)| cases(true).all(has))
        .collect();
    let mut alike: Vec<_> = cases(false).collect();
    let mut clauses = Vec::new();
    while clauses.len() < 2 && !alike.is_empty() {
        let narrowed = shared.iter().map(|(clause, has)| {
            let still_alike: Vec<_> = alike.iter().copied().filter(|&case| has(case)).collect();
            (clause, still_alike)
        });
        match narrowed.min_by_key(|(_, still_alike)| still_alike.len()) {
            // A feature that most passing cases have too says nothing.
            Some((clause, still_alike)) if 3 * still_alike.len() <= 2 * alike.len() => {
                clauses.push(clause.clone());
                alike = still_alike;
            }
            _ => break,
        }
    }
    (clauses, alike.len())
}
