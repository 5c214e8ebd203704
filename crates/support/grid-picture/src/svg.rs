//! A picture for a page. The squares bring their own colours and the labels round the edge
//! take the page's, so one drawing suits light and dark themes.

use crate::{Cell, Mark, Picture, Stroke};

const CELL: usize = 40;
const MARGIN: usize = 22;
/// A grid with more columns than this is shrunk by half, and its text is enlarged to make up.
const WIDE: usize = 12;

/// The colour of a light square.
pub const LIGHT: &str = "#f3ead7";
/// The colour of a dark square.
pub const DARK: &str = "#cdb590";
/// The colour of what is drawn on a square.
pub const INK: &str = "#1f2430";
const BLUE: &str = "#17579c";
/// The colour of danger.
pub const RED: &str = "#b3261e";
const YELLOW: &str = "#ffdf6b";

const BASE: &str = "M-10 10.5H10V14H-10Z";

impl<At> Picture<At> {
    /// A standalone SVG image. A screen reader says the `description` in its place.
    pub fn to_svg(&self, description: &str) -> String {
        let (rows, cols) = self.size;
        let zoom = if cols > WIDE { 2 } else { 1 };
        // Larger labels need a larger margin.
        let extra = MARGIN * (zoom - 1);
        let [width, height] = [cols, rows].map(|cells| extra + MARGIN + cells * CELL + 2);
        let mut parts = vec![format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {0} {width} {height}" width="{1}" height="{2}" role="img" aria-label="{3}" font-family="system-ui, sans-serif" text-anchor="middle">"#,
            -(extra as isize),
            width / zoom,
            height / zoom,
            escape(description)
        )];
        parts.push(self.ground());
        let edge = |cell, axis: usize, (x, y)| {
            let (size, label) = (2 + 11 * zoom, &self.edge_labels(cell)[axis]);
            let attributes = format!(r#"x="{x}" y="{y}" font-size="{size}" fill="currentColor""#);
            on(cell, &format!("<text {attributes}>{label}</text>"))
        };
        let further = zoom as isize;
        parts.extend((0..cols).map(|col| edge((0, col), 1, (0, -27))));
        parts.extend((0..rows).map(|row| edge((row, 0), 0, (-20 - 11 * further, 5 * further))));
        parts.extend(self.marks.iter().map(|(&cell, &it)| on(cell, &mark(it))));
        parts.extend(self.strokes.iter().map(stroke));
        parts.extend(self.pieces.iter().map(|(&cell, &it)| on(cell, &piece(it))));
        for (cell, text) in &self.labels {
            let beside_piece = self.pieces.contains_key(cell);
            parts.push(on(*cell, &label(text, beside_piece, zoom)));
        }
        parts.join("\n") + "\n</svg>"
    }

    fn ground(&self) -> String {
        let (rows, cols) = self.size;
        let (width, height) = (cols * CELL, rows * CELL);
        let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
        let tiles: String = cells
            .filter(|(row, col)| (row + col) % 2 == 1)
            .map(corner)
            .map(|(x, y)| format!("M{x} {y}h{CELL}v{CELL}h-{CELL}z"))
            .collect();
        // The outlines of the dark squares are the lines between all the cells.
        let paint = if self.is_chequered {
            "fill"
        } else {
            r#"fill="none" stroke-width="1.5" stroke"#
        };
        format!(
            r#"<rect x="{MARGIN}" y="{MARGIN}" width="{width}" height="{height}" fill="{LIGHT}" stroke="{DARK}" stroke-width="3"/>
<path d="{tiles}" {paint}="{DARK}"/>"#
        )
    }
}

fn mark(kind: Mark) -> String {
    match kind {
        Mark::Reach => format!(r#"<circle r="6" fill="{BLUE}"/>"#),
        Mark::Focus => format!(
            r#"<rect x="-18" y="-18" width="36" height="36" rx="4" fill="{YELLOW}" stroke="{INK}"/>"#
        ),
        Mark::Danger => {
            format!(r#"<circle r="18" fill="{LIGHT}" stroke="{RED}" stroke-width="3"/>"#)
        }
    }
}

/// Drawn round the origin, because chess glyphs are missing from many fonts.
fn piece(letter: char) -> String {
    let shape = match letter.to_ascii_uppercase() {
        'K' => "M-8 8L-12-2Q-8-8-1.5-4V-9H-5V-12H-1.5V-15.5H1.5V-12H5V-9H1.5V-4Q8-8 12-2L8 8Z",
        'Q' => "M-10 8L-14-8L-7-1L-5-12L0-3L5-12L7-1L14-8L10 8Z",
        'R' => "M-8 8L-6-4L-9-6V-13H-5V-10H-2V-13H2V-10H5V-13H9V-6L6-4L8 8Z",
        'B' => "M-6 8L-4 3Q-12-4 0-12L2-10L-1-4L1-3L4-8Q9-2 4 3L6 8ZM0-12a2 2 0 1 1 .1 0Z",
        'N' => "M-8 8Q-7 2-1-2L-4-3L-9 0L-12-4L-5-11L-4-15L-1-12Q11-10 9 8Z",
        'P' => "M-7 8Q-3 4-2.5 0H-5V-2.5H-3A5 5 0 1 1 3-2.5H5V0H2.5Q3 4 7 8Z",
        'A' => "M-8 8Q-7 3-1 0L-4-1L-9 2L-12-2L-5-8L-8-16L-3-12L0-17L3-12L8-16L5-7Q10-2 9 8Z",
        _ => return label(&letter.to_string(), false, 1),
    };
    let body = if letter.is_lowercase() { INK } else { "#fff" };
    format!(
        r#"<path d="{shape}{BASE}" fill="{body}" stroke="{INK}" stroke-width="1.8" stroke-linejoin="round"/>"#
    )
}

fn label(text: &str, beside_piece: bool, zoom: usize) -> String {
    let text = escape(text);
    if beside_piece {
        format!(
            r#"<circle cx="11" cy="11" r="8.5" fill="{INK}"/><text x="11" y="15" font-size="11" fill="{LIGHT}">{text}</text>"#
        )
    } else {
        let (y, size) = (5 * zoom, 15 * zoom);
        format!(r#"<text y="{y}" font-size="{size}" font-weight="600" fill="{INK}">{text}</text>"#)
    }
}

/// Drawn pointing right from the origin, then turned into place.
fn stroke(&(from, to, kind): &(Cell, Cell, Stroke)) -> String {
    let ((from_x, from_y), (to_x, to_y)) = (corner(from), corner(to));
    let (across, down) = (to_x as f64 - from_x as f64, to_y as f64 - from_y as f64);
    let (length, angle) = (across.hypot(down), down.atan2(across).to_degrees());
    let (colour, head) = match kind {
        Stroke::Attack => (RED, ""),
        Stroke::Arrow => (BLUE, "m-3-4l9 4l-9 4z"),
    };
    let line = format!(
        r#"<path d="M0 0H{length:.0}{head}" transform="rotate({angle:.1})" fill="{colour}" stroke="{colour}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"/>"#
    );
    on(from, &line)
}

fn corner((row, col): Cell) -> (usize, usize) {
    (MARGIN + col * CELL, MARGIN + row * CELL)
}

/// Moves a shape's origin to the middle of a cell.
fn on(cell: Cell, shape: &str) -> String {
    let (x, y) = corner(cell);
    at(x + CELL / 2, y + CELL / 2, shape)
}

/// Moves a shape's origin to a point.
pub fn at(x: usize, y: usize, shape: &str) -> String {
    format!(r#"<g transform="translate({x} {y})">{shape}</g>"#)
}

/// Makes text safe inside an element or a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
