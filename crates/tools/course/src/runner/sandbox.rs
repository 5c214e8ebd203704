//! Confines students' code, with Linux's Landlock.

#[cfg(target_os = "linux")]
pub use linux::{confine, gaps};
#[cfg(not(target_os = "linux"))]
pub use other::{confine, gaps};

#[cfg(target_os = "linux")]
mod linux {
    use std::io;
    use std::path::{Path, PathBuf};

    use landlock::{
        ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
        RulesetCreatedAttr, RulesetError, RulesetStatus, Scope, path_beneath_rules,
    };

    const NEWEST: ABI = ABI::V10;
    /// What a program needs in order to start, and a compiler in order to link.
    const SYSTEM: [&str; 14] = [
        "/bin",
        "/lib",
        "/lib64",
        "/usr/bin",
        "/usr/lib",
        "/usr/lib64",
        "/usr/libexec",
        "/usr/local/bin",
        "/usr/local/lib",
        "/usr/local/lib64",
        "/usr/local/libexec",
        "/nix/store",
        "/etc/ld.so.cache",
        "/dev/urandom",
    ];

    /// From now on this thread, and all that it starts, reads only `readable`, writes only in
    /// `writable`, has no network and signals nobody else.
    pub fn confine(readable: &[PathBuf], writable: &Path) -> io::Result<()> {
        let readable = readable
            .iter()
            .map(PathBuf::as_path)
            .chain(SYSTEM.map(Path::new));
        let writable = [writable, Path::new("/dev/null")];
        let restrict = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(AccessFs::from_all(NEWEST))?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))?
                .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST)))?
                .restrict_self()
        };
        match restrict().map_err(io::Error::other)?.ruleset {
            RulesetStatus::NotEnforced => Err(io::Error::other("Landlock is not enabled")),
            _ => Ok(()),
        }
    }

    /// What this kernel cannot keep code from doing. Gives `None` if it cannot confine files.
    pub fn gaps() -> Option<Vec<&'static str>> {
        let strict = || Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        // Before the third version, any file could still be emptied.
        strict()
            .handle_access(AccessFs::from_all(ABI::V3))
            .ok()?
            .create()
            .ok()?;
        let tried = [
            ("use TCP", strict().handle_access(AccessNet::ConnectTcp)),
            ("use UDP", strict().handle_access(AccessNet::ConnectSendUdp)),
            (
                "use local sockets",
                strict().handle_access(AccessFs::ResolveUnix),
            ),
            ("signal other processes", strict().scope(Scope::Signal)),
        ];
        let gaps = tried.into_iter().filter(|(_, ruleset)| ruleset.is_err());
        Some(gaps.map(|(gap, _)| gap).collect())
    }
}

#[cfg(not(target_os = "linux"))]
mod other {
    use std::io::{self, ErrorKind};
    use std::path::{Path, PathBuf};

    pub fn confine(_: &[PathBuf], _: &Path) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn gaps() -> Option<Vec<&'static str>> {
        None
    }
}
