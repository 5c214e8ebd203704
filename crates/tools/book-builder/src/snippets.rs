//! Settling "what does this program do?" by compiling and running it.

use std::path::PathBuf;
use std::process::{Command, Output};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::Value;
use tempfile::TempDir;

use crate::markup;

const PANIC_STATUS: i32 = 101;
const PANICS: &str = "panics: ";
const REFUSED: &str = "does not compile: ";
/// With these, a snippet could tell that it is a module of a larger program.
const SELF_AWARE: [&str; 4] = ["type_name", "module_path!", "file!", "crate::"];

/// Many snippets in one program, since starting `rustc` takes far longer than compiling one.
pub struct Snippets {
    folder: TempDir,
    paths: Vec<PathBuf>,
}

impl Snippets {
    /// Any that an error points at is left out, and is compiled alone when it is wanted.
    pub fn compile(mut paths: Vec<PathBuf>) -> Result<Self> {
        let can_join = |code: String| !SELF_AWARE.iter().any(|word| code.contains(word));
        paths.retain(|path| fs::read_to_string(path).is_ok_and(can_join));
        let folder = TempDir::new()?;
        let source = folder.path().join("all.rs");
        while !paths.is_empty() {
            fs::write(&source, joined(&paths)?)?;
            let compiler = rustc(&source.to_string_lossy(), &folder)?;
            if compiler.status.success() {
                break;
            }
            let errors = String::from_utf8_lossy(&compiler.stderr);
            let is_at_fault = |path: &mut PathBuf| errors.contains(&*path.to_string_lossy());
            if paths.extract_if(.., is_at_fault).count() == 0 {
                paths.clear();
            }
        }
        Ok(Self { folder, paths })
    }

    /// What a one-file program prints, or `panics: MESSAGE`, or `does not compile: ERROR CODES`.
    pub fn outcome(&self, path: &str) -> Result<String> {
        match self.paths.iter().position(|it| it.as_os_str() == path) {
            Some(index) => {
                run(Command::new(program(&self.folder)).env("SNIPPET", index.to_string()))
            }
            None => Ok(alone(path)?.0),
        }
    }

    /// The outcome of a program that must compile, and must not panic.
    pub fn printed(&self, path: &str) -> Result<String> {
        let outcome = self.outcome(path)?;
        ensure!(!is_failure(&outcome), "it should print, but it {outcome}");
        Ok(outcome)
    }

    /// Renders `PATH`, what a program prints, or `PATH CODE`, the compiler's message for that error.
    pub fn render(&self, arguments: &str) -> Result<String> {
        let Some((path, code)) = arguments.split_once(' ') else {
            return Ok(markup::listing(
                "It prints",
                "text",
                &self.printed(arguments)?,
            ));
        };
        let (outcome, errors) = alone(path)?;
        if outcome.strip_prefix(REFUSED) != Some(code) {
            bail!("it should fail with {code}, but gives {outcome:?}");
        }
        Ok(markup::listing("The compiler says", "text", &errors))
    }
}

/// Is this outcome anything but what a program printed?
pub fn is_failure(outcome: &str) -> bool {
    outcome.starts_with(PANICS) || outcome.starts_with(REFUSED)
}

/// A program with a module for each snippet. It runs the one whose index is in `$SNIPPET`.
fn joined(paths: &[PathBuf]) -> Result<String> {
    let start = "pub fn start() -> ::std::process::ExitCode { ::std::process::Termination::report(main()) }";
    let (mut modules, mut starts) = (String::new(), String::new());
    for (index, path) in paths.iter().enumerate() {
        let path = env::current_dir()?.join(path);
        modules += &format!("mod snippet{index} {{ include!({path:?}); {start} }}\n");
        starts += &format!("snippet{index}::start, ");
    }
    let index = r#"std::env::var("SNIPPET").unwrap().parse::<usize>().unwrap()"#;
    Ok(format!(
        "{modules}fn main() -> std::process::ExitCode {{ [{starts}][{index}]() }}"
    ))
}

/// The outcome, and the compiler's errors in full.
fn alone(path: &str) -> Result<(String, String)> {
    // A missing file must not pass for one that does not compile.
    markup::read(path)?;
    let folder = TempDir::new()?;
    let compiler = rustc(path, &folder)?;
    if !compiler.status.success() {
        return refusal(&compiler.stderr);
    }
    Ok((run(&mut Command::new(program(&folder)))?, String::new()))
}

fn program(folder: &TempDir) -> PathBuf {
    folder
        .path()
        .join(format!("snippet{}", env::consts::EXE_SUFFIX))
}

fn rustc(source: &str, folder: &TempDir) -> Result<Output> {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--edition=2024", "--crate-name=snippet", "-Awarnings"])
        // Copying the standard library's debug information would take most of the time.
        .args(["--error-format=json", "-Cstrip=debuginfo", source, "-o"])
        .arg(program(folder))
        .output()
        .context("cannot run rustc")
}

fn run(program: &mut Command) -> Result<String> {
    let run = program.output()?;
    if run.status.code() == Some(PANIC_STATUS) {
        // The message is on the line after the one that says where.
        let report = String::from_utf8_lossy(&run.stderr);
        let mut lines = report.lines().skip_while(|it| !it.contains("panicked at"));
        let message = lines.nth(1).context("its status is 101, with no panic")?;
        return Ok(format!("{PANICS}{message}"));
    }
    ensure!(run.status.success(), "it ended with {}", run.status);
    Ok(String::from_utf8(run.stdout)?.trim_end().to_owned())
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
