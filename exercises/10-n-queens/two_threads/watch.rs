//! Watching which thread does each job.
//!
//! Each job but the last waits until another starts. So two threads that can work at the same time
//! are seen to, however busy the machine is, and two that share a queue take equal parts of it.

use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, OnceLock};
use std::thread::{self, ThreadId};
use std::time::Duration;

use crate::observed::{Fault, Observed, worth};

const TICK: Duration = Duration::from_millis(2);
/// How many ticks a job waits for another, while the answer may still be right.
const PATIENT: usize = 200;
/// And how many once it has failed, when the other cases only add to the report.
const HURRIED: usize = 2;
/// After this many waits have timed out, the jobs of one call wait no more.
const MOST_TIMEOUTS: usize = 2;

static CALL: LazyLock<Mutex<Call>> = LazyLock::new(Mutex::default);
static JOB_STARTED: Condvar = Condvar::new();
static FIRST_FAULT: OnceLock<Fault> = OnceLock::new();

type Work = fn(usize) -> u64;

#[derive(Default)]
struct Call {
    jobs: usize,
    started: Vec<(usize, ThreadId)>,
    a_job_is_waiting: bool,
    overlapped: bool,
    timeouts: usize,
}

pub fn run(total: fn(&[usize], Work) -> u64, jobs: &[usize]) -> Observed {
    *call() = Call::default();
    call().jobs = jobs.len();
    let total = total(jobs, work);
    let call = call();
    let (mut threads, mut parts) = (Vec::new(), Vec::<Vec<usize>>::new());
    for &(job, thread) in &call.started {
        match threads.iter().position(|&it| it == thread) {
            Some(part) => parts[part].push(job),
            None => {
                threads.push(thread);
                parts.push(vec![job]);
            }
        }
    }
    // A hurried wait proves nothing alone, so it counts only where a patient one has shown the same.
    let is_excused = FIRST_FAULT.get().is_some_and(|it| *it != Fault::TakesTurns);
    let observed = Observed {
        jobs: jobs.to_vec(),
        parts,
        callers_part: threads.iter().position(|&it| it == thread::current().id()),
        total,
        overlapped: call.overlapped || is_excused,
    };
    if let Some(fault) = observed.fault() {
        FIRST_FAULT.get_or_init(|| fault);
    }
    observed
}

fn work(job: usize) -> u64 {
    let mut call = call();
    call.started.push((job, thread::current().id()));
    if call.a_job_is_waiting {
        (call.a_job_is_waiting, call.overlapped) = (false, true);
        JOB_STARTED.notify_all();
    } else if call.started.len() < call.jobs && call.timeouts < MOST_TIMEOUTS {
        call.a_job_is_waiting = true;
        let started = call.started.len();
        drop(call);
        wait_for_more_than(started);
    }
    worth(job)
}

fn wait_for_more_than(started: usize) {
    let is_alone = |call: &mut Call| call.started.len() == started;
    for _ in 0..FIRST_FAULT.get().map_or(PATIENT, |_| HURRIED) {
        let (call, wait) = JOB_STARTED
            .wait_timeout_while(call(), TICK, is_alone)
            .unwrap();
        drop(call);
        if !wait.timed_out() {
            return;
        }
        // A tick ends only when a new thread has had its turn, so a busy machine gets longer ticks.
        thread::spawn(|| ()).join().unwrap();
    }
    let mut call = call();
    if is_alone(&mut call) {
        call.a_job_is_waiting = false;
        call.timeouts += 1;
    }
}

fn call() -> MutexGuard<'static, Call> {
    CALL.lock().unwrap()
}
