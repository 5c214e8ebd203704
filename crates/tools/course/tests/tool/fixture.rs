//! A course of three exercises. In each, `answer()` has to return 8.
//!
//! Its tests are ordinary ones, and use the real kit.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{fs, thread};

use course_catalog::{MANIFEST, STARTERS};
use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// Long enough to build the kit on a busy machine.
pub const DEADLINE: Duration = Duration::from_secs(600);

pub const STARTER: &str = "pub fn answer() -> u32 { 0 }\n";
pub const RIGHT: &str = "pub fn answer() -> u32 { 8 }\n";
pub const WRONG: &str = "pub fn answer() -> u32 { 7 }\n";
pub const BROKEN: &str = "pub fn answer() -> u32 { \"eight\" }\n";
pub const EXITS: &str = "pub fn answer() -> u32 { std::process::exit(0) }\n";
pub const ENDLESS: &str = r#"
use std::io::{Write, stdout};
pub fn answer() -> u32 { loop { write!(stdout(), "{:999}", "again").unwrap() } }
"#;
pub const COMPILES_FOR_EVER: &str =
    "#![allow(long_running_const_eval)]\npub fn answer() -> u32 { const { loop {} } }\n";

pub const DOES_NOT_LINK: &str = r#"
unsafe extern "C" { safe fn nowhere() -> u32; }
pub fn answer() -> u32 { nowhere() }
"#;

pub const ROWS: &str = "exercises/01-board/rows/exercise.rs";
pub const COLUMNS: &str = "exercises/01-board/columns/exercise.rs";
pub const QUEENS: &str = "exercises/02-pieces/queens/exercise.rs";
/// A library that the tests use, and that a test may change.
pub const NUMBERS: &str = "crates/numbers/src/lib.rs";

const PACKAGE: &str = r#"
[package]
name = "exercises"
edition.workspace = true

[lib]
path = "lib.rs"

[dependencies]
exercise-kit.workspace = true
numbers.path = "../crates/numbers"
replay-probe.workspace = true
"#;
const MISTAKES: &str = r#"
[seven]
says = "answer is 7"
never = ["is 8"]
old = "8"
new = "7"

[exits]
says = "ended the whole program"
from = "wrong/exits"
"#;
const TEST: &str = r#"
mod exercise;

exercise_kit::limits!();

#[test]
fn is_eight() {
    let answer = exercise::answer();
    assert!(answer == numbers::SIZE, "Your answer is {answer}.");
}
"#;

/// The course that these tests belong to.
pub fn real_course() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(3).unwrap()
}

/// The real course's versions and profiles, so that its builds of the libraries will do.
fn root_manifest() -> String {
    let real = fs::read_to_string(real_course().join("Cargo.toml")).unwrap();
    let mut manifest: toml::Table = real.parse().unwrap();
    let workspace = manifest["workspace"].as_table_mut().unwrap();
    workspace.remove("default-members");
    workspace["members"] = vec!["exercises"].into();
    for library in ["exercise-kit", "queens-board", "replay-probe"] {
        let path = &mut workspace["dependencies"][library]["path"];
        let in_full = real_course().join(path.as_str().unwrap());
        *path = in_full.to_str().unwrap().into();
    }
    manifest.to_string()
}

pub struct Course {
    folder: TempDir,
}

/// What a run of the tool left behind.
#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Course {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("a course ").tempdir();
        let course = Self {
            folder: folder.unwrap(),
        };
        course.write("Cargo.toml", root_manifest());
        course.write(
            "Cargo.lock",
            fs::read(real_course().join("Cargo.lock")).unwrap(),
        );
        // Cargo tells packages apart by name and version, and these courses share a build folder.
        let version = format!("version = '0.0.{}'", fastrand::u32(..));
        course.write(
            "crates/numbers/Cargo.toml",
            format!("[package]\nname = 'numbers'\n{version}"),
        );
        course.write(NUMBERS, "pub const SIZE: u32 = 8;");
        course.write("exercises/lib.rs", "");
        course.write(STARTERS, "");

        let mut manifest = PACKAGE.to_owned();
        for (chapter, name) in [
            ("01-board", "rows"),
            ("01-board", "columns"),
            ("02-pieces", "queens"),
        ] {
            manifest +=
                &format!("[[test]]\nname = \"{name}\"\npath = \"{chapter}/{name}/test.rs\"\n");
            course.add_exercise(chapter, name);
        }
        course.write("exercises/Cargo.toml", manifest);
        course
    }

    /// The same course, after a chapter 0 of `pawns` and `rooks`.
    pub fn with_a_primer() -> Self {
        let course = Self::new();
        let mut entries = String::new();
        for name in ["pawns", "rooks"] {
            entries += &format!("[[test]]\nname = '{name}'\npath = '00-rust/{name}/test.rs'\n");
            course.add_exercise("00-rust", name);
        }
        course.edit(MANIFEST, PACKAGE, &format!("{PACKAGE}{entries}"));
        course
    }

    fn add_exercise(&self, chapter: &str, name: &str) {
        let about = format!(
            "title = 'Count the {name}'\nkind = 'count'\nminutes = 5\n\
             page = '{chapter}/{name}.md'\ntask = 'Count.'\nsummary = 'Count them.'\n\
             hints = ['Look at a board.', 'It is more than 7.']\n"
        );
        for (file, text) in [
            ("exercise.rs", STARTER),
            ("test.rs", TEST),
            ("about.toml", &about),
        ] {
            self.write(&format!("exercises/{chapter}/{name}/{file}"), text);
        }
        for (file, text) in [
            ("solution.rs", RIGHT),
            ("wrong/exits.rs", EXITS),
            ("wrong.toml", MISTAKES),
        ] {
            self.write(&format!("exercises/key/{name}/{file}"), text);
        }
        self.write(
            STARTERS,
            self.read(STARTERS) + &format!("{name} = {STARTER:?}\n"),
        );
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root().join(file)
    }

    pub fn write(&self, file: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), contents).unwrap();
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) {
        assert!(self.read(file).contains(from), "{file} has no {from:?}");
        self.write(file, self.read(file).replace(from, to));
    }

    /// Has `script` run, which gets the compiler's command line as its arguments.
    #[cfg(unix)]
    pub fn before_compiling_rows(&self, script: &str) {
        use std::os::unix::fs::PermissionsExt;
        let only_for_rows = format!("case \"$*\" in *'name rows'*) {script};; esac");
        self.write(
            "wrapper",
            format!("#!/bin/sh\n{only_for_rows}\nexec rustc \"$@\"\n"),
        );
        fs::set_permissions(self.path("wrapper"), fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// Scratch folders, and compiled tests of `rows`, wherever cargo keeps them.
    pub fn leftovers(&self) -> Vec<String> {
        let is_left_over = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_a_program = entry.metadata().is_ok_and(|file| file.len() > 100_000);
            name.starts_with("run-") || name.starts_with("rows") && is_a_program
        };
        let all = WalkDir::new(self.path("built")).into_iter().flatten();
        (all.filter(is_left_over))
            .map(|entry| entry.path().display().to_string())
            .collect()
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        self.program(env!("CARGO_BIN_EXE_course"), arguments)
    }

    /// The first build rewrites `Cargo.lock`, and a change to that file has every answer tested again.
    pub fn settle_the_lock_file(&self) {
        self.run(&["check", "queens"]).expect(1, "does not pass");
    }

    pub fn cargo_test(&self, arguments: &[&str]) -> Run {
        let arguments = [&["test", "--test=rows", "--"], arguments].concat();
        Run::of(&mut self.program(env!("CARGO"), &arguments), "")
    }

    fn program(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        if self.path("wrapper").exists() {
            command.env("RUSTC", self.path("wrapper"));
        }
        command
            .args(arguments)
            .current_dir(self.root())
            .env("CARGO_TARGET_DIR", self.path("built"))
            .env(
                "CARGO_BUILD_BUILD_DIR",
                Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap(),
            )
            .env("CARGO_NET_OFFLINE", "true")
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments), "")
    }
}

/// Does `work`, but fails where it would hang.
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    result
        .recv_timeout(DEADLINE)
        .expect("it should end, with no panic")
}

impl Run {
    pub fn of(command: &mut Command, typed: &str) -> Self {
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(typed.as_bytes())
            .unwrap();
        let output = in_time(move || child.wait_with_output().unwrap());
        Self {
            status: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Asserts the exit status, and that the words are in the output or the errors.
    #[track_caller]
    pub fn expect(&self, status: i32, words: &str) -> &Self {
        let said = self.out.contains(words) || self.err.contains(words);
        assert!(
            self.status == Some(status) && said,
            "wanted {status} and {words:?}, got {self:#?}"
        );
        self
    }
}
