use super::*;

#[test]
fn a_path_may_hold_a_drive_and_a_space() {
    let rule = "C:\\my\\ course\\tool.exe: C:\\my\\ course\\main.rs C:\\lib.rs\n";
    let expected = ["C:\\my course\\main.rs", "C:\\lib.rs"].map(PathBuf::from);
    assert_eq!(prerequisites(rule), expected);
}
