//! Checking that every link in the built site leads somewhere. mdBook does not.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use percent_encoding::percent_decode_str;

use crate::{markup, sources};

/// What one page offers to links, and what it asks for.
#[derive(Default)]
struct Page {
    ids: BTreeSet<String>,
    /// All must be in the book: its scripts, styles and images, and its links but to other sites.
    links: BTreeSet<String>,
}

pub fn check(site: &Path) -> Result<()> {
    let site = site.canonicalize()?;
    let mut pages = BTreeMap::new();
    for path in sources::files_under(&site) {
        // The page for "not found" has no address of its own for links to start from.
        if path.extension().is_some_and(|end| end == "html") && !path.ends_with("404.html") {
            let page = parse(&fs::read_to_string(&path)?)?;
            pages.insert(path, page);
        }
    }

    let mut faults = Vec::new();
    for (path, page) in &pages {
        let name = path.strip_prefix(&site)?.display();
        for link in &page.links {
            if !leads_somewhere(link, path, &site, &pages) {
                faults.push(format!("{name}: broken link to {link}"));
            }
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

fn parse(html: &str) -> Result<Page> {
    let mut page = Page::default();
    let document = tl::parse(html, tl::ParserOptions::new())?;
    for tag in document.nodes().iter().filter_map(tl::Node::as_tag) {
        let attribute = |name| markup::attribute(tag, name);
        page.ids.extend(attribute("id"));
        let is_elsewhere = |link: &String| {
            let is_external = link.starts_with("https://") || link.starts_with("http://");
            link.starts_with("data:") || (tag.name() == "a" && is_external)
        };
        let link = attribute("href").or_else(|| attribute("src"));
        page.links.extend(link.filter(|link| !is_elsewhere(link)));
    }
    Ok(page)
}

fn leads_somewhere(link: &str, from: &Path, site: &Path, pages: &BTreeMap<PathBuf, Page>) -> bool {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let (address, id) = link.split_once('#').unwrap_or((&link, ""));
    let target = match address.split('?').next() {
        Some("") | None => from.to_owned(),
        Some(file) => from.with_file_name(file),
    };
    target.canonicalize().is_ok_and(|target| {
        let has_id = || pages.get(&target).is_some_and(|page| page.ids.contains(id));
        target.starts_with(site) && (id.is_empty() || has_id())
    })
}
