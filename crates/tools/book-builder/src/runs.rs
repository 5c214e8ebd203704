//! Program output on the page, produced by running the program.

use std::collections::HashMap;
use std::env;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::Value;

use crate::markup;

/// Where the chapter programs are, by name.
#[derive(Default)]
pub struct Programs(HashMap<String, PathBuf>);

impl Programs {
    /// Builds the programs of these `run` directives, and asks Cargo where it put them.
    pub fn build_for(directives: &[&str]) -> Result<Self> {
        let names = directives.iter().filter_map(|it| it.split(' ').next());
        let arguments = names
            .unique()
            .flat_map(|name| ["--bin", name])
            .collect_vec();
        if arguments.is_empty() {
            return Ok(Self::default());
        }
        eprintln!("Building the programs that the book quotes...");
        // With no `--package`, their libraries are those already compiled for this program.
        let output = cargo()
            .args(["build", "--message-format=json-render-diagnostics"])
            .args(arguments)
            .stderr(Stdio::inherit())
            .output()
            .context("cannot run cargo")?;
        ensure!(
            output.status.success(),
            "cargo cannot build every program that a `run` directive names"
        );

        let program = |built: Value| {
            let (name, path) = (&built["target"]["name"], &built["executable"]);
            Some((name.as_str()?.into(), path.as_str()?.into()))
        };
        let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok(Self(messages.flatten().filter_map(program).collect()))
    }

    /// Renders `PACKAGE [ARGUMENTS] [< LINE; LINE] [| head N] [| tail N] [| error]`.
    pub fn render(&self, directive: &str) -> Result<String> {
        let mut parts = directive.split(" | ");
        let command = parts.next().unwrap_or_default();
        let filters: Vec<&str> = parts.map(str::trim).collect();
        let (command, typed) = command.split_once(" < ").unwrap_or((command, ""));
        let (package, arguments) = command.split_once(' ').unwrap_or((command, ""));

        let lines = typed.split_terminator(';');
        let input: String = lines.map(|line| format!("{}\n", line.trim())).collect();
        let program = self.0.get(package).context("name a program")?;
        let (output, status) = run(program, arguments, &input)?;
        // 1 is a verdict, not a fault. A refusal must be one that the page asked for.
        let is_refusal = filters.contains(&"error");
        let expected: &[i32] = if is_refusal { &[2] } else { &[0, 1] };
        ensure!(
            status.is_some_and(|code| expected.contains(&code)),
            "its exit status was {status:?}, not one of {expected:?} (`| error` expects 2):\n{output}"
        );

        let output = filters.into_iter().try_fold(output, shorten)?;
        let separator = if arguments.is_empty() { "" } else { " -- " };
        let shown = format!("cargo run -p {package}{separator}{arguments}");
        let mut blocks = vec![markup::code("text", &shown), markup::code("text", &output)];
        // A dialog shows its answers itself.
        if !input.is_empty() && !arguments.contains("--ask") {
            let typed = format!("(Type this, and then press Ctrl-D.)\n{input}");
            blocks.insert(1, markup::code("text", &typed));
        }
        Ok(markup::div("run", &blocks.join("\n")))
    }
}

/// The Cargo that started this program. It must not read what was meant for us.
pub fn cargo() -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.stdin(Stdio::null());
    cargo
}

/// Both streams share one pipe, so that they mix as they would at a terminal.
fn run(program: &Path, arguments: &str, input: &str) -> Result<(String, Option<i32>)> {
    let (mut screen, writer) = io::pipe()?;
    let mut child = Command::new(program)
        .args(shlex::split(arguments).context("a quotation mark is never closed")?)
        .env("NO_COLOR", "1")
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    if let Some(mut keyboard) = child.stdin.take() {
        keyboard.write_all(input.as_bytes())?;
    }
    let mut output = String::new();
    screen.read_to_string(&mut output)?;
    Ok((output, child.wait()?.code()))
}

fn shorten(output: String, filter: &str) -> Result<String> {
    let lines: Vec<&str> = output.lines().collect();
    Ok(match filter.split_once(' ') {
        Some(("head", count)) => lines.iter().take(count.parse()?).chain(&["⋮"]).join("\n"),
        Some(("tail", count)) => {
            let skipped = lines.len().saturating_sub(count.parse()?);
            ["⋮"].iter().chain(&lines[skipped..]).join("\n")
        }
        None if filter == "error" => output,
        _ => bail!("`{filter}` is not `head N`, `tail N` or `error`"),
    })
}
