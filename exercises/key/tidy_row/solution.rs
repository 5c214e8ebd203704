//! The line is only borrowed, so the answer is a new `String`. `trim` copies nothing: it
//! returns a slice of the same text.

pub fn tidy_row(line: &str) -> String {
    let mut tidy = String::new();
    for mark in line.trim().chars() {
        if mark == 'q' || mark == 'x' {
            tidy.push('Q');
        } else {
            tidy.push(mark);
        }
    }
    tidy
}
