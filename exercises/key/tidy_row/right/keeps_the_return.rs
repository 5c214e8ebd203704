pub fn tidy_row(line: &str) -> String {
    line.trim_matches([' ', '\n']).replace(['q', 'x'], "Q")
}
