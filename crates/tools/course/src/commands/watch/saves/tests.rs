use super::*;

fn save(path: &Path, text: &str, second: u64) {
    fs::write(path, text).unwrap();
    let file = fs::File::options().write(true).open(path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(second))
        .unwrap();
}

#[test]
fn reads_when_the_stamp_changes_and_otherwise_seldom() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("exercise.rs");
    let at_once = Instant::now();
    save(path, "one", 20);
    let mut file = Watched::new(path.clone());

    save(path, "two", 10);
    assert!(file.has_changed(at_once), "an older date is a change");
    save(path, "two", 30);
    assert!(!file.has_changed(at_once), "the text is the same");
    save(path, "six", 30);
    assert!(!file.has_changed(at_once), "it had no reason to open it");
    assert!(file.has_changed(Instant::now() + BETWEEN_READS));
    fs::remove_file(path).unwrap();
    assert!(file.has_changed(at_once));
}
