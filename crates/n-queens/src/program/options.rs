//! The command line.

use clap::{Parser, ValueEnum, value_parser};
use n_queens::Size;
use n_queens::steps::colour_split::{Tuning, Vectors};
use queens_program::StepFlags;

/// Counts the ways to put N queens on an N x N board so that no two attack.
#[derive(Parser)]
#[command(
    version,
    after_help = "Example: cargo run --release -p n-queens -- 16",
    mut_arg("step", |step| step.requires("size").value_name("STEP")),
    mut_arg("step", |step| step.help("Count with this step, from 1 to 6 [default: the last]")),
    mut_arg("steps", |steps| steps.exclusive(true)),
)]
pub struct Options {
    /// The size of the board, from 1 to 20. Without it, every step counts a small board
    #[arg(value_name = "N", allow_negative_numbers = true)]
    pub size: Option<Size>,

    #[command(flatten)]
    pub steps: StepFlags,

    /// Count with the plain colour split, of which step 6 is the tuned version
    #[arg(long, requires = "size", conflicts_with_all = ["threads", "vectors", "without"])]
    pub plain: bool,

    /// How many threads steps 5 and 6 use [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,

    /// Which vector instructions step 6 may use
    #[arg(long, value_enum, default_value_t = Instructions::Best)]
    vectors: Instructions,

    /// Turn off some of step 6's improvements, to see what they gain
    #[arg(long, value_enum, value_delimiter = ',', value_name = "NAMES")]
    without: Vec<Improvement>,

    /// Report the time taken, on standard error
    #[arg(long)]
    pub time: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Instructions {
    /// The best that this processor has
    Best,
    /// The best apart from AVX-512
    NoAvx512,
    /// Plain Rust, which runs on any processor
    Portable,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Improvement {
    /// Counting one split for all its rotations and reflections
    Views,
    /// Skipping the splits that have too few diagonals
    Room,
}

impl Options {
    pub fn tuning(&self) -> Tuning {
        let mut tuning = Tuning::default();
        tuning.views = !self.without.contains(&Improvement::Views);
        tuning.room = !self.without.contains(&Improvement::Room);
        tuning.vectors = match self.vectors {
            Instructions::Best => Vectors::Best,
            Instructions::NoAvx512 => Vectors::NoAvx512,
            Instructions::Portable => Vectors::Portable,
        };
        tuning
    }
}
