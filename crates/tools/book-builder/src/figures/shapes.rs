//! SVG parts for the pictures that are not one chessboard.
//!
//! As on a chessboard, cells bring their own colours and the text round them takes the page's.

use grid_picture::svg::{DARK, escape};

/// Stands out from a white page and from a black one.
pub const BLUE: &str = "#3d7fc4";

/// A whole image. Text in it is centred unless it says otherwise.
pub fn svg(width: usize, height: usize, description: &str, parts: &[String]) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" aria-label="{}" font-family="system-ui, sans-serif" text-anchor="middle" fill="currentColor">{}</svg>"#,
        escape(description),
        parts.concat()
    )
}

/// Text whose middle is level with the origin.
pub fn text(size: usize, attributes: &str, words: impl ToString) -> String {
    format!(
        r#"<text dy="0.35em" font-size="{size}" {attributes}>{}</text>"#,
        escape(&words.to_string())
    )
}

/// A square centred on the origin.
pub fn tile(side: usize, fill: &str) -> String {
    let half = side as f64 / 2.0;
    format!(
        r#"<rect x="-{half}" y="-{half}" width="{side}" height="{side}" fill="{fill}" stroke="{DARK}"/>"#
    )
}
