//! Cases as words on a command line, so that each can be rerun.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;

use queens_board::{Board, Square};

/// The word for a list with nothing in it.
const NONE: &str = "none";
/// The word that ends a list, where something else follows.
const AND: &str = "and";

/// An input that can be written as words, and read back.
///
/// Tuples and `Vec`s of such inputs are inputs too. A list ends at the word `and`, and an empty one
/// is `none`. `read` must refuse whatever the task does not allow for.
pub trait Typed: Sized + 'static {
    /// Adds the words that spell this value.
    fn write(&self, words: &mut Words);
    /// Takes a value from the front of `words`, or says what is wrong with them.
    fn read(words: &mut Words) -> Result<Self, String>;
}

/// An input that is one of a few values, and is typed as its name.
pub trait Choice: Copy + PartialEq + 'static {
    /// Each value, after its name.
    const NAMED: &[(&str, Self)];
}

/// A number from `LEAST` to `MOST`.
#[derive(Clone, Copy)]
pub struct Between<const LEAST: usize, const MOST: usize>(pub usize);

/// The words of an input.
#[derive(Clone, Debug, Default)]
pub struct Words(VecDeque<String>);

impl Words {
    /// Adds a word.
    pub fn push(&mut self, word: impl ToString) {
        self.0.push_back(word.to_string());
    }

    /// The next word, which stays where it is.
    pub fn peek(&self) -> Option<&str> {
        self.0.front().map(String::as_str)
    }

    /// Takes the next word. `what` names it in the error, as in "a square".
    pub fn take(&mut self, what: &str) -> Result<String, String> {
        self.0.pop_front().ok_or(format!("{what} is missing"))
    }

    /// Takes the next word if it is this one.
    pub fn skip(&mut self, word: &str) -> bool {
        let is_it = |next: &str| next.eq_ignore_ascii_case(word);
        self.peek().is_some_and(is_it) && self.0.pop_front().is_some()
    }

    /// Takes a value of any typed kind.
    pub fn read<T: Typed>(&mut self) -> Result<T, String> {
        T::read(self)
    }

    /// Takes a word that `parse` accepts. `what` names it, and may go on to advice after a colon.
    pub fn parse<T>(&mut self, what: &str, parse: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let word = self.take(what.split(':').next().unwrap_or(what))?;
        parse(&word).ok_or(format!("{word:?} is not {what}"))
    }

    /// Takes one of these names, and gives its index.
    pub fn one_of(&mut self, names: &[&str]) -> Result<usize, String> {
        let index = |word: &str| names.iter().position(|it| it.eq_ignore_ascii_case(word));
        self.parse(&format!("one of {}", names.join(", ")), index)
    }

    /// Takes a number from `least` to `most`.
    pub fn number(&mut self, least: usize, most: usize) -> Result<usize, String> {
        let number = |word: &str| word.parse().ok().filter(|it| (least..=most).contains(it));
        self.parse(&format!("a number from {least} to {most}"), number)
    }

    /// The words, less any `and` that nothing follows.
    pub(crate) fn finish(mut self) -> Vec<String> {
        while self.0.back().is_some_and(|word| word == AND) {
            self.0.pop_back();
        }
        self.0.into()
    }
}

impl From<Vec<String>> for Words {
    fn from(words: Vec<String>) -> Self {
        Self(words.into())
    }
}

/// Words as bash, PowerShell and cmd all take them. Text has escaped what they would act on.
pub fn for_a_shell(words: &[String]) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "_,.-:=".contains(letter);
    let quoted = |word: &String| match !word.is_empty() && word.chars().all(is_plain) {
        true => word.clone(),
        false => format!("\"{word}\""),
    };
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}

impl<T: Choice> Typed for T {
    fn write(&self, words: &mut Words) {
        let named = T::NAMED.iter().find(|(_, value)| value == self);
        words.push(named.unwrap_or(&T::NAMED[0]).0);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let names = Vec::from_iter(T::NAMED.iter().map(|&(name, _)| name));
        Ok(T::NAMED[words.one_of(&names)?].1)
    }
}

impl<T: Typed> Typed for Option<T> {
    fn write(&self, words: &mut Words) {
        match self {
            Some(value) => value.write(words),
            None => words.push(NONE),
        }
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        (!words.skip(NONE)).then(|| words.read()).transpose()
    }
}

impl Typed for usize {
    fn write(&self, words: &mut Words) {
        words.push(self);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.number(0, 1_000_000)
    }
}

impl<const LEAST: usize, const MOST: usize> Typed for Between<LEAST, MOST> {
    fn write(&self, words: &mut Words) {
        words.push(self.0);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        words.number(LEAST, MOST).map(Self)
    }
}

/// `3,6`. Its name in chess, `f6`, is read too.
impl Typed for Square {
    fn write(&self, words: &mut Words) {
        let (row, col) = self.numbers();
        words.push(format!("{row},{col}"));
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let word = words.take("a square")?;
        match Self::all().find(|it| it.name().eq_ignore_ascii_case(&word)) {
            Some(square) => Ok(square),
            None => word.parse().map_err(|error| format!("{error}")),
        }
    }
}

/// Its queens.
impl Typed for Board {
    fn write(&self, words: &mut Words) {
        Vec::from_iter(self.queens()).write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        Ok(Self::from_iter(words.read::<Vec<Square>>()?))
    }
}

/// One word, in which `\n`, `\r`, `\t` and `\u{2655}` are as in Rust. The name of a file stands
/// for the file's text.
impl Typed for String {
    fn write(&self, words: &mut Words) {
        // Such a word would be taken for a flag, a file or a part of a list.
        let misleads = self.starts_with('-')
            || [AND, NONE].contains(&self.as_str())
            || Path::new(self).is_file();
        let escape = |(index, letter): (usize, char)| match letter {
            _ if index == 0 && misleads => letter.escape_unicode().to_string(),
            '"' | '\\' | '$' | '`' | '!' | '%' | '\'' => letter.escape_unicode().to_string(),
            _ => letter.escape_default().to_string(),
        };
        words.push(self.char_indices().map(escape).collect::<Self>());
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let word = words.take("some text")?;
        if Path::new(&word).is_file() {
            return fs::read_to_string(&word)
                .map_err(|error| format!("cannot read {word:?}: {error}"));
        }
        let mut text = Self::new();
        let mut is_sound = true;
        rustc_literal_escaper::unescape_str(&word, |_, letter| match letter {
            Ok(letter) => text.push(letter),
            Err(_) => is_sound = false,
        });
        let fault = "is no file, and as text it has a \\ or a \" that Rust would not accept";
        is_sound.then_some(text).ok_or(format!("{word:?} {fault}"))
    }
}

impl<T: Typed> Typed for Vec<T> {
    fn write(&self, words: &mut Words) {
        if self.is_empty() {
            return words.push(NONE);
        }
        self.iter().for_each(|item| item.write(words));
        words.push(AND);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        let (mut items, is_empty) = (Self::new(), words.skip(NONE));
        while !is_empty && words.peek().is_some() && !words.skip(AND) {
            items.push(words.read()?);
        }
        Ok(items)
    }
}

macro_rules! typed_tuples {
    ($(($($part:ident $index:tt),*))*) => {$(
        #[allow(unused_variables, reason = "`()` has no words")]
        impl<$($part: Typed),*> Typed for ($($part,)*) {
            fn write(&self, words: &mut Words) {
                $(self.$index.write(words);)*
            }

            fn read(words: &mut Words) -> Result<Self, String> {
                Ok(($($part::read(words)?,)*))
            }
        }
    )*};
}
typed_tuples!(() (A 0, B 1) (A 0, B 1, C 2));
