//! Compiles one answer, by calling the compiler itself.
//!
//! Cargo builds only the libraries. So no date, build folder or `RUSTFLAGS` can change a verdict,
//! and the compiler can be confined.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use exercise_kit::process::{self, Confine, Next};

use super::libraries::Libraries;
use super::sandbox;
use crate::cargo;
use crate::workspace::Workspace;

/// A test allows these, since a starter is bound to leave things unused.
pub const ALLOWED_BY_TESTS: [&str; 4] = [
    "dead_code",
    "unused_imports",
    "unused_mut",
    "unused_variables",
];

/// The compiler, with the libraries that an answer may use.
pub struct Compiler<'a> {
    pub workspace: &'a Workspace,
    rustc: PathBuf,
    library_flags: Vec<String>,
    /// What it has to read, besides the answer's own folder.
    folders: BTreeSet<PathBuf>,
}

/// One file to compile.
pub struct Job<'a> {
    /// The folder that messages name files from.
    pub root: &'a Path,
    pub file: &'a str,
    /// The crate's name.
    pub name: &'a str,
    /// The folder that gets the program.
    pub out: &'a Path,
    /// Such as `--test`.
    pub flags: &'a [&'a str],
}

/// What the compiler made and said.
#[derive(Default)]
pub struct Build {
    pub program: Option<PathBuf>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// The source files that it read.
    pub sources: Vec<PathBuf>,
    pub timed_out: bool,
    /// What it said that is no diagnostic.
    pub log: String,
}

impl<'a> Compiler<'a> {
    /// Builds the libraries, if they have changed.
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        let libraries = Libraries::of(workspace)?;
        let mut folders = libraries.folders;
        let mut rustc = cargo::tool("rustc");
        if workspace.confines_answers {
            // Rustup's stand-in for the compiler would need the instructor's own files.
            let mut ask = Command::new(&rustc);
            ask.current_dir(&workspace.root).arg("--print=sysroot");
            let sysroot = String::from_utf8(ask.output().context("cannot run rustc")?.stdout)?;
            let [bin, lib] = ["bin", "lib"].map(|it| Path::new(sysroot.trim_end()).join(it));
            rustc = bin.join("rustc");
            folders.extend([bin, lib]);
        }
        Ok(Self {
            workspace,
            rustc,
            library_flags: libraries.flags,
            folders,
        })
    }

    /// Makes a program.
    pub fn compile(&self, job: &Job) -> Result<Build> {
        let mut rustc = Command::new(&self.rustc);
        let readable = Vec::from_iter(self.folders.iter().cloned().chain([job.root.to_owned()]));
        let confine = || sandbox::confine(&readable, job.out);
        let confine = (self.workspace.confines_answers).then_some(&confine as Confine);
        if confine.is_some() {
            rustc.env_clear().env("TMPDIR", job.out);
            rustc.envs(env::var_os("PATH").map(|path| ("PATH", path)));
        }
        rustc.args(["--emit=link,dep-info", "-Cembed-bitcode=no"]);
        if !job.flags.contains(&"-g") {
            rustc.arg("-Cstrip=debuginfo");
        }
        let (succeeded, mut build) = self.run(rustc, confine, job)?;
        let made = |extension| job.out.join(job.name).with_extension(extension);
        build.program = succeeded.then(|| made(env::consts::EXE_EXTENSION));
        // The list is in the syntax of `make`, and each file has a line that ends with a colon.
        let list = fs::read_to_string(made("d")).unwrap_or_default();
        for line in list.lines().filter(|it| !it.starts_with('#')) {
            let file = line.strip_suffix(':').map(|it| it.replace("\\ ", " "));
            build.sources.extend(file.map(|it| job.root.join(it)));
        }
        Ok(build)
    }

    /// Clippy's warnings, with the compiler's. Gives `None` if Clippy is not installed.
    pub fn lint(&self, job: &Job) -> Option<Vec<Diagnostic>> {
        let mut clippy = Command::new(cargo::tool("clippy-driver"));
        // Under the same name, it and the compiler would each throw away the other's saved work.
        clippy.args(["--emit=metadata", "--cap-lints=warn", "-Cmetadata=clippy"]);
        let allowed = self.workspace.lints_allowed().into_iter();
        clippy.args(allowed.map(|lint| format!("--allow=clippy::{lint}")));
        let (succeeded, build) = self.run(clippy, None, job).ok()?;
        succeeded.then_some(build.warnings)
    }

    fn run(
        &self,
        mut command: Command,
        confine: Option<Confine>,
        job: &Job,
    ) -> Result<(bool, Build)> {
        command
            .current_dir(job.root)
            .args([job.file, "--crate-name", job.name, "--edition=2024"])
            .args(["--error-format=json", "--json=diagnostic-rendered-ansi"])
            .args(ALLOWED_BY_TESTS.map(|lint| format!("--force-warn={lint}")))
            .args(&self.library_flags)
            .args(job.flags)
            .arg("--out-dir")
            .arg(job.out)
            .env("CARGO_CRATE_NAME", job.name)
            .env("CARGO_MANIFEST_DIR", job.root.join("exercises"))
            .stdin(Stdio::null());
        let mut build = Build::default();
        let status = process::run(command, confine, self.workspace.time_limit, &mut |line| {
            match serde_json::from_slice(line) {
                Ok(diagnostic) => build.add(diagnostic),
                Err(_) => build.log += &String::from_utf8_lossy(line),
            }
            Next::Continue
        });
        let status = status.context("cannot run the compiler")?;
        build.timed_out = status.is_none();
        build
            .log
            .extend(status.map(|it| format!("It ended with {it}.")));
        Ok((status.is_some_and(|it| it.success()), build))
    }
}

impl Build {
    pub fn add(&mut self, diagnostic: Diagnostic) {
        let is_in_the_answer = (diagnostic.spans.iter())
            .any(|span| span.is_primary && span.file_name.ends_with("exercise.rs"));
        match diagnostic.level {
            DiagnosticLevel::Error if diagnostic.message.starts_with("aborting due to") => {}
            DiagnosticLevel::Error => self.errors.push(diagnostic),
            DiagnosticLevel::Warning if is_in_the_answer => self.warnings.push(diagnostic),
            _ => {}
        }
    }

    /// Does an error point at code? Those of a linker or a full disk do not.
    pub fn code_is_at_fault(&self) -> bool {
        self.errors.iter().any(|error| !error.spans.is_empty())
    }
}
