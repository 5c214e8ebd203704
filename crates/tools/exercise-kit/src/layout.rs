//! Fitting text on a screen, whatever the learner's code produced.

use textwrap::{Options, WordSplitter};

const WIDTH: usize = 80;
const MOST_LINES: usize = 24;
const MOST_CHARACTERS: usize = 50_000;
const GAP: usize = 3;

/// Breaks long lines between words. Indented lines are left as they are.
pub fn wrap(text: &str) -> String {
    let options = Options::new(WIDTH)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let wrapped = text.lines().map(|line| match line.starts_with(' ') {
        true => line.to_owned(),
        false => textwrap::fill(line, &options),
    });
    wrapped.collect::<Vec<_>>().join("\n")
}

/// Cuts off what no report could show.
pub(crate) fn shortened(mut text: String) -> String {
    let end = text.char_indices().nth(MOST_CHARACTERS);
    text.truncate(end.map_or(text.len(), |(index, _)| index));
    text
}

/// Sets off the first few lines of the learner's own text.
pub fn quote(text: &str, most_lines: usize) -> String {
    let lines = clip(text, most_lines, 2 * WIDTH - 4);
    let quoted: Vec<String> = lines.iter().map(|line| format!("  | {line}")).collect();
    quoted.join("\n")
}

/// Lays out the input and the labelled values: tall ones side by side, and the rest below.
pub(crate) fn exhibits(picture: &str, details: &[(String, String)]) -> Vec<String> {
    let (tall, short): (Vec<_>, Vec<_>) = details.iter().partition(|(_, it)| it.contains('\n'));
    let mut columns = Vec::new();
    if !picture.is_empty() {
        let mut lines = clip(picture, MOST_LINES, WIDTH);
        if !tall.is_empty() && lines.len() > 1 {
            lines.insert(0, "  Given".to_owned());
        }
        columns.push(lines);
    }
    for (label, value) in tall {
        let mut lines = clip(value.trim_start_matches('\n'), MOST_LINES, WIDTH);
        lines.insert(0, format!("  {label}"));
        columns.push(lines);
    }
    let mut paragraphs = side_by_side(columns);

    let widths = short.iter().map(|(label, _)| width(label) + 1);
    let indent = widths.max().unwrap_or(0);
    let labelled = short.iter().map(|(label, value)| {
        let value = clip_line(value, 2 * WIDTH - indent - 3);
        format!("  {:indent$} {value}", format!("{label}:"))
    });
    paragraphs.push(labelled.collect::<Vec<_>>().join("\n"));
    paragraphs
}

fn side_by_side(columns: Vec<Vec<String>>) -> Vec<String> {
    let widest = |lines: &[String]| lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let mut bands: Vec<Vec<String>> = Vec::new();
    for column in columns {
        match bands.last_mut() {
            Some(band) if band.len() > 1 && widest(band) + GAP + widest(&column) <= WIDTH => {
                let indent = widest(band) + GAP;
                band.resize(band.len().max(column.len()), String::new());
                for (left, right) in band.iter_mut().zip(column) {
                    *left = format!("{left:indent$}{right}");
                }
            }
            _ => bands.push(column),
        }
    }
    bands.iter().map(|band| band.join("\n")).collect()
}

fn clip(text: &str, most_lines: usize, most_chars: usize) -> Vec<String> {
    let mut lines = text.lines().map(|line| clip_line(line, most_chars));
    let mut kept: Vec<String> = lines.by_ref().take(most_lines).collect();
    if lines.next().is_some() {
        kept.push("  (and more)".to_owned());
    }
    kept
}

fn clip_line(line: &str, most_chars: usize) -> String {
    let start: String = line.chars().take(most_chars + 1).collect();
    // A tab would upset the columns.
    let mut shown = queens_program::printable(&start).replace('\t', r"\t");
    if width(&shown) > most_chars {
        shown = shown.chars().take(most_chars - 3).collect::<String>() + "...";
    }
    shown
}

fn width(text: &str) -> usize {
    text.chars().count()
}
