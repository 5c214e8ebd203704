//! What `solutions` is given, and what `shares` gives back.

use exercise_kit::columns::{self, Columns};
use exercise_kit::{Typed, Words, boards, show};

pub const PERMUTATIONS: usize = 40_320;

pub type Lists = Vec<Vec<usize>>;

pub struct Candidates(pub Lists);

impl Candidates {
    pub fn keep(&self, is_kept: &dyn Fn(&[usize]) -> bool) -> Lists {
        boards::sorted(self.0.iter().filter(|it| is_kept(it)).cloned())
    }

    pub fn draw(&self) -> String {
        match &self.0[..] {
            [only] => columns::draw(only),
            lists => format!("  The candidates: {}", draw_lists(lists)),
        }
    }
}

pub fn draw_lists(lists: &[Vec<usize>]) -> String {
    match lists {
        [] => "none".to_owned(),
        _ if lists.len() <= 3 => format!("{lists:?}"),
        [first, ..] => format!("{} boards, from {first:?} on", show::number(lists.len())),
    }
}

impl Typed for Candidates {
    fn write(&self, words: &mut Words) {
        if self.0.len() == PERMUTATIONS {
            return words.push("all");
        }
        Vec::from_iter(self.0.iter().cloned().map(Columns)).write(words);
    }

    fn read(words: &mut Words) -> Result<Self, String> {
        if words.skip("all") {
            return Ok(Self(columns::orders(8)));
        }
        let lists: Vec<Columns> = words.read()?;
        Ok(Self(lists.into_iter().map(|it| it.0).collect()))
    }
}

/// A percentage. Two are equal if they differ only by rounding, or if both came from dividing by 0.
#[derive(Clone, Copy, Debug)]
pub struct Share(pub f64);

impl Share {
    pub fn each(count: usize, sizes: [f64; 3]) -> [Self; 3] {
        sizes.map(|size| Self(100.0 * count as f64 / size))
    }
}

impl PartialEq for Share {
    fn eq(&self, other: &Self) -> bool {
        let are_undefined = !self.0.is_finite() && !other.0.is_finite();
        are_undefined || (self.0 - other.0).abs() <= 1e-6 * self.0.min(other.0)
    }
}
