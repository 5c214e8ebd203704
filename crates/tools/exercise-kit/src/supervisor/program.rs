//! Starting a worker, and holding it to its limits.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, mem};

use super::transcript::{MOST_PRINTED, Transcript};
use crate::process::{self, Confine, Next};
use crate::protocol::{self, MEMORY_LIMIT_MB, Message, Mode, Orders, Request};
use crate::report::{Stop, Test};

/// The time for one ordinary test, and for all of a learner's tests against one planted bug.
const TEST_SECONDS: u64 = 5;
/// The time for a test that the learner has added to an answer.
const OWN_TEST_SECONDS: u64 = 10;
/// The time for starting up, and for preparing cases.
const RESTING_SECONDS: u64 = 30;
/// The harness's arguments for the test that tries [`Cases`](crate::Cases).
pub const CHECK: &[&str] = &["--exact", "check"];

/// Shows what the answer has printed and a prompt, and returns the line that a person types.
pub type Person<'a> = &'a mut dyn FnMut(&str, &str) -> Option<String>;

/// An exercise's compiled test.
pub struct Program<'a> {
    /// Its file.
    pub path: PathBuf,
    /// The folder that its source files are named from.
    pub root: PathBuf,
    /// Where each worker gets an empty folder.
    pub scratch: PathBuf,
    /// The most that all the cases together may take.
    pub time_limit: Duration,
    /// Every other time limit is multiplied by this.
    pub patience: u64,
    /// May the learner's own tests write snapshots, as they would in any project?
    pub writes_snapshots: bool,
    /// What restricts a worker.
    pub confine: Option<Confine<'a>>,
}

impl Program<'_> {
    /// The test at `path`, in the course at `root`.
    pub fn new(path: PathBuf, root: PathBuf) -> Self {
        Self {
            path,
            root,
            scratch: env::temp_dir(),
            time_limit: Duration::MAX,
            patience: 1,
            writes_snapshots: false,
            confine: None,
        }
    }

    fn command(&self, arguments: &[&str], writes_snapshots: bool) -> Command {
        let mut command = Command::new(&self.path);
        for (name, _) in env::vars_os() {
            let upper = name.to_string_lossy().to_uppercase();
            let meddles = upper.starts_with("RUST_") || upper.starts_with("INSTA_");
            if self.confine.is_some() || meddles && !writes_snapshots {
                command.env_remove(name);
            }
        }
        if !writes_snapshots {
            // A snapshot that differs must fail, and must not be rewritten.
            command.env("INSTA_UPDATE", "no");
        }
        // Otherwise insta runs Cargo to find this out, which takes longer than the tests.
        command.env("INSTA_WORKSPACE_ROOT", &self.root);
        command.args(["--nocapture", "--test-threads=1", "--color=never"]);
        command.args(arguments);
        Mode::Worker.give_to(&mut command);
        command
    }

    /// Runs the tests that the harness's `arguments` choose, until they end or have to be stopped.
    pub(super) fn run(&self, arguments: &[&str], request: Request) -> io::Result<Transcript> {
        self.run_with(arguments, request, &mut |_, _| None)
    }

    pub(super) fn run_with(
        &self,
        arguments: &[&str],
        request: Request,
        person: Person,
    ) -> io::Result<Transcript> {
        let is_own = |name: &&str| name.starts_with(Test::LEARNERS) && *name != Test::LEARNERS;
        let is_own_test = arguments.iter().any(is_own);
        let (test_seconds, most_printed) = match is_own_test {
            true => (OWN_TEST_SECONDS, MEMORY_LIMIT_MB << 20),
            false => (TEST_SECONDS, MOST_PRINTED),
        };
        let folder = tempfile::tempdir_in(&self.scratch)?;
        let (mut input, keyboard) = io::pipe()?;
        let mut command = self.command(arguments, is_own_test && self.writes_snapshots);
        command.current_dir(folder.path()).stdin(input.try_clone()?);
        if self.confine.is_some() {
            command.env("TMPDIR", folder.path());
        }

        let is_a_dialog = request == Request::Talk;
        let password = format!("{:016x}", fastrand::u64(..));
        let orders = protocol::to_json(&Orders {
            password: password.clone(),
            folder: folder.path().to_owned(),
            request,
        });
        let mut keyboard = Some(keyboard);
        let mut transcript = Transcript::default();
        let (mut has_orders, mut has_bait) = (false, false);
        let mut seconds = RESTING_SECONDS;
        let mut stop = None;
        let started = Instant::now();
        let allowed = |seconds| Duration::from_secs(seconds * self.patience);
        let status = process::run(command, self.confine, allowed(seconds), &mut |line| {
            // A worker starts with an empty line, so orders of any length find a reader.
            if !mem::replace(&mut has_orders, true) {
                keyboard.take_if(|it| writeln!(it, "{orders}").is_err());
            }
            let (printed, message) = Message::receive(line, &password);
            transcript.add_output(printed);
            if transcript.bytes_printed > most_printed {
                stop = Some(Stop::Flooded(most_printed >> 20));
            } else if started.elapsed() > self.time_limit && !is_a_dialog {
                stop = Some(Stop::TooSlow(self.time_limit.as_secs()));
            }
            let Some(message) = message.filter(|_| stop.is_none()) else {
                return stop.map_or(Next::Continue, |_| Next::Stop);
            };
            transcript.add_message(&message);
            match message {
                Message::Ready => {
                    seconds = test_seconds;
                    // If this line is gone afterwards, the answer reads standard input.
                    let bait = keyboard.take_if(|_| !is_a_dialog);
                    has_bait = bait.is_some_and(|mut it| writeln!(it).is_ok());
                }
                Message::Case(limit) => seconds = limit,
                Message::Resting => seconds = RESTING_SECONDS,
                Message::Prompt(prompt) => {
                    let printed = transcript.cases.last_mut().map(mem::take);
                    let typed = person(&printed.unwrap_or_default(), &prompt);
                    let line = typed.as_ref().map(|line| line.trim_end_matches('\n'));
                    keyboard.take_if(|it| line.is_none_or(|line| writeln!(it, "{line}").is_err()));
                }
                Message::Panicked(..) | Message::Found(_) => return Next::Continue,
            }
            Next::Allow(allowed(seconds))
        })?;
        if status.is_none() {
            transcript.stop = stop.or(Some(Stop::TimedOut(seconds * self.patience)));
        }
        transcript.succeeded = status.is_some_and(|status| status.success());
        transcript.reads_input = has_bait && input.read(&mut [0])? == 0;
        Ok(transcript)
    }
}
