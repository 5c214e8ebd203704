//! Checking that every link in the built site leads somewhere. mdBook does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use percent_encoding::percent_decode_str;

use crate::html::{self, Tag};
use crate::sources;

/// The ids on each page.
type Ids = BTreeMap<PathBuf, BTreeSet<String>>;

pub fn check(site: &Path) -> Result<()> {
    let site = site.canonicalize()?;
    let (mut ids, mut links) = (Ids::new(), BTreeSet::new());
    for path in sources::files_under(&site) {
        // The page for "not found" has no address of its own for links to start from.
        if path.extension().is_some_and(|end| end == "html") && !path.ends_with("404.html") {
            let on_page = ids.entry(path.clone()).or_default();
            for tag in html::tags(&fs::read_to_string(&path)?) {
                on_page.extend(tag.attribute("id"));
                links.extend(link_of(&tag).map(|link| (path.clone(), link)));
            }
        }
    }
    let mut faults = Vec::new();
    for (path, link) in links {
        if !leads_somewhere(&link, &path, &site, &ids) {
            let name = path.strip_prefix(&site)?.display();
            faults.push(format!("{name}: broken link to {link}"));
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// What must be in the book: any script, style or image, and any link but to another site.
fn link_of(tag: &Tag) -> Option<String> {
    let link = tag.attribute("href").or_else(|| tag.attribute("src"))?;
    let is_external = link.starts_with("https://") || link.starts_with("http://");
    let is_elsewhere = link.starts_with("data:") || (tag.name == "a" && is_external);
    (!is_elsewhere).then_some(link)
}

fn leads_somewhere(link: &str, from: &Path, site: &Path, ids: &Ids) -> bool {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let (address, id) = link.split_once('#').unwrap_or((&link, ""));
    let target = match address.split('?').next() {
        Some("") | None => from.to_owned(),
        Some(file) => from.with_file_name(file),
    };
    target.canonicalize().is_ok_and(|target| {
        let has_id = || ids.get(&target).is_some_and(|ids| ids.contains(id));
        target.starts_with(site) && (id.is_empty() || has_id())
    })
}
