//! A course of one page, in a folder of its own.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

pub const BUILDER: &str = env!("CARGO_BIN_EXE_book-builder");

const SETTINGS: &str = "[build]\nuse-default-preprocessors = false\n\
    [preprocessor.directives]\ncommand = 'only-for-mdbook'\n[output.html]\nhash-files = false\n";
const CODE: &str =
    "// ANCHOR: one\nconst SHOWN: u8 = 1;\n// ANCHOR_END: one\nconst HIDDEN: u8 = 2;\n";

pub fn course(page: &str, questions: &str) -> TempDir {
    let root = TempDir::new().unwrap();
    for (path, text) in [
        ("book/book.toml", SETTINGS),
        ("book/src/SUMMARY.md", "- [Page](page.md)"),
        ("book/src/page.md", &format!("# Page\n\n{page}")),
        ("book/questions/all.toml", questions),
        ("exercises/Cargo.toml", ""),
        ("exercises/starters.toml", ""),
        ("code.rs", CODE),
    ] {
        save(&root, path, text);
    }
    root
}

pub fn save(root: &TempDir, path: &str, text: &str) {
    let path = root.path().join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Makes the course a Cargo workspace with one program.
pub fn add_program(root: &TempDir, name: &str, main: &str) {
    let package = format!("[package]\nname = '{name}'\nedition = '2024'");
    save(
        root,
        "Cargo.toml",
        "[workspace]\nresolver = '3'\nmembers = ['crates/*']",
    );
    save(root, &format!("crates/{name}/Cargo.toml"), &package);
    save(root, &format!("crates/{name}/src/main.rs"), main);
    let mut cargo = Command::new(env!("CARGO"));
    assert!(
        cargo
            .arg("generate-lockfile")
            .current_dir(root)
            .output()
            .unwrap()
            .status
            .success()
    );
}

pub fn cargo_book(root: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(BUILDER);
    command
        .args(arguments.split(' '))
        .current_dir(root)
        .env("CARGO_TARGET_DIR", root.path().join("target"));
    command
}
