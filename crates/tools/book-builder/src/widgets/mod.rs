//! The interactive boards: a still picture of each, and the settings and data that its script reads.

mod data;
mod excerpts;
mod orders;
mod programs;
pub mod replay;
mod settings;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use queens_board::{Picture, Square};
use serde_json::{Value, json};

pub use data::data;

use crate::squares::{self, with_attacks};
use crate::{figures, markup};
use programs::Program;
use settings::Widget;

/// Renders `KIND [KEY=VALUE]...`. The theme's script replaces what is inside the element.
pub fn render(arguments: &str) -> Result<String> {
    let widget = Widget::parse(arguments)?;
    let mut settings = json!(widget);
    let still = still(&widget, &mut settings)?;
    let settings = settings.as_object().into_iter().flatten();
    let attributes = settings
        .filter(|(_, it)| !it.is_null())
        .map(|(key, value)| {
            let text = value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned);
            format!(r#"data-{key}="{}""#, markup::escape(&text))
        });
    let element = format!(
        "<div class=\"widget\" {}>\n{still}\n</div>",
        attributes.format(" ")
    );
    Ok(markup::unsearchable(&element))
}

/// What a reader without JavaScript sees. It adds to `settings` what the script needs besides.
fn still(widget: &Widget, settings: &mut Value) -> Result<String> {
    let board = |queens: &[Square], offer: &str| {
        figure(
            &with_attacks(Picture::new(), queens),
            &holding(queens),
            offer,
        )
    };
    Ok(match widget {
        Widget::Board {
            queens, overlay, ..
        } => {
            let picture = overlay.as_deref().map(figures::overlay).unwrap_or_default();
            let picture = with_attacks(picture, &queens.0);
            figure(&picture, &holding(&queens.0), "place queens of your own")
        }
        Widget::Stepper {
            design,
            step,
            queens,
        } => {
            let program = Program::step(design, *step)?;
            settings["program"] = program.to_json()?;
            let command = format!("cargo run -p {design} -- --step {} --trace", program.step);
            let offer =
                format!("step through the check. <code>{command}</code> lists the same looks");
            if program.takes_any_board() {
                return Ok(board(&queens.0, &offer));
            }
            ensure!(queens.0.is_empty(), "this step takes no `queens`");
            settings["widget"] = json!("recording");
            format!("<p>{OFFER} {offer}.</p>")
        }
        Widget::Race { queens } => board(
            &queens.0,
            "race the three designs. <code>cargo run -p compare-designs</code> compares them too",
        ),
        Widget::Hunt { bug, queens, .. } => {
            let [faulty, fixed] = Program::bug(bug.as_deref().unwrap_or("lost-diagonals"))?;
            settings["programs"] = json!([faulty.to_json()?, fixed.to_json()?]);
            board(&queens.0, "hunt for a board that exposes the bug")
        }
        Widget::Moves {
            piece,
            square,
            blockers,
        } => {
            let piece = data::piece_called(piece.as_deref().unwrap_or("knight"))?;
            let from = squares::one(square.as_deref().unwrap_or("d4"))?;
            let (kind, name) = (piece.kind, from.name());
            ensure!(
                data::can_stand(piece, from),
                "that {kind} never stands on {name}"
            );
            settings["piece"] = json!(data::piece_name(piece));
            settings["square"] = json!(name);
            figure(
                &piece_moves::draw_moves(piece, from, &blockers.0),
                &format!("The moves of a {kind} on {name}"),
                "try any piece on any square, among blockers",
            )
        }
        Widget::Backtracking {} => {
            let solutions = eight_queens::solutions();
            let first = eight_queens::queens(solutions.first().context("no solution")?);
            let description = "The first solution that the search finds";
            figure(
                &Picture::new().queens(first),
                description,
                "watch the whole search",
            )
        }
        Widget::Review {} | Widget::Summary {} => {
            format!("<p>{OFFER} see here which predictions you missed.</p>")
        }
    })
}

const OFFER: &str = "In a browser with JavaScript, you can";

fn figure(picture: &Picture, description: &str, offer: &str) -> String {
    let caption = format!("{description}. {OFFER} {offer}.");
    markup::figure(&picture.to_svg(description), &caption)
}

fn holding(queens: &[Square]) -> String {
    match queens {
        [] => "An empty board".to_owned(),
        [only] => format!("A queen on {only}"),
        [others @ .., last] => format!("Queens on {} and {last}", others.iter().join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::render;

    #[rstest]
    #[case(r#"board queens="[3,6] 5,4""#, r#"data-queens="3,6 5,4""#)]
    #[case(r#"board overlays="""#, r#"data-overlays="""#)]
    #[case("board overlay=names", ">a8<")]
    #[case("moves piece=pawn square=e2", r#"piece="white-pawn" data-square="e2""#)]
    #[case(r#"moves blockers="d6 f4""#, r#"data-blockers="3,4 5,6""#)]
    fn settings_reach_the_page(#[case] arguments: &str, #[case] expected: &str) {
        let html = render(arguments).unwrap();
        assert!(html.contains(expected), "{html}");
    }

    #[rstest]
    #[case("", "name a kind")]
    #[case("bored", "unknown variant `bored`")]
    #[case("board colour=red", "unknown field `colour`")]
    #[case("review queens=1,1", "unknown field `queens`")]
    #[case("board queens=3,6 5,4", "key=value")]
    #[case("board queens=1,1 queens=2,2", "twice")]
    #[case("race queens=9,1", "not a square")]
    #[case("board overlay=products", "not one of")]
    #[case("board overlay=sums overlays=names", "leaves out sums")]
    #[case("stepper", "missing field `design`")]
    #[case("stepper design=fastest", "not one of")]
    #[case("stepper design=line-by-line step=4", "steps 1 to 3")]
    #[case("stepper design=line-by-line step=1 queens=1,1", "takes no `queens`")]
    #[case("hunt bug=gremlin", "not one of")]
    #[case("moves piece=dragon", "not one of")]
    #[case("moves square=z9", "z9")]
    #[case("moves blockers=z9", "z9")]
    #[case("moves piece=white-pawn square=e1", "never stands on e1")]
    #[case("moves piece=black-pawn square=e8", "never stands on e8")]
    fn a_faulty_widget_is_refused(#[case] arguments: &str, #[case] reason: &str) {
        let error = format!("{:#}", render(arguments).unwrap_err());
        assert!(error.contains(reason), "{error}");
    }
}
