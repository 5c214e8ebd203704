//! The workflow that shows a student's progress on GitHub, with a point for each exercise.

use course_catalog::Exercise;

/// GitHub Classroom looks for this file, and for the name of its job.
pub const PATH: &str = ".github/workflows/classroom.yml";

const START: &str = r#"name: Autograding Tests

on: [push, repository_dispatch, workflow_dispatch]

permissions:
  actions: read
  checks: write
  contents: read

jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    if: github.actor != 'github-classroom[bot]'
    steps:
      - uses: actions/checkout@v5
      - run: rustup update stable && rustup default stable
      - name: Your progress
        shell: bash
        run: |
          { echo '```'; cargo course list; echo '```'; } | tee -a "$GITHUB_STEP_SUMMARY"
"#;

pub fn text(chosen: &[&Exercise]) -> String {
    let names = Vec::from_iter(chosen.iter().map(|it| it.name.as_str()));
    let steps = String::from_iter(names.iter().map(|name| step(name)));
    let results = String::from_iter(names.iter().map(|name| {
        let variable = name.to_uppercase();
        format!("          {variable}_RESULTS: ${{{{ steps.{name}.outputs.result }}}}\n")
    }));
    let runners = names.join(",");
    format!(
        "{START}{steps}      - name: Your points
        uses: classroom-resources/autograding-grading-reporter@v1
        env:
{results}        with:
          runners: {runners}
"
    )
}

fn step(name: &str) -> String {
    format!(
        "      - name: {name}
        id: {name}
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: {name}
          command: cargo test -p exercises --test {name}
          timeout: 5
          max-score: 1
"
    )
}
