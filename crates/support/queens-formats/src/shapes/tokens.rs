//! Lines of numbers, of squares, of FEN and of labels.

use queens_board::SIZE;

pub const END_MARK: [&str; 2] = ["9", "9"];
pub const OPENING: [char; 3] = ['[', '(', '{'];
pub const CLOSING: [char; 3] = [']', ')', '}'];

fn is_gap(character: char) -> bool {
    " \t,;|\"'".contains(character)
}

/// The text between gaps. A spreadsheet may write 3 as `3.0`.
pub fn words(text: &str) -> Vec<&str> {
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    words.map(|w| w.strip_suffix(".0").unwrap_or(w)).collect()
}

/// The runs of letters and digits.
pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|gap: char| !gap.is_alphanumeric());
    runs.filter(|run| !run.is_empty())
}

pub fn is_balanced(text: &str) -> bool {
    text.matches(OPENING).count() == text.matches(CLOSING).count()
}

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Is it a letter or two and a number, like `f6`, `Qf6` or `z10`?
pub fn is_like_square(word: &str) -> bool {
    let letters = word.trim_end_matches(|last: char| last.is_ascii_digit());
    let letters = letters.trim_start_matches(['♕', '♛']);
    !word.ends_with(letters) && letters.len() <= 2 && letters.chars().all(char::is_alphabetic)
}

/// Does it have more slashes than a date has, and begin as a rank of FEN does?
pub fn is_like_fen(word: &str) -> bool {
    word.matches('/').count() > 2 && word.starts_with(|c| "12345678PNBRQKpnbrqk".contains(c))
}

/// Does punctuation or spacing group the words in twos, as in `3,6 5,4` or `3,6, 5,4`?
pub fn is_in_twos(text: &str) -> bool {
    let gaps = text.trim_matches(is_gap).split(|c| !is_gap(c));
    let gaps: Vec<&str> = gaps.filter(|gap| !gap.is_empty()).collect();
    let (inner, mut outer) = (gaps.iter().step_by(2), gaps.iter().skip(1).step_by(2));
    let is_like_first = |gap: &&str| gap.trim_matches(' ') == gaps[0].trim_matches(' ');
    let is_wider = |gap: &&str| inner.clone().all(|inner| inner.len() < gap.len());
    gaps.len() % 2 == 1
        && inner.clone().all(is_like_first)
        && outer.all(|gap| !is_like_first(gap) || is_wider(gap))
}

/// The line's numbers, spaced or as digits, if there are eight and they are not in twos.
pub fn eight_numbers(text: &str) -> Option<Vec<&str>> {
    let mut words = words(text);
    if words.len() == 1 {
        words = words[0].matches(|_| true).collect();
    }
    let is_list = words.len() == SIZE && words.iter().all(|word| is_number(word));
    (is_list && !is_in_twos(text)).then_some(words)
}

/// Eight labels in order along a side of a diagram, or `""` if these are not that.
pub fn axis(labels: impl Iterator<Item = char>) -> &'static str {
    let labels = String::from_iter(labels);
    let mut axes = "abcdefgh hgfedcba 12345678 87654321 01234567 76543210".split(' ');
    axes.find(|&axis| axis == labels).unwrap_or("")
}

pub fn counts_down(axis: &str) -> bool {
    axis.starts_with(['h', '8', '7'])
}

/// The axis of `a b c ...`, of `12345678` or of a table's header, like `row,col1,col2,...`.
pub fn heading(text: &str) -> &'static str {
    // `[1,2] [3,4] [5,6] [7,8]` is four queens, but R's `[,1] [,2] ...` is a heading.
    let is_list = text.contains(OPENING) && !text.contains("[,") && !text.contains("(index)");
    let text = text.to_lowercase().replace("column", "").replace("col", "");
    let is_corner = |word: &&str| ["row", "rank", "index", "r"].contains(word);
    let labels = tokens(&text).skip_while(is_corner).flat_map(str::chars);
    if is_list { "" } else { axis(labels) }
}
