//! The text of a map, from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use any_grid::map::MAX_CELLS;
use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use queens_program::tell;

/// Room for the largest map, even as one column with Windows line endings.
const MAX_BYTES: usize = 4 * MAX_CELLS;

#[derive(clap::Args)]
pub struct Input {
    /// The map, a line for each row [default: standard input]
    file: Option<PathBuf>,
}

impl Input {
    pub fn text(&self) -> Result<String> {
        match &self.file {
            Some(path) if path != Path::new("-") => {
                let failure = || format!("cannot read {path:?}");
                text_of(File::open(path).with_context(failure)?).with_context(failure)
            }
            _ => {
                if io::stdin().is_terminal() {
                    tell("Type a map. To end it, press Ctrl-D (on Windows, Ctrl-Z and Enter).");
                }
                text_of(io::stdin()).context("cannot read standard input")
            }
        }
    }
}

fn text_of(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(source)
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() <= MAX_BYTES,
        "it has over {MAX_BYTES} bytes, and the limit for a map is {MAX_CELLS} cells"
    );
    // A byte that is not text becomes a strange mark, so that its line is named.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
