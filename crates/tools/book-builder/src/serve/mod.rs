//! Serving the built book, and nothing else, to this computer alone.

mod http;
mod site;

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;
use std::{env, mem, thread};

use anyhow::{Context, Result, ensure};

use crate::{runs, sources};
use site::Site;

const ANY_FREE_PORT: u16 = 0;
/// How long whatever holds the port may take to say that it is this book.
const PATIENCE: Duration = Duration::from_secs(3);
/// Polling works in WSL and in containers, where no event may come.
const PAUSE: Duration = Duration::from_millis(400);

/// Builds the book, and serves it until the process is stopped.
pub fn serve(port: u16, open_browser: bool) -> Result<()> {
    let built_from = sources::stamp(&sources::all());
    crate::site::build()?;
    let site = RwLock::new(Arc::new(Site::load()?));
    // Another copy of the course may be at another stage, so it counts as another book.
    let folder = env::current_dir()?.canonicalize()?;
    let identity = format!("Chess Challenges {:x}", sources::hash(folder));

    let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let listener = match TcpListener::bind(wanted) {
        Ok(listener) => listener,
        Err(_) if identity_at(wanted).is_ok_and(|reply| reply.ends_with(&identity)) => {
            let remark = "another `cargo book` is already serving it";
            announce(wanted, remark, open_browser);
            return Ok(());
        }
        Err(_) => {
            eprintln!("Port {port} is taken, so this is another.");
            eprintln!("Predictions that you saved there will not show here.");
            TcpListener::bind((Ipv4Addr::LOCALHOST, ANY_FREE_PORT))
                .context("cannot listen on 127.0.0.1")?
        }
    };
    let address = listener.local_addr()?;
    announce(address, "Ctrl-C stops the server", open_browser);

    let latest = || Arc::clone(&site.read().unwrap_or_else(PoisonError::into_inner));
    let (identity, mut has_complained) = (&identity, false);
    thread::scope(|scope| {
        scope.spawn(|| keep_up_to_date(&site, built_from));
        loop {
            // Nobody waits for an answer's result: a browser that hangs up early is no news.
            let started = listener.accept().and_then(|(stream, _)| {
                let answer = move || http::answer(&stream, latest, identity);
                thread::Builder::new().spawn_scoped(scope, answer)
            });
            // Most likely the file handles have run out. They return as connections close.
            if let Err(error) = started {
                if !mem::replace(&mut has_complained, true) {
                    eprintln!("Cannot take a connection just now, but will keep trying: {error}");
                }
                thread::sleep(PAUSE);
            }
        }
    })
}

/// Rebuilds when a source is saved. `built_from` is the stamp that they had before the last build.
fn keep_up_to_date(site: &RwLock<Arc<Site>>, mut built_from: u64) {
    loop {
        thread::sleep(PAUSE);
        let now = sources::stamp(&sources::all());
        if mem::replace(&mut built_from, now) != now {
            match rebuild() {
                Ok(new) => *site.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(new),
                Err(error) => eprintln!("Still serving the last good book: {error:#}"),
            }
        }
    }
}

/// The chapter crates are linked into this process, so only a new one has the code as it is now.
fn rebuild() -> Result<Site> {
    let build = runs::cargo().args(["book", "build"]).status();
    let status = build.context("cannot run cargo")?;
    ensure!(status.success(), "fix the error above, and save again");
    Site::load()
}

/// The start of whatever the server at this address replies when asked who it is.
fn identity_at(address: SocketAddr) -> io::Result<String> {
    let mut server = TcpStream::connect_timeout(&address, PATIENCE)?;
    server.set_read_timeout(Some(PATIENCE))?;
    server.write_all(format!("GET {} HTTP/1.0\r\n\r\n", http::IDENTITY).as_bytes())?;
    io::read_to_string(server.take(1024))
}

fn announce(address: SocketAddr, remark: &str, open_browser: bool) {
    let address = format!("http://{address}/");
    // With nobody reading this, the browser can still read the book.
    let _ = writeln!(io::stdout(), "Read it at {address} ({remark})");
    if open_browser {
        let opened = match env::var("BROWSER") {
            Ok(browser) if !browser.is_empty() => open::with_detached(&address, browser),
            _ => open::that_detached(&address),
        };
        if opened.is_err() {
            eprintln!("No browser would open. Paste {address} into one.");
        }
    }
}
