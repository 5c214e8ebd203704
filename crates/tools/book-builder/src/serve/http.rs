//! Answering the browser's requests.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::percent_decode_str;

use super::site::Site;

/// Where a second `cargo book` asks which book this is.
pub const IDENTITY: &str = "/.book/identity";
/// Where `book/theme/reload.js` asks whether its page is out of date.
const EDITION: &str = "/.book/edition";

const IDLE: Duration = Duration::from_secs(30);
const LONGEST_REQUEST: u64 = 1 << 18;
const REFUSAL: &str = "This book answers only to localhost and 127.0.0.1. \
    From another computer, forward the port, and open it as localhost there.";

/// Answers one connection's requests until it closes, or has been idle for long.
pub fn answer(
    mut stream: &TcpStream,
    latest: impl Fn() -> Arc<Site>,
    identity: &str,
) -> io::Result<()> {
    stream.set_read_timeout(Some(IDLE))?;
    stream.set_nodelay(true)?;
    let mut reader = BufReader::new(stream);
    loop {
        let mut head = Vec::new();
        let mut lines = reader.by_ref().take(LONGEST_REQUEST);
        while lines.read_until(b'\n', &mut head)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; 100];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(&head).is_ok_and(|it| it.is_complete()) {
            return Ok(());
        }
        let header = |name: &str| {
            let found = request
                .headers
                .iter()
                .find(|it| it.name.eq_ignore_ascii_case(name));
            found.map(|header| String::from_utf8_lossy(header.value).to_lowercase())
        };
        let is_read = matches!(request.method, Some("GET" | "HEAD"));
        let site = latest();
        let (status, body) = match request.path.unwrap_or_default() {
            _ if !header("host").is_none_or(|host| is_this_machine(&host)) => {
                ("403 Forbidden".to_owned(), REFUSAL.as_bytes())
            }
            _ if !is_read => (
                "405 Method Not Allowed\r\nallow: GET, HEAD".to_owned(),
                &[][..],
            ),
            IDENTITY => ("200 OK".to_owned(), identity.as_bytes()),
            EDITION => ("200 OK".to_owned(), site.id.as_bytes()),
            address => file(address, &site),
        };
        let (version, length) = (request.version.unwrap_or(0), body.len());
        let mut reply = format!("HTTP/1.{version} {status}\r\ncache-control: no-cache\r\n");
        reply += &format!("content-length: {length}\r\n\r\n");
        let body = if request.method == Some("HEAD") {
            &[]
        } else {
            body
        };
        stream.write_all(&[reply.as_bytes(), body].concat())?;
        if version == 0 || !is_read || header("connection").is_some_and(|it| it == "close") {
            return Ok(());
        }
    }
}

/// A web page can point a name of its own at 127.0.0.1, and would then be able to read the keys.
/// Any port will do, since a forwarded one may have another number.
fn is_this_machine(host: &str) -> bool {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let name = name.trim_end_matches('.');
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost" || name.ends_with(".localhost") || address.is_ok_and(|it| it.is_loopback())
}

/// The status with the header that goes with it, and the body.
fn file<'a>(address: &str, site: &'a Site) -> (String, &'a [u8]) {
    let (address, _query) = address.split_once('?').unwrap_or((address, ""));
    let path = percent_decode_str(address).decode_utf8_lossy();
    let name = Path::new(path.strip_prefix('/').unwrap_or(&path));
    let index = name.join("index.html");
    let (status, name) = match (site.files.contains_key(&index), path.ends_with('/')) {
        (true, true) => ("200 OK", index.as_path()),
        // A page's links start from its folder, which takes the slash.
        (true, false) => return (format!("302 Found\r\nlocation: {address}/"), &[]),
        (false, false) if site.files.contains_key(name) => ("200 OK", name),
        _ => ("404 Not Found", Path::new("404.html")),
    };
    let kind = match name.extension().and_then(|end| end.to_str()) {
        Some("html") => "text/html",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("svg") => "image/svg+xml",
        // A browser tells pictures, fonts and plain text by their first bytes.
        _ => "*/*",
    };
    let contents = site.files.get(name).map_or(&[][..], Vec::as_slice);
    (format!("{status}\r\ncontent-type: {kind}"), contents)
}
