//! Finding a program, and running it.

use std::collections::HashMap;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use serde_json::Value;

use crate::PROGRAMS;

/// `cargo test` need not build another package's programs, so ask Cargo for them. With no
/// `--package`, it chooses the features that it chose for the tests, and compiles nothing twice.
static PATHS: LazyLock<HashMap<String, PathBuf>> = LazyLock::new(|| {
    let built = Command::new(env!("CARGO"))
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(PROGRAMS.map(|name| format!("--bin={name}")))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&built.stderr);
    assert!(built.status.success(), "{errors}");
    let messages = serde_json::Deserializer::from_slice(&built.stdout).into_iter::<Value>();
    let program = |message: Value| {
        let name = message["target"]["name"].as_str()?;
        Some((name.to_owned(), message["executable"].as_str()?.into()))
    };
    messages.flatten().filter_map(program).collect()
});

/// The command for a line like `queen-by-queen --count`, whatever colours the caller prefers.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(&PATHS[words.next().unwrap()]);
    command.args(words);
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

/// The command, with `input` waiting on its standard input.
pub fn fed(line: &str, input: impl AsRef<[u8]>) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut command = command(line);
    command.stdin(file);
    command
}

/// How a run ended, with its two streams kept apart.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let Output {
            status,
            stdout,
            stderr,
        } = command.output().unwrap();
        Self {
            status: status.code().unwrap(),
            stdout: String::from_utf8(stdout).unwrap(),
            stderr: String::from_utf8(stderr).unwrap(),
        }
    }
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Run {
    Run::of(&mut fed(line, input))
}

/// The command, both streams in the order that a terminal would show them, and the exit status.
pub fn transcript(line: &str, input: impl AsRef<[u8]>) -> String {
    let (mut screen, writer) = io::pipe().unwrap();
    let mut child = fed(line, input)
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let mut text = format!("$ {line}\n");
    screen.read_to_string(&mut text).unwrap();
    text + &format!("[exit {}]\n", child.wait().unwrap().code().unwrap())
}
