//! What the program does with its options: one count, or every step on a small board.

mod bar;
mod options;

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use n_queens::steps::colour_split::Tuning;
use n_queens::steps::plain_colour_split;
use n_queens::{LADDER, Progress, Size};
use queens_program::{list_steps, print_line, tell};

use bar::with_progress_bar;
use options::Options;

/// The board on which all the steps are shown. Even permutations are quick here.
const SMALL_BOARD: Size = Size::new(10).unwrap();

/// For each step, the size from which it needs many minutes, or far longer.
const SLOW_FROM: [usize; LADDER.len()] = [14, 17, 18, 19, 19, Size::MAX + 1];

const PLAIN_SLOW_FROM: usize = 18;

const FIRST_WITH_THREADS: usize = 5;

pub fn respond(options: Options) -> Result<()> {
    if options.steps.wants_list() {
        return Ok(list_steps(LADDER.map(|rung| rung.title))?);
    }
    let step = options.steps.number(LADDER.len())?;
    ensure!(
        !options.plain || step == LADDER.len(),
        "only the last step has a plain version; leave out --step or --plain"
    );
    if cfg!(debug_assertions) {
        tell("This is a slow debug build. For the fast one: cargo run --release -p n-queens");
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    rayon::ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(cores, usize::from))
        .build_global()
        .context("cannot start the threads; ask for fewer with --threads")?;
    match options.size {
        Some(size) => show_count(step, size, &options),
        None => show_ladder(&options),
    }
}

fn show_count(step: usize, size: Size, options: &Options) -> Result<()> {
    warn_of_surprises(step, size, options);
    let (solutions, time) = with_progress_bar(|progress| measure(step, size, options, progress));
    print_line(solutions)?;
    if options.time {
        tell(format!("Took {time:.1?}."));
    }
    Ok(())
}

fn warn_of_surprises(step: usize, size: Size, options: &Options) {
    let slow_from = if options.plain {
        PLAIN_SLOW_FROM
    } else {
        SLOW_FROM[step - 1]
    };
    if size.get() >= slow_from {
        tell("At this size it needs many minutes, or far longer. Ctrl-C stops it.");
    }
    if step < FIRST_WITH_THREADS && options.threads.is_some_and(|threads| threads > 1) {
        tell(format!(
            "Step {step} uses one thread, whatever --threads says."
        ));
    }
    if step < LADDER.len() && options.tuning() != Tuning::default() {
        tell("Only the last step heeds --vectors and --without.");
    }
}

fn show_ladder(options: &Options) -> Result<()> {
    print_line(format!("Six ways to count {SMALL_BOARD} queens:\n"))?;
    print_line("step  method        solutions  milliseconds")?;
    for (step, rung) in (1..).zip(LADDER) {
        let (solutions, time) = measure(step, SMALL_BOARD, options, &Progress::default());
        let (title, time) = (rung.title, time.as_secs_f64() * 1000.0);
        print_line(format!(
            "{step:>4}  {title:<12}  {solutions:>9}  {time:>12.2}"
        ))?;
    }
    print_line(
        "\nThe last steps need a larger board to pay off. Try:\n\
         cargo run --release -p n-queens -- 16 --time",
    )?;
    Ok(())
}

fn measure(step: usize, size: Size, options: &Options, progress: &Progress) -> (u64, Duration) {
    let start = Instant::now();
    let solutions = if options.plain {
        plain_colour_split::count(size, progress)
    } else if step == LADDER.len() {
        options.tuning().count(size, progress)
    } else {
        (LADDER[step - 1].count)(size, progress)
    };
    (solutions, start.elapsed())
}
