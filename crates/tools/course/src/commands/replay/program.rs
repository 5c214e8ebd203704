//! Recording a program of one file, in the folder where the command was typed.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{self, Path};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use exercise_kit::process::{self, Next};
use exercise_kit::report::{Fault, Stop};
use exercise_kit::supervisor::MOST_PRINTED;
use exercise_kit::{english, for_a_shell};
use replay_probe::steps::STATUS_WHEN_FULL;

use super::ending::Ending;
use super::instrument::Settings;
use super::studio::{Replay, Studio};
use crate::commands::advice;
use crate::runner::{self, Job};
use crate::terminal::{self, Exit, say};
use crate::workspace::Workspace;

/// As long as a check gives an ordinary test. `--time-limit` stretches both alike.
const SECONDS: u64 = 5;

pub fn record(workspace: &Workspace, path: &Path, arguments: &[String]) -> Result<Replay> {
    let source = fs::read_to_string(path).with_context(|| format!("cannot read {path:?}"))?;
    let file = &path.file_name().unwrap_or_default().to_string_lossy();
    // A person may take any time to type, so then only a full recording stops the program.
    let is_a_dialog = io::stdin().is_terminal() && source.contains("stdin");
    let settings = Settings {
        exits_when_full: is_a_dialog,
        is_a_program: true,
    };

    let studio = Studio::open(workspace, file, &source)?;
    let compiler = runner::compiler(workspace)?;
    let spinner = terminal::spinner("Compiling");
    let root = &studio.folder;
    let job = Job {
        root,
        file: "./main.rs",
        name: "program",
        out: root,
        flags: &[],
    };
    let copy = studio.compile(&compiler, &job, "./main.rs", settings);
    drop(spinner);
    if copy.is_err() {
        let root = &path::absolute(".")?;
        let file = &Path::new(".").join(path).display().to_string();
        let real = compiler.compile(&Job { root, file, ..job })?;
        if !real.errors.is_empty() {
            let errors = String::from_iter(real.errors.iter().filter_map(|it| it.rendered.clone()));
            let advice = real.errors.first().and_then(|it| advice::on(it, &source));
            say!("{errors}{}", advice.unwrap_or_default())?;
            bail!(Exit::FAILED);
        }
    }
    let copy = copy?;
    let seconds = SECONDS * runner::program_at(workspace, copy.clone()).patience;
    let mut command = Command::new(copy);
    command.args(arguments);
    let end = match is_a_dialog {
        // Our own output may be the recording.
        true => Ok(command.stdout(io::stderr()).status()?),
        false => runner::with_folder(workspace, |_| within_limits(command, seconds))?,
    };
    studio.replay(file, for_a_shell(arguments), ending_of(end))
}

fn within_limits(mut command: Command, seconds: u64) -> Result<Result<ExitStatus, Stop>> {
    if io::stdin().is_terminal() {
        command.stdin(Stdio::null());
    }
    let (mut printed, mut stop) = (0, None);
    let status = process::run(command, None, Duration::from_secs(seconds), &mut |line| {
        printed += line.len();
        stop = stop.or(Stop::announced_by(&String::from_utf8_lossy(line)));
        if printed <= MOST_PRINTED {
            return Next::Continue;
        }
        stop = Some(Stop::Flooded(MOST_PRINTED >> 20));
        Next::Stop
    })?;
    Ok(match (status, stop) {
        (Some(status), _) if status.success() => Ok(status),
        (_, Some(stop)) => Err(stop),
        (status, None) => status.ok_or(Stop::TimedOut(seconds)),
    })
}

fn ending_of(end: Result<ExitStatus, Stop>) -> Ending {
    let is_full = |status: ExitStatus| status.code() == Some(STATUS_WHEN_FULL);
    Ending {
        is_endless: end.ok().is_none_or(|it| it.code().is_none() || is_full(it)),
        headline: match end {
            Ok(status) if status.success() => "The program ended.".to_owned(),
            Ok(status) if is_full(status) => "The program was stopped.".to_owned(),
            Ok(status) => format!("The program ended with {status}."),
            Err(stop) => english::failure(&Fault::Stopped(stop).into()),
        },
        ..Ending::default()
    }
}
