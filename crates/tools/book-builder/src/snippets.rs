//! Settling "what does this program do?" by compiling and running it.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde_json::Value;

use crate::markup;

const PANIC_STATUS: i32 = 101;
const PANICS: &str = "panics: ";
const REFUSED: &str = "does not compile: ";

/// What a one-file program prints, or `panics: MESSAGE`, or `does not compile: ERROR CODES`.
pub fn outcome(path: &str) -> Result<String> {
    Ok(compile_and_run(path)?.0)
}

/// Renders `PATH`, what a program prints, or `PATH CODE`, the compiler's message for that error.
pub fn render(arguments: &str) -> Result<String> {
    let (path, code) = arguments.split_once(' ').unwrap_or((arguments, ""));
    let (outcome, errors) = compile_and_run(path)?;
    let (label, text) = if code.is_empty() {
        ensure!(!is_failure(&outcome), "it should print, but it {outcome}");
        ("It prints", outcome)
    } else {
        let is_as_said = outcome.strip_prefix(REFUSED) == Some(code);
        ensure!(
            is_as_said,
            "it should fail with {code}, but gives {outcome:?}"
        );
        ("The compiler says", errors)
    };
    Ok(markup::listing(label, "text", &text))
}

/// The [`outcome`], and the compiler's errors in full.
fn compile_and_run(path: &str) -> Result<(String, String)> {
    // A missing file must not pass for one that does not compile.
    markup::read(path)?;

    let scratch = tempfile::tempdir()?;
    let name = format!("snippet{}", env::consts::EXE_SUFFIX);
    let program = scratch.path().join(name);
    let compiler = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-name=snippet"])
        // Copying the standard library's debug information would take most of the time.
        .args(["--error-format=json", "-Cstrip=debuginfo"])
        .args([path, "-o"])
        .arg(&program)
        .output()
        .context("cannot run rustc")?;
    if !compiler.status.success() {
        return refusal(&compiler.stderr);
    }

    let run = Command::new(program).output()?;
    if run.status.code() == Some(PANIC_STATUS) {
        // The message is on the line after the one that says where.
        let report = String::from_utf8_lossy(&run.stderr);
        let mut lines = report.lines();
        let message = lines
            .find(|it| it.contains(" panicked at "))
            .and(lines.next());
        let message = message.context("it exits with 101, but does not panic")?;
        return Ok((format!("{PANICS}{message}"), String::new()));
    }
    ensure!(run.status.success(), "{path} ended with {}", run.status);
    let printed = String::from_utf8(run.stdout)?;
    Ok((printed.trim_end().to_owned(), String::new()))
}

/// Is this outcome anything but what a program printed?
pub fn is_failure(outcome: &str) -> bool {
    outcome.starts_with(PANICS) || outcome.starts_with(REFUSED)
}

fn refusal(diagnostics: &[u8]) -> Result<(String, String)> {
    let (mut codes, mut errors) = (Vec::new(), String::new());
    for diagnostic in serde_json::Deserializer::from_slice(diagnostics).into_iter() {
        let diagnostic: Value = diagnostic
            .with_context(|| format!("rustc says: {}", String::from_utf8_lossy(diagnostics)))?;
        let words = diagnostic["rendered"].as_str().unwrap_or_default();
        if diagnostic["level"] == "error" && !words.starts_with("error: aborting due to") {
            // An error with no code is a typing mistake or a broken linker, not a lesson.
            let code = diagnostic["code"]["code"].as_str().map(str::to_owned);
            let fault = || format!("it does not compile, and the error has no code:\n{words}");
            codes.push(code.with_context(fault)?);
            errors += words;
        }
    }
    let codes = codes.iter().sorted().dedup().join(" ");
    Ok((format!("{REFUSED}{codes}"), errors))
}
