//! Times every step on ever larger boards, until it grows slow: `cargo bench -p n-queens`.
//!
//! Standard error shows the comparison. Standard output is the same times as CSV.

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Result, ensure};
use n_queens::steps::colour_split::{Tuning, Vectors};
use n_queens::{LADDER, Progress, Size};
use rayon::{ThreadPool, ThreadPoolBuilder};

const FIRST_SIZE: usize = 8;

/// The runners take turns, this many times at each size, and each keeps its best time.
const TURNS: usize = 7;

/// A runner that needs longer than this gets only one turn.
const PATIENCE: Duration = Duration::from_secs(3);

type Count = fn(Size, &Progress) -> u64;

struct Runner {
    method: &'static str,
    count: Count,
    pool: ThreadPool,
    last_size: usize,
    best: Duration,
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !env::args().any(|word| word == "--bench") {
        return Ok(());
    }
    let mut runners = runners()?;
    writeln!(io::stdout(), "method,threads,size,seconds")?;
    for size in (FIRST_SIZE..).map_while(Size::new) {
        race(&mut runners, size)?;
        report(&runners, size)?;
        runners.retain(|runner| runner.last_size > size.get());
    }
    Ok(())
}

fn runners() -> Result<Vec<Runner>> {
    let cores = thread::available_parallelism()?.get();
    let rung = |step: usize| (LADDER[step - 1].title, LADDER[step - 1].count);
    let no_avx512: Count = |size, progress| tuning(Vectors::NoAvx512).count(size, progress);
    let portable: Count = |size, progress| tuning(Vectors::Portable).count(size, progress);
    // What to run, on how many threads, and up to which size.
    let mut entries = vec![
        (rung(1), 1, 12),
        (rung(2), 1, 14),
        (rung(3), 1, 16),
        (rung(4), 1, 16),
        (rung(5), cores, 16),
        (rung(6), cores, 20),
        (("colour split without AVX-512", no_avx512), 1, 19),
        (("portable colour split", portable), 1, 18),
    ];
    if cores > 1 {
        entries.insert(6, (rung(6), 1, 20));
    }
    let runner = |((method, count), threads, last_size)| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        Ok(Runner {
            method,
            count,
            pool,
            last_size,
            best: Duration::MAX,
        })
    };
    entries.into_iter().map(runner).collect()
}

fn tuning(vectors: Vectors) -> Tuning {
    let mut tuning = Tuning::default();
    tuning.vectors = vectors;
    tuning
}

fn race(runners: &mut [Runner], size: Size) -> Result<()> {
    let mut answer = None;
    for runner in &mut *runners {
        runner.best = Duration::MAX;
    }
    for turn in 0..TURNS {
        for runner in runners
            .iter_mut()
            .filter(|runner| turn == 0 || runner.best <= PATIENCE)
        {
            let count = || (runner.count)(size, &Progress::default());
            let start = Instant::now();
            let solutions = runner.pool.install(count);
            runner.best = runner.best.min(start.elapsed());
            let agrees = *answer.get_or_insert(solutions) == solutions;
            ensure!(agrees, "{} disagrees at size {size}", runner.method);
        }
    }
    Ok(())
}

fn report(runners: &[Runner], size: Size) -> io::Result<()> {
    let fastest = runners
        .iter()
        .fold(Duration::MAX, |least, runner| least.min(runner.best));
    let mut table = format!("\nN = {size:<26} threads       time  to fastest\n");
    let mut csv = String::new();
    for runner in runners {
        let (method, threads, time) = (
            runner.method,
            runner.pool.current_num_threads(),
            runner.best,
        );
        let ratio = time.div_duration_f64(fastest);
        table += &format!("{method:<30} {threads:>7} {time:>10.1?} {ratio:>11.2}\n");
        csv += &format!("{method},{threads},{size},{:.6}\n", time.as_secs_f64());
    }
    io::stderr().write_all(table.as_bytes())?;
    io::stdout().write_all(csv.as_bytes())
}
