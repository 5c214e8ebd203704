// ANCHOR: program
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    let Some(path) = env::args().nth(1) else {
        eprintln!("usage: mirror FILE");
        return ExitCode::from(2);
    };
    match fs::read_to_string(&path) {
        Ok(text) => {
            print!("{}", mirrored(&text));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("cannot read {path}: {error}");
            ExitCode::from(2)
        }
    }
}

fn mirrored(map: &str) -> String {
    let mut result = String::new();
    for line in map.lines() {
        result.extend(line.chars().rev());
        result.push('\n');
    }
    result
}
// ANCHOR_END: program

// ANCHOR: tests
#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::one_row("#..", "..#\n")]
    #[case::one_column("#\n.", "#\n.\n")]
    #[case::no_rows("", "")]
    fn mirrors(#[case] map: &str, #[case] expected: &str) {
        assert_eq!(mirrored(map), expected);
    }

    #[test]
    fn whole_map() {
        insta::assert_snapshot!(mirrored(include_str!("../map.txt")));
    }
}
// ANCHOR_END: tests
