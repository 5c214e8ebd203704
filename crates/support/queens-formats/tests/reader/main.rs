//! The full reader, tried on samples, on saved files, at its limits and on random input.

mod limits;
mod properties;
mod samples;
mod several;
mod tables;
mod wrapped;

use queens_formats::{Form, read_boards};

/// Each board as `[2,7] [3,1]`, or the error's message.
fn read_as(input: impl AsRef<[u8]>, from: Option<Form>) -> Result<Vec<String>, String> {
    let boards = read_boards(input.as_ref(), from, drop).map(|board| {
        let queens = board.map_err(|error| error.to_string())?;
        let names: Vec<String> = queens.iter().map(ToString::to_string).collect();
        Ok(names.join(" "))
    });
    boards.collect()
}

fn read(input: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    read_as(input, None)
}

fn notes(input: &str) -> Vec<String> {
    let mut notes = Vec::new();
    read_boards(input.as_bytes(), None, |note| notes.push(note)).for_each(drop);
    notes
}
