//! What one call of `total` was seen to do.

use exercise_kit::boards::sorted;

pub type Jobs = Vec<usize>;

/// What `work` gives: a chessboard's counts for its eight columns, and invented ones after those.
pub fn worth(job: usize) -> u64 {
    let on_a_chessboard = [4, 8, 16, 18, 18, 16, 8, 4].get(job).copied();
    on_a_chessboard.unwrap_or((job as u64).saturating_mul(10))
}

#[derive(Debug)]
pub struct Observed {
    pub jobs: Vec<usize>,
    /// The jobs that each thread did.
    pub parts: Vec<Vec<usize>>,
    /// Which part was done by the thread that called `total`.
    pub callers_part: Option<usize>,
    pub total: u64,
    /// Were two jobs ever running at once?
    pub overlapped: bool,
}

/// The first thing that is wrong, in a form that does not depend on which thread was quicker.
#[derive(PartialEq)]
pub enum Fault {
    JobsDone(Vec<usize>),
    Total(u64),
    Threads(usize),
    Uneven { fewer: usize, more: usize },
    TakesTurns,
}

impl Fault {
    pub fn headline(&self) -> String {
        let what = match self {
            Self::JobsDone(_) => return "Your `total` does not do each job exactly once.".into(),
            Self::Total(_) => {
                return "Your `total` does every job, but gives the wrong sum.".into();
            }
            Self::Threads(threads) => &format!("{threads} threads do the jobs"),
            Self::Uneven { fewer: 0, .. } => "one thread does every job",
            Self::Uneven { fewer, more } => {
                &format!("one thread does {more} jobs and the other does {fewer}")
            }
            Self::TakesTurns => "no two jobs were ever running at the same time",
        };
        format!("Your sum is right, but {what}.")
    }
}

impl PartialEq for Observed {
    fn eq(&self, other: &Self) -> bool {
        self.fault() == other.fault()
    }
}

impl Observed {
    pub fn fault(&self) -> Option<Fault> {
        let done = sorted(self.parts.concat());
        if done != sorted(self.jobs.clone()) {
            return Some(Fault::JobsDone(done));
        }
        if self.total != done.into_iter().map(worth).sum::<u64>() {
            return Some(Fault::Total(self.total));
        }
        let (fewer, more) = match self.shares()[..] {
            [] | [1] => return None,
            [all] => (0, all),
            [fewer, more] => (fewer, more),
            ref many => return Some(Fault::Threads(many.len())),
        };
        if more - fewer > 1 {
            return Some(Fault::Uneven { fewer, more });
        }
        (!self.overlapped).then_some(Fault::TakesTurns)
    }

    /// How many jobs each busy thread did, fewest first.
    fn shares(&self) -> Vec<usize> {
        let mut shares: Vec<usize> = self.parts.iter().map(Vec::len).collect();
        // The caller may give equal shares to two helpers, and do the odd job itself.
        if let Some(caller) = self.callers_part
            && shares.len() == 3
            && shares[caller] == 1
            && self.jobs.len() % 2 == 1
        {
            shares.remove(caller);
        }
        shares.retain(|&share| share > 0);
        sorted(shares)
    }

    pub fn draw(&self) -> String {
        let busy = self.parts.iter().filter(|part| !part.is_empty());
        let parts = Vec::from_iter(busy.map(|part| format!("{part:?}")));
        let (total, all) = (self.total, parts.join(" and "));
        match parts.len() {
            0 => format!("{total}, with no job done"),
            1 => format!("{total}, from {all} on one thread"),
            _ if self.overlapped => format!("{total}, from threads that do {all} at the same time"),
            _ => format!("{total}, from threads that do {all} one after another"),
        }
    }
}

/// What is seen if a thread does each part, and they all start together.
pub fn shared(jobs: &[usize], parts: &[&[usize]]) -> Observed {
    Observed {
        jobs: jobs.to_vec(),
        parts: parts.iter().map(|part| part.to_vec()).collect(),
        callers_part: None,
        total: parts.concat().into_iter().map(worth).sum(),
        overlapped: true,
    }
}

pub fn split_at(jobs: &[usize], first: usize) -> Observed {
    shared(jobs, &<[_; 2]>::from(jobs.split_at(first)))
}
