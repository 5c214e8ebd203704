//! A widget's directive, as one value. Each field becomes a `data-` attribute for the script.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::squares::Squares;

const OVERLAYS: [&str; 4] = ["indexes", "sums", "differences", "names"];

#[derive(Deserialize, Serialize)]
#[serde(tag = "widget", rename_all = "lowercase", deny_unknown_fields)]
pub enum Widget {
    Board {
        #[serde(default)]
        queens: Squares,
        /// The overlay that shows first.
        overlay: Option<String>,
        /// The overlays on offer, if not all of them.
        overlays: Option<String>,
    },
    Stepper {
        design: String,
        step: Option<usize>,
        #[serde(default)]
        queens: Squares,
    },
    Race {
        #[serde(default)]
        queens: Squares,
    },
    Hunt {
        bug: Option<String>,
        #[serde(default)]
        queens: Squares,
    },
    Moves {
        piece: Option<String>,
        square: Option<String>,
        #[serde(default)]
        blockers: Squares,
    },
    Backtracking {},
    Review {},
    Summary {},
}

impl Widget {
    pub fn parse(arguments: &str) -> Result<Self> {
        let words = shlex::split(arguments).context("a quotation mark is never closed")?;
        let (kind, words) = words.split_first().context("name a kind of widget")?;
        let mut settings = json!({ "widget": kind });
        for word in words {
            let (key, value) = word
                .split_once('=')
                .context(r#"write settings as key=value, and quote a list: queens="3,6 5,4""#)?;
            ensure!(settings[key].is_null(), "{key} is set twice");
            settings[key] = value.parse::<usize>().map_or(json!(value), Into::into);
        }
        let offered = settings["overlays"].as_str();
        let offered = offered.map_or(OVERLAYS.to_vec(), |list| list.split_whitespace().collect());
        for name in offered.iter().chain(&settings["overlay"].as_str()) {
            ensure!(OVERLAYS.contains(name), "{name} is not one of {OVERLAYS:?}");
            ensure!(offered.contains(name), "`overlays` leaves out {name}");
        }
        Ok(serde_json::from_value(settings)?)
    }
}
