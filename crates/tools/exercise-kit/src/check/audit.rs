//! Testing a round's own description, with the model answer in place.

use super::attempt::{Attempt, Looks};
use super::round::{Aspect, Round};
use crate::{Words, typed};

impl Round {
    /// What is wrong with this round.
    pub(crate) fn audit(&self) -> Result<(), String> {
        self.audit_inputs()
            .and_then(|()| self.audit_looks())
            .and_then(|()| self.audit_mistakes())
            .map_err(|fault| format!("The check of `{}` is faulty: {fault}", self.function))
    }

    fn audit_inputs(&self) -> Result<(), String> {
        if self.meaning.is_empty() {
            return Err("it needs `typed_like`".to_owned());
        }
        self.read_case(Words::default())
            .map_err(|reason| format!("its example is refused: {reason}"))?;
        for case in 0..self.cases.len() {
            let words = self.words(case);
            let spelt = typed::for_a_shell(&words);
            let again = self
                .read_case(words.into())
                .map_err(|reason| format!("`{spelt}` is refused: {reason}"))?;
            let same_result = (self.equal)(&*(self.right)(&*again), &*self.right_result(case));
            if self.draw(&*again) != self.picture(case) || !same_result {
                return Err(format!("`{spelt}` reads back as another case"));
            }
        }
        Ok(())
    }

    fn audit_looks(&self) -> Result<(), String> {
        let Some(model) = &self.model else {
            return match self.queens {
                Some(_) => Err("it is given a board, so it needs `model_looks`".to_owned()),
                None => Ok(()),
            };
        };
        for case in 0..self.cases.len() {
            let [said, taken] =
                [model, &self.answer].map(|code| self.run(code, case, Looks::Kept).look_count);
            if said != taken {
                let spelt = typed::for_a_shell(&self.words(case));
                return Err(format!(
                    "on `{spelt}` the model takes {taken} looks, not {said}"
                ));
            }
        }
        Ok(())
    }

    fn audit_mistakes(&self) -> Result<(), String> {
        for (cause, code) in &self.known {
            let cases = 0..self.cases.len();
            let attempts: Vec<Attempt> = cases
                .clone()
                .map(|case| self.run(code, case, self.looks_wanted()))
                .collect();
            let judged = [Aspect::Result, Aspect::Method].into_iter().map(|aspect| {
                let is_wrong = cases
                    .clone()
                    .map(|case| self.is_wrong(case, &attempts[case], aspect));
                (aspect, is_wrong.collect::<Vec<_>>())
            });
            let Some((aspect, is_wrong)) =
                { judged }.find(|(_, is_wrong)| is_wrong.contains(&true))
            else {
                return Err(format!("no case catches code that {cause}"));
            };
            if let [one, other, ..] = self.mistakes_like(&attempts, &is_wrong, aspect)[..] {
                return Err(format!("no case tells {one:?} from {other:?}"));
            }
        }
        Ok(())
    }
}
