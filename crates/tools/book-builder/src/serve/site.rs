//! The site in memory. No address can reach the disk, and no rebuild can take a page away.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::site::OUTPUT;
use crate::{cache, sources};

const RELOAD_SCRIPT: &str = include_str!("../../../../../book/theme/reload.js");

/// The whole site, as one build left it.
pub struct Site {
    /// Changes only with the site's contents, so a page never reloads for nothing.
    pub id: String,
    /// By their paths from the root of the site.
    pub files: BTreeMap<PathBuf, Vec<u8>>,
}

impl Site {
    pub fn load() -> Result<Self> {
        let _lock = cache::lock()?;
        let mut files = BTreeMap::new();
        for path in sources::files_under(OUTPUT) {
            let contents = fs::read(&path).with_context(|| format!("cannot read {path:?}"))?;
            files.insert(path.strip_prefix(OUTPUT)?.to_owned(), contents);
        }
        ensure!(!files.is_empty(), "cannot read {OUTPUT}");

        let id = sources::hash(&files).to_string();
        let script = format!("<script data-edition=\"{id}\">{RELOAD_SCRIPT}</script>");
        for (path, contents) in &mut files {
            if path.extension().is_some_and(|end| end == "html")
                && let Some((page, end)) = String::from_utf8_lossy(contents).rsplit_once("</body>")
            {
                // With the id in their addresses, a browser may keep these from page to page.
                let page = page.replace(".js\"></script>", &format!(".js?{id}\"></script>"));
                let page = page.replace(".css\">", &format!(".css?{id}\">"));
                *contents = format!("{page}{script}</body>{end}").into();
            }
        }
        Ok(Self { id, files })
    }
}
