//! Refusing a question with a part that is missing, or that nothing would use.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::{Choice, Question};

/// Above this, a browser could not tell one whole number from the next.
const LARGEST: f64 = 1e15;

impl Question {
    pub(super) fn check_shape(&mut self) -> Result<()> {
        let (has_squares, has_options) = (!self.squares.0.is_empty(), !self.options.is_empty());
        let forms = [
            self.number.is_some(),
            has_squares,
            has_options,
            !self.rubric.is_empty(),
        ];
        if forms.iter().filter(|&&given| given).count() != 1 {
            bail!("give exactly one of `number`, `squares`, `options` and `rubric`, and not empty");
        } else if !self.number.is_none_or(|number| number.abs() < LARGEST) {
            bail!("a `number` must have at most 15 digits");
        } else if self.ordered && !has_options {
            bail!("`ordered` goes only with `options`");
        } else if !self.queens.0.is_empty() && !has_squares {
            bail!("`queens` shows only with `squares`; put a `board` directive in the prompt");
        } else if let Some((field, _)) = self.texts().find(|(_, text)| text.trim().is_empty()) {
            bail!("a `{field}` is blank or missing");
        }
        if has_options {
            check_options(&self.options, self.check.is_some())?;
        }
        Ok(())
    }
}

fn check_options(options: &[Choice], has_check: bool) -> Result<()> {
    let (right, wrong): (Vec<_>, Vec<_>) = options.iter().partition(|option| option.right);
    if right.len() != 1 {
        bail!("exactly one option must be right");
    } else if !(2..=26).contains(&options.len()) {
        bail!("give from 2 to 26 options");
    } else if wrong.iter().any(|option| option.why.is_none()) {
        bail!("each wrong option needs a `why`");
    } else if right[0].why.is_some() {
        bail!("the right option takes no `why`: explain it in `answer`");
    } else if wrong.iter().any(|option| option.value.is_some()) {
        bail!("only the right option takes a `value`");
    } else if right[0].value.is_some() && !has_check {
        bail!("a `value` needs a `check` to compare it with");
    } else if options.iter().any(|option| option.id.trim().is_empty()) {
        bail!("an `id` is blank");
    } else if !options.iter().map(|option| &option.id).all_unique() {
        bail!("two options share an id");
    } else if !options.iter().map(|option| option.text.trim()).all_unique() {
        bail!("two options say the same");
    }
    Ok(())
}
