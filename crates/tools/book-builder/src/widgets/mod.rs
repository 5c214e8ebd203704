//! The interactive boards: a still picture of each, and the settings and data that its script reads.

mod data;
mod excerpts;
mod orders;
mod programs;
pub mod replay;
mod settings;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use queens_board::{Picture, Square};

pub use data::data;

use crate::squares::{self, with_attacks};
use crate::{figures, markup};
use settings::Settings;

/// What a reader without JavaScript sees. It adds to the settings what the script needs besides.
type Still = fn(&mut Settings) -> Result<String>;

/// Each kind, with the settings that it takes.
const WIDGETS: [(&str, &[&str], Still); 8] = [
    ("board", &["queens", "overlay", "overlays"], board),
    ("stepper", &["design", "step", "queens"], stepper),
    ("race", &["queens"], race),
    ("hunt", &["bug", "queens"], hunt),
    ("moves", &["piece", "square", "blockers"], moves),
    ("backtracking", &[], backtracking),
    ("review", &[], predictions),
    ("summary", &[], predictions),
];
const OVERLAYS: [&str; 4] = ["indexes", "sums", "differences", "names"];
const OFFER: &str = "In a browser with JavaScript, you can";

/// Renders `KIND [KEY=VALUE]...`. The theme's script replaces what is inside the element.
pub fn render(arguments: &str) -> Result<String> {
    let words = shlex::split(arguments).context("a quotation mark is never closed")?;
    let (kind, words) = words.split_first().context("name a kind of widget")?;
    let Some((_, known, still)) = WIDGETS.iter().find(|it| it.0 == kind) else {
        bail!("{kind} is not one of {:?}", WIDGETS.map(|it| it.0));
    };
    let mut settings = Settings::parse(words, known)?;
    settings.set("widget", kind);
    let (still, attributes) = (still(&mut settings)?, settings.attributes());
    let element = format!("<div class=\"widget\" {attributes}>\n{still}\n</div>");
    Ok(markup::unsearchable(&element))
}

fn board(settings: &mut Settings) -> Result<String> {
    let (first, list) = (settings.get("overlay"), settings.get("overlays"));
    let offered = list.map_or(OVERLAYS.to_vec(), |it| it.split_whitespace().collect());
    for name in offered.iter().chain(&first) {
        ensure!(OVERLAYS.contains(name), "{name} is not one of {OVERLAYS:?}");
        ensure!(offered.contains(name), "`overlays` leaves out {name}");
    }
    let picture = first.map(figures::overlay).unwrap_or_default();
    with_queens(picture, settings, "place queens of your own")
}

fn stepper(settings: &mut Settings) -> Result<String> {
    let design = settings.get("design").context("give a `design`")?;
    let program = programs::step(design, settings.get("step"))?;
    let command = format!(
        "cargo run -p {design} -- --step {} --trace",
        program["step"]
    );
    let offer = format!("step through the check. <code>{command}</code> lists the same looks");
    settings.set("program", &program);
    // With an order of looking to follow, the page can play any board.
    if program["order"].is_string() {
        return with_queens(Picture::new(), settings, &offer);
    }
    let queens = settings.squares("queens")?;
    ensure!(queens.is_empty(), "this step takes no `queens`");
    settings.set("widget", "recording");
    Ok(format!("<p>{OFFER} {offer}.</p>"))
}

fn race(settings: &mut Settings) -> Result<String> {
    let offer =
        "race the three designs. <code>cargo run -p compare-designs</code> compares them too";
    with_queens(Picture::new(), settings, offer)
}

fn hunt(settings: &mut Settings) -> Result<String> {
    let programs = programs::bug(settings.get("bug").unwrap_or("lost-diagonals"))?;
    settings.set("programs", programs);
    let offer = "hunt for a board that exposes the bug";
    with_queens(Picture::new(), settings, offer)
}

fn moves(settings: &mut Settings) -> Result<String> {
    let piece = data::piece_called(settings.get("piece").unwrap_or("knight"))?;
    let from = squares::one(settings.get("square").unwrap_or("d4"))?;
    let (kind, name) = (piece.kind, from.name());
    if !data::can_stand(piece, from) {
        bail!("that {kind} never stands on {name}");
    }
    settings.set("piece", data::piece_name(piece));
    settings.set("square", &name);
    let picture = piece_moves::draw_moves(piece, from, &settings.squares("blockers")?);
    let description = format!("The moves of a {kind} on {name}");
    let offer = "try any piece on any square, among blockers";
    Ok(figure(&picture, &description, offer))
}

fn backtracking(_: &mut Settings) -> Result<String> {
    let picture = Picture::new().queens(eight_queens::queens(&eight_queens::solutions()[0]));
    let description = "The first solution that the search finds";
    Ok(figure(&picture, description, "watch the whole search"))
}

fn predictions(_: &mut Settings) -> Result<String> {
    Ok(format!(
        "<p>{OFFER} see here which predictions you missed.</p>"
    ))
}

fn with_queens(picture: Picture, settings: &mut Settings, offer: &str) -> Result<String> {
    let queens: Vec<Square> = settings.squares("queens")?;
    let description = match &queens[..] {
        [] => "An empty board".to_owned(),
        [only] => format!("A queen on {only}"),
        [others @ .., last] => format!("Queens on {} and {last}", others.iter().join(", ")),
    };
    Ok(figure(&with_attacks(picture, &queens), &description, offer))
}

fn figure(picture: &Picture, description: &str, offer: &str) -> String {
    let caption = format!("{description}. {OFFER} {offer}.");
    markup::figure(&picture.to_svg(description), &caption)
}
