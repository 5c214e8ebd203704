//! The files in a folder or a zip, as one flat list.
//!
//! No name in a zip is ever used as a path on the disk, so none can lead anywhere.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::owner;

pub struct Entry {
    /// With `/` between its parts. A zip counts as a folder.
    pub path: String,
    pub source: Source,
}

pub enum Source {
    /// Listed so that a student whose folder is empty still has a row.
    Folder,
    Disk(PathBuf),
    /// A zip, an index into it, and the size that it claims.
    Zip(Rc<RefCell<ZipArchive<File>>>, usize, u64),
    /// Why it is not read, like "is a symbolic link".
    Refused(String),
}

const LINK: &str = "is a symbolic link, so it is ignored";

impl Entry {
    pub fn is_zip(&self) -> bool {
        matches!(self.source, Source::Disk(_) | Source::Zip(..))
            && self.path.to_lowercase().ends_with(".zip")
    }

    pub fn copy_to(&self, copy: &mut impl Write, most_bytes: u64) -> Result<u64> {
        Ok(match &self.source {
            Source::Disk(path) => io::copy(&mut File::open(path)?.take(most_bytes), copy)?,
            Source::Zip(zip, index, size) => {
                let mut zip = zip.borrow_mut();
                ensure!(
                    !zip.by_index_data(*index)?.encrypted(),
                    "it needs a password"
                );
                // The checksum is compared only by a read past the end.
                let limit = most_bytes.min(size.saturating_add(1));
                io::copy(&mut zip.by_index(*index)?.take(limit), copy)?
            }
            Source::Folder | Source::Refused(_) => bail!("it is not a file"),
        })
    }

    /// What this zip holds. One inside another is first copied to a nameless file in `scratch`.
    pub fn open(&self, scratch: &Path) -> Result<Vec<Self>> {
        if let Source::Disk(path) = &self.source {
            return in_zip(File::open(path)?);
        }
        let mut copy = tempfile::tempfile_in(scratch)?;
        self.copy_to(&mut copy, u64::MAX)?;
        in_zip(copy)
    }
}

/// What is in the folder at `path`, or else the file itself. The instructor may name a link.
pub fn at(path: &Path) -> Result<Vec<Entry>> {
    ensure!(path.exists(), "There is no such folder.");
    let mut entries = Vec::new();
    let base = if path.is_dir() {
        path
    } else {
        path.parent().unwrap_or(path)
    };
    let walk = WalkDir::new(path).min_depth(path.is_dir().into());
    let is_kept = |it: &walkdir::DirEntry| !is_ignored(&it.file_name().to_string_lossy());
    for found in walk
        .into_iter()
        .filter_entry(|it| it.depth() == 0 || is_kept(it))
    {
        let refused = |why: &str| Source::Refused(why.to_owned());
        let (file, source) = match &found {
            Ok(it) if it.depth() > 0 && it.path_is_symlink() => (it.path(), refused(LINK)),
            Ok(it) if it.path().is_dir() => (it.path(), Source::Folder),
            Ok(it) if it.path().is_file() => (it.path(), Source::Disk(it.path().to_owned())),
            // A named pipe would keep us waiting for ever.
            Ok(it) => (it.path(), refused("is not a plain file, so it is ignored")),
            Err(error) => (error.path().unwrap_or(path), refused("cannot be read")),
        };
        // Two names that are not UTF-8 must stay apart.
        let parts = file.strip_prefix(base)?.iter().map(|part| {
            let escaped = || part.as_encoded_bytes().escape_ascii().to_string();
            part.to_str().map_or_else(escaped, str::to_owned)
        });
        let path = Vec::from_iter(parts).join("/");
        entries.push(Entry { path, source });
    }
    Ok(entries)
}

fn in_zip(file: File) -> Result<Vec<Entry>> {
    let zip = ZipArchive::new(file).context("it is damaged, or is not a zip")?;
    ensure!(zip.len() <= 500_000, "it has more than 500,000 entries");
    ensure!(
        !zip.has_duplicate_names(),
        "it holds two files with one name"
    );
    let (mut entries, shared) = (Vec::new(), Rc::new(RefCell::new(zip)));
    let zip = shared.borrow();
    for index in 0..zip.len() {
        let about = zip.by_index_data(index)?;
        let name = about.name()?;
        // PowerShell puts backslashes between the parts.
        let parts = Vec::from_iter(name.split(['/', '\\']).filter(|it| !["", "."].contains(it)));
        let kept = parts.iter().take_while(|it| !is_ignored(it)).count();
        let source = match parts.contains(&"..") {
            _ if kept < parts.len() || name.ends_with(['/', '\\']) => Source::Folder,
            true => Source::Refused("leads out of its folder, so it is ignored".to_owned()),
            false if about.is_symlink() => Source::Refused(LINK.to_owned()),
            false => Source::Zip(shared.clone(), index, about.size()),
        };
        let path = parts[..kept].join("/");
        entries.extend((kept > 0).then_some(Entry { path, source }));
    }
    Ok(entries)
}

/// A zip of these files, each a path and its contents.
pub fn zip_of(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, contents) in files {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(contents)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// What tools leave behind. Hidden folders hold such things as backups of earlier answers, but a
/// student with only one name is listed by Moodle as `. Name`.
pub fn is_ignored(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && name != ".." && owner::split(name).is_none();
    is_hidden || name.starts_with("._") || ["__MACOSX", "target", "node_modules"].contains(&name)
}
