//! Opens every zip that one student handed in, within limits that hold for them all together.

use std::path::Path;

use anyhow::{Result, ensure};

use super::entries::{Entry, Source};

/// The files among `entries` and in their zips, in order of path.
pub fn all_files(entries: Vec<Entry>, scratch: &Path) -> Result<Vec<Entry>> {
    let (mut count, mut bytes) = (0, 0_u64);
    // A zip is refused whole. Half of it would look like a student who did half of the work.
    let mut within_limits = |entries: Vec<Entry>| {
        for entry in &entries {
            if let Source::Zip(_, _, size) = entry.source {
                (count, bytes) = (count + 1, bytes.saturating_add(size));
            }
            ensure!(count <= 10_000, "it has more than 10,000 files");
            ensure!(bytes <= 500 << 20, "it unpacks to more than 500 MB");
        }
        Ok(entries)
    };
    let (mut waiting, mut files) = (within_limits(entries)?, Vec::new());
    while let Some(mut entry) = waiting.pop() {
        if entry.path.matches('/').count() > 40 {
            entry.source = Source::Refused("is more than 40 folders deep".to_owned());
        } else if entry.is_zip() {
            match entry.open(scratch).and_then(&mut within_limits) {
                Ok(inner) => {
                    waiting.extend(inner.into_iter().map(|Entry { path, source }| {
                        let path = format!("{}/{path}", entry.path);
                        Entry { path, source }
                    }));
                    continue;
                }
                Err(error) => entry.source = Source::Refused(format!("is refused: {error}")),
            }
        }
        files.push(entry);
    }
    files.retain(|file| !matches!(file.source, Source::Folder));
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(files)
}
