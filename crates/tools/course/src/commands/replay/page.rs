//! A replay as one HTML file, made from the scripts and styles of the book's own player.

use anyhow::Result;

use super::studio::Replay;

macro_rules! theme {
    ($($path:literal),*) => {
        concat!($(include_str!(concat!("../../../../../../book/theme/", $path))),*)
    };
}

const STYLES: &str = theme!(
    "styles/colours.css",
    "styles/controls.css",
    "styles/board.css",
    "styles/player.css",
    "replay/replay.css"
);
const SCRIPTS: &str = theme!(
    "scripts/dom.js",
    "scripts/squares.js",
    "scripts/picture.js",
    "scripts/board.js",
    "scripts/player.js",
    "scripts/code.js",
    "replay/run.js",
    "replay/values.js",
    "replay/grids.js",
    "replay/grid-view.js",
    "replay/viewer.js",
    "replay/replay.js"
);

pub fn render(replay: &Replay) -> Result<String> {
    // With no `<` in it, nothing that a learner wrote or printed can end the element.
    let data = serde_json::to_string(replay)?.replace('<', r"\u003c");
    Ok(format!(
        r#"<!doctype html>
<html lang="en" class="replay-page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>
<style>{STYLES}</style>
<main class="is-live">
<noscript>This page needs JavaScript. <code>cargo course replay --text</code> does not.</noscript>
</main>
<script type="application/json" id="replay">{data}</script>
<script>{SCRIPTS}
replayPage(JSON.parse(document.getElementById("replay").textContent));</script>
</html>
"#
    ))
}
