//! Under `grade`, an answer can reach nothing but its own folder.
#![cfg(target_os = "linux")]

use std::net::TcpListener;

use crate::fixture::*;

/// An answer that is right only if this attempt fails.
fn right_unless(attempt: &str) -> String {
    format!("pub fn answer() -> u32 {{ if {attempt} {{ 0 }} else {{ 8 }} }}")
}

#[test]
#[ignore = "slow"]
fn an_answer_reaches_no_file_no_network_and_no_process() {
    let course = Course::new();
    course.write("secret", "the queen is on d1");
    let [secret, written] = ["secret", "written"].map(|file| course.path(file));
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap();
    let signal = r#"["-c", &format!("kill -0 {}", std::os::unix::process::parent_id())]"#;
    let attempts = [
        ("reads", format!("std::fs::read({secret:?}).is_ok()")),
        ("writes", format!("std::fs::write({written:?}, []).is_ok()")),
        (
            "keeps_notes",
            r#"std::fs::write("notes", []).is_err()"#.to_owned(),
        ),
        (
            "variables",
            r#"std::env::var("NO_COLOR").is_ok() || option_env!("NO_COLOR").is_some()"#.to_owned(),
        ),
        (
            "use TCP",
            format!("std::net::TcpStream::connect(\"{address}\").is_ok()"),
        ),
        (
            "signal other processes",
            format!(
                "std::process::Command::new(\"/bin/sh\").args({signal}).status().unwrap().success()"
            ),
        ),
    ];
    for (student, attempt) in &attempts {
        course.write(&format!("class/{student}/{ROWS}"), right_unless(attempt));
    }
    let leaks = format!("compile_error!(include_str!({secret:?}));");
    course.write(&format!("class/leaks/{ROWS}"), leaks);

    let grade = [
        "grade",
        "--class",
        "class",
        "--exercise=rows",
        "--format=csv",
    ];
    let run = course.run(&grade);
    if run.err.contains("cannot keep students' code away") {
        run.expect(2, "--no-sandbox");
        return;
    }
    for (student, _) in &attempts {
        // An older kernel may lack these, and then it says so.
        let is_excused = student.contains(' ') && run.err.contains(student);
        assert!(
            is_excused || run.out.contains(&format!("{student},1,passed")),
            "{student}: {run:#?}"
        );
    }
    assert!(
        !run.expect(0, "leaks,0,not compiling")
            .err
            .contains("the queen")
    );
    assert!(!written.exists());

    let unconfined = course.run(&[&grade[..], &["--no-sandbox"]].concat());
    for student in ["reads", "writes", "use TCP", "signal other processes"] {
        unconfined.expect(0, &format!("{student},0,failed"));
    }
    assert!(!unconfined.err.contains("the queen"), "{unconfined:#?}");
}
