//! Mistakes that people make in this exercise, so that a report can name them.

use exercise_kit::{Check, mistakes};

use crate::observed::{Jobs, Observed, shared, split_at, worth};

type Code = fn(&Jobs) -> Observed;

pub fn of_total(mut check: Check<Jobs, Observed>) -> Check<Jobs, Observed> {
    for fixed in [1, 2, 4] {
        let cause = format!(
            "gives one thread {fixed} of the jobs, however many there are, and the other the rest. \
             The middle depends on `jobs.len()`."
        );
        check = check.known(cause, move |it| split_at(it, it.len().min(fixed)));
    }
    let cause = "does every job, but returns the sum of only one thread. The other has a sum too, \
                 and `join` returns it.";
    for (odd_one_first, kept) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        check = check.known(cause, move |it| {
            let seen = split_at(it, (it.len() + odd_one_first) / 2);
            let total = seen.parts[kept].iter().copied().map(worth).sum();
            Observed { total, ..seen }
        });
    }
    let check = check.mistakes(mistakes![
        /// has one thread do every job. Split the jobs in two. Give one part to `scope.spawn`, and
        /// do the other meanwhile.
        const ONE_THREAD: Code = |it| split_at(it, 0);
        /// lets its threads take turns. Both must be working before either waits for anything, such
        /// as a `join` or a lock that the other holds.
        const TAKES_TURNS: Code = |it| Observed {
            overlapped: false,
            ..split_at(it, it.len() / 2)
        };
        /// gives all the jobs to both threads. Do each job exactly once.
        const BOTH_DO_ALL: Code = |it| shared(it, &[it, it]);
        /// makes two equal parts, and loses the last job of an odd list. One thread must take the
        /// odd one.
        const LOSES_A_JOB: Code = |it| {
            let half = it.len() / 2;
            shared(it, &[&it[..half], &it[half..2 * half]])
        };
        /// passes each job's index to `work`. Pass the job itself.
        const INDEXES: Code = |it| shared(it, &[&Vec::from_iter(0..it.len())]);
        /// splits one job after the middle, so an even list is shared unevenly. `split_at(n)` puts
        /// exactly `n` jobs in the first part.
        const OFF_BY_ONE: Code = |it| split_at(it, it.len().min(it.len() / 2 + 1));
        /// splits one job after the middle, even when there are no jobs. `split_at(n)` puts exactly
        /// `n` jobs in the first part.
        const OFF_BY_ONE_ALWAYS: Code = |it| split_at(it, it.len() / 2 + 1);
        /// starts a thread for each job. The task allows no more than two threads, so give each
        /// many jobs.
        const A_THREAD_A_JOB: Code = |it| in_chunks(it, 1);
        /// cuts the jobs into parts of two. `chunks(n)` takes the size of a part, not the number of
        /// parts.
        const CHUNKS_OF_TWO: Code = |it| in_chunks(it, 2);
        /// asks for `chunks` of no jobs when the list is empty. `split_at` can cut an empty list.
        const EMPTY_CHUNKS: Code = |it| in_chunks(it, it.len().div_ceil(2));
        /// cuts the jobs into `chunks` of half, rounded down. That leaves a third part of an odd
        /// list, and is 0 for a short one. `split_at` always gives two parts.
        const CHUNKS_OF_HALF: Code = |it| in_chunks(it, it.len() / 2);
        /// always splits after four jobs, even when there are fewer. The middle depends on
        /// `jobs.len()`.
        const ALWAYS_FOUR: Code = |it| split_at(it, 4);
    ]);
    check
        .feature("there are no jobs", |it| it.is_empty())
        .feature("there are fewer than two jobs", |it| it.len() < 2)
        .feature("there are at least two jobs", |it| it.len() >= 2)
        .feature("the number of jobs is odd", |it| it.len() % 2 == 1)
        .feature("the number of jobs is even", |it| it.len() % 2 == 0)
        .feature("there are more than eight jobs", |it| it.len() > 8)
}

fn in_chunks(jobs: &[usize], size: usize) -> Observed {
    shared(jobs, &Vec::from_iter(jobs.chunks(size)))
}
