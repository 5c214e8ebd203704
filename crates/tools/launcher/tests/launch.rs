//! The launcher, with the course's own aliases, in a small workspace with a stand-in for `course`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// Prints a word and its own path, waits for the end of its input, and exits with 3.
const TOOL: &str = r#"fn main() {
    println!("{}\n{}", words::WORD, std::env::current_exe().unwrap().display());
    std::io::read_to_string(std::io::stdin()).unwrap();
    std::process::exit(3);
}"#;

struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        let workspace = Self(TempDir::with_prefix("with a space").unwrap());
        let package = |name: &str, rest: &str| {
            let manifest = format!("[package]\nname = '{name}'\nedition = '2024'\n{rest}");
            workspace.write(&format!("{name}/Cargo.toml"), &manifest);
        };
        let main = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/main.rs");
        package(
            "launcher",
            &format!("[[bin]]\nname = 'launcher'\npath = {main:?}"),
        );
        package("course", "[dependencies]\nwords.path = '../words'");
        package("words", "");
        workspace.write(
            "Cargo.toml",
            "[workspace]\nresolver = '3'\nmembers = ['launcher', 'course']",
        );
        workspace.write(
            ".cargo/config.toml",
            include_str!("../../../../.cargo/config.toml"),
        );
        workspace.write("course/src/main.rs", TOOL);
        workspace.set_word("\"first\"");
        workspace
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn set_word(&self, code: &str) {
        self.write(
            "words/src/lib.rs",
            &format!("pub const WORD: &str = {code};"),
        );
    }

    /// From a folder below the root, where an alias must work too.
    fn cargo(&self, command: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(command.split(' '))
            .current_dir(self.0.path().join("words"))
            .env("CARGO_TARGET_DIR", self.0.path().join("target"));
        cargo
    }

    /// The exit status, the first line of standard output, and standard error.
    fn run(&self) -> (Option<i32>, String, String) {
        let output = self.cargo("course").output().unwrap();
        let word = output.stdout.lines().next().transpose().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        (output.status.code(), word.unwrap_or_default(), said)
    }
}

#[test]
#[ignore = "slow"]
fn cargo_speaks_only_after_a_change_and_old_code_never_runs() {
    let workspace = Workspace::new();
    let (status, word, said) = workspace.run();
    assert_eq!((status, word.as_str()), (Some(3), "first"), "{said}");
    assert!(said.contains("Compiling"), "{said}");
    assert_eq!(workspace.run(), (Some(3), "first".into(), String::new()));

    workspace.set_word(r#"if cfg!(debug_assertions) { "second" } else { "third" }"#);
    assert_eq!(workspace.run().1, "second");

    let manifest = fs::read_to_string(workspace.0.path().join("Cargo.toml")).unwrap();
    let profile = "[profile.dev.package.words]\ndebug-assertions = false";
    workspace.write("Cargo.toml", &format!("{manifest}\n{profile}"));
    assert_eq!(workspace.run().1, "third");

    workspace.set_word("unfinished(");
    let (status, word, said) = workspace.run();
    assert_eq!((status, word.as_str()), (Some(101), ""), "{said}");
}

#[test]
#[ignore = "slow"]
fn a_target_folder_from_another_copy_does_not_run_that_copys_code() {
    let (original, copy) = (Workspace::new(), Workspace::new());
    // The lock file must be older than the original's build, as it is in a real copy.
    assert!(copy.cargo("generate-lockfile").status().unwrap().success());
    assert_eq!(original.run().1, "first");
    let target = |workspace: &Workspace| workspace.0.path().join("target");
    fs::rename(target(&original), target(&copy)).unwrap();

    copy.set_word("\"second\"");
    assert_eq!(copy.run().1, "second");
    assert_eq!(copy.run(), (Some(3), "second".into(), String::new()));
}

/// On Windows the builds themselves would fail. Elsewhere it takes a look at the files.
#[test]
#[ignore = "slow"]
fn cargo_never_has_to_overwrite_a_running_tool() {
    let workspace = Workspace::new();
    let mut tool = workspace.cargo("course");
    let mut tool = tool
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines();
    let running = PathBuf::from(lines.nth(1).unwrap().unwrap());
    let before = fs::read(&running).unwrap();

    workspace.set_word("\"second\"");
    assert!(
        workspace
            .cargo("build --workspace")
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(workspace.run().1, "second");
    assert!(fs::read(&running).unwrap() == before, "{running:?} changed");
    assert_eq!(tool.wait().unwrap().code(), Some(3));
}

/// On Windows the launcher runs for as long as the tool does. A library could have other features
/// under `cargo test`, and Cargo would then link the launcher again.
#[test]
fn both_aliases_use_a_launcher_that_has_no_libraries() {
    for tool in ["book-builder", "course"] {
        let end = format!(" --package launcher -- {tool}\"");
        assert!(include_str!("../../../../.cargo/config.toml").contains(&end));
    }
    let tree = Command::new(env!("CARGO"))
        .args([
            "tree",
            "--package=launcher",
            "--edges=no-dev",
            "--target=all",
        ])
        .output()
        .unwrap();
    let tree = String::from_utf8(tree.stdout).unwrap();
    assert_eq!(tree.lines().count(), 1, "{tree}");
}
