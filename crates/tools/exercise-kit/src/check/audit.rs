//! Testing a round's own description, with the model answer in place.

use super::round::{Aspect, Round, Value};
use crate::for_a_shell;

impl Round {
    /// What is wrong with this round.
    pub(crate) fn audit(&self) -> Result<(), String> {
        if self.meaning.is_empty() {
            return Err("it needs `typed_like`".to_owned());
        }
        self.read_case(Vec::new().into())
            .map_err(|reason| format!("its example is refused: {reason}"))?;
        for case in &self.cases {
            self.audit_case(case)
                .map_err(|fault| format!("`{}` {fault}", for_a_shell(&self.words(case))))?;
        }
        for (cause, code) in &self.known {
            let mut attempts = Vec::from_iter(self.cases.iter().map(|it| self.run(code, it)));
            let fails = |&aspect: &Aspect| self.mark(&mut attempts, aspect);
            let aspect = Aspect::ALL.into_iter().find(fails);
            let aspect = aspect.ok_or(format!("no case catches code that {cause}"))?;
            if let [one, other, ..] = self.mistakes_like(&attempts, aspect)[..] {
                return Err(format!("no case tells {one:?} from {other:?}"));
            }
        }
        Ok(())
    }

    fn audit_case(&self, case: &Value) -> Result<(), String> {
        let again = self.read_case(self.words(case).into());
        let again = again.map_err(|reason| format!("is refused: {reason}"))?;
        let same_result = (self.equal)(&(self.right)(&again), &(self.right)(case));
        if (self.draw_case)(&again) != (self.draw_case)(case) || !same_result {
            return Err("reads back as another case".to_owned());
        }
        if let Some(said) = self.looks_of_the_model(case)
            && let taken = self.run(&self.answer, case).look_count
            && taken != said
        {
            return Err(format!("takes the model {taken} looks, not {said}"));
        }
        Ok(())
    }
}
