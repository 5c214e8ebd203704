//! The server gives out the built book and nothing else, whatever happens meanwhile.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::common::{BUILDER, add_program, cargo_book, course, save};

/// Only a hang takes this long.
const NEVER: Duration = Duration::from_secs(180);
const ANY_PORT: &str = "--no-open --port 0";

struct Server {
    process: Child,
    address: String,
    complaints: Receiver<String>,
}

impl Server {
    fn start(mut command: Command) -> Self {
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, complaints) = mpsc::channel();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines();
        thread::spawn(move || {
            lines
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });

        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut line)
            .unwrap();
        let address = line.split('/').nth(2).unwrap_or_default().to_owned();
        Self {
            process,
            address,
            complaints,
        }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(NEVER)).unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        let mut stream = self.connect();
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        io::read_to_string(stream).unwrap()
    }

    fn wait_for_complaint(&self, words: &str) {
        while !self.complaints.recv_timeout(NEVER).unwrap().contains(words) {}
    }

    /// Asks for the page until it has these words. It must be there every time.
    fn wait_for_page(&self, words: &str) {
        let start = Instant::now();
        while start.elapsed() < NEVER {
            let page = self.get("/page.html");
            assert!(page.starts_with("HTTP/1.0 200"), "{page}");
            if page.contains(words) {
                return;
            }
            thread::sleep(Duration::from_millis(10));
        }
        panic!("the page never said {words:?}");
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn on_port_of(address: &str, root: &TempDir) -> Server {
    let (_, port) = address.split_once(':').unwrap();
    Server::start(cargo_book(root, &format!("--no-open --port {port}")))
}

#[test]
fn a_browser_may_keep_a_script_only_until_the_book_changes() {
    let roots = ["Old.", "New."].map(|text| course(text, ""));
    let [old, new] = [0, 1].map(|index| Server::start(cargo_book(&roots[index], ANY_PORT)));
    let page = old.get("/page.html");
    assert!(page.contains("cache-control: no-cache"));

    let script = page.split('"').find(|it| it.starts_with("book.js?"));
    let script = script.unwrap();
    assert!(old.get(&format!("/{script}")).contains("max-age"));
    assert!(!new.get("/page.html").contains(script));
    assert!(!new.get(&format!("/{script}")).contains("max-age"));
}

#[test]
fn only_the_book_is_served() {
    let root = course("Welcome.", "");
    save(&root, "book/src/folder/index.html", "Inside.");
    let server = Server::start(cargo_book(&root, ANY_PORT));
    assert!(
        server.address.starts_with("127.0.0.1:"),
        "{}",
        server.address
    );
    for path in ["/", "/page.html", "/pag%65.html?search=x"] {
        let response = server.get(path);
        assert!(
            response.contains("text/html") && response.contains("Welcome."),
            "{path}"
        );
    }
    assert!(server.get("/folder").contains("location: /folder/"));
    assert!(server.get("/folder/").ends_with("Inside."));
    for path in [
        "/gone.html",
        "/../../code.rs",
        "/%2e%2e/%2e%2e/code.rs",
        "/..%5c..%5ccode.rs",
        "/%ff",
        "/%00",
    ] {
        let response = server.get(path);
        assert!(response.starts_with("HTTP/1.0 404"), "{path}");
        assert!(response.contains("<title>Page not found"), "{path}");
    }
}

#[test]
fn only_this_machines_own_names_are_answered_on_any_port() {
    let root = course("Welcome.", "");
    let server = Server::start(cargo_book(&root, ANY_PORT));
    for (host, is_served) in [
        ("127.0.0.1", true),
        ("LocalHost:9000", true),
        ("book.localhost.:80", true),
        ("[::1]:8864", true),
        ("[::1]", true),
        ("book.example:8864", false),
        ("localhost.example", false),
        ("127.0.0.1.example:8864", false),
        ("notlocalhost", false),
        ("", false),
    ] {
        let mut stream = server.connect();
        write!(stream, "GET / HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let response = io::read_to_string(stream).unwrap();
        assert_eq!(response.contains("Welcome."), is_served, "{host}");
        assert_eq!(response.contains("forward the port"), !is_served, "{host}");
    }
}

/// A browser opens six at once, and keeps them open.
#[test]
fn every_connection_of_a_burst_is_answered() {
    let root = course("Welcome.", "");
    let server = Server::start(cargo_book(&root, ANY_PORT));
    let mut kept_open = Vec::new();
    for _ in 0..10 {
        let burst: Vec<TcpStream> = (0..6).map(|_| server.connect()).collect();
        for mut stream in &burst {
            write!(stream, "GET / HTTP/1.1\r\nHost: {}\r\n\r\n", server.address).unwrap();
        }
        for stream in &burst {
            let status = BufReader::new(stream).lines().next().unwrap().unwrap();
            assert_eq!(status, "HTTP/1.0 200 OK");
        }
        kept_open.extend(burst);
    }
}

#[cfg(unix)]
#[test]
fn running_out_of_file_handles_passes() {
    let root = course("Welcome.", "");
    let mut limited = Command::new("sh");
    let script = format!("ulimit -n 32 && exec \"$0\" {ANY_PORT}");
    limited.args(["-c", &script, BUILDER]).current_dir(&root);
    let server = Server::start(limited);

    let crowd: Vec<TcpStream> = (0..40).map(|_| server.connect()).collect();
    server.wait_for_complaint("will keep trying");
    drop(crowd);
    assert!(server.get("/").contains("Welcome."));
}

#[test]
fn the_same_book_is_not_served_twice_but_another_is() {
    let (root, other_root) = (course("Welcome.", ""), course("Another.", ""));
    let first = Server::start(cargo_book(&root, ANY_PORT));

    let mut again = on_port_of(&first.address, &root);
    assert_eq!(again.address, first.address);
    assert!(again.process.wait().unwrap().success());

    let other = on_port_of(&first.address, &other_root);
    other.wait_for_complaint("is taken");
    assert!(other.get("/").contains("Another."));
}

#[test]
#[ignore = "slow"]
fn a_silent_program_on_the_port_is_passed_over() {
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let root = course("Welcome.", "");
    let server = on_port_of(&silent.local_addr().unwrap().to_string(), &root);
    assert!(server.get("/").contains("Welcome."));
}

#[test]
#[ignore = "slow"]
fn a_save_rebuilds_and_a_broken_one_keeps_the_last_good_book() {
    let root = course("{{#listing code.rs}}", "");
    // The server rebuilds with `cargo book build`, so this course needs a `cargo book`.
    let start = format!("std::process::Command::new({BUILDER:?}).arg(\"build\").status()");
    let main = format!("fn main() {{ std::process::exit({start}.unwrap().code().unwrap()) }}");
    add_program(&root, "launcher", &main);
    save(
        &root,
        ".cargo/config.toml",
        include_str!("../../../../../.cargo/config.toml"),
    );
    let server = Server::start(cargo_book(&root, ANY_PORT));
    let first_edition = server.get("/.book/edition");
    let (_, first_edition) = first_edition.split_once("\r\n\r\n").unwrap();
    assert!(
        server
            .get("/")
            .contains(&format!("data-edition=\"{first_edition}\""))
    );

    save(&root, "code.rs", "const EDITED: u8 = 3;");
    server.wait_for_page("EDITED");
    assert!(!server.get("/.book/edition").ends_with(first_edition));

    save(&root, "book/src/page.md", "[Broken](gone.md)");
    server.wait_for_complaint("broken link to gone.html");
    server.wait_for_complaint("last good book");
    assert!(server.get("/page.html").contains("EDITED"));

    save(&root, "book/src/page.md", "Mended.");
    server.wait_for_page("Mended.");
}
