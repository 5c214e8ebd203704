//! Answering the browser's requests.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{IpAddr, TcpStream};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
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

/// Answers one request. The connection then closes, which costs little on one computer.
pub fn answer(
    mut stream: &TcpStream,
    latest: impl Fn() -> Arc<Site>,
    identity: &str,
) -> io::Result<()> {
    stream.set_read_timeout(Some(IDLE))?;
    let mut reader = BufReader::new(stream.take(LONGEST_REQUEST));
    let mut head = Vec::new();
    while reader.read_until(b'\n', &mut head)? > "\r\n".len() {}
    let head = String::from_utf8_lossy(&head);
    // A request that breaks off may have lost its `Host`.
    let is_whole = head.lines().last() == Some("");
    let Some((method, address)) = head.split(' ').next_tuple().filter(|_| is_whole) else {
        return Ok(());
    };
    let headers = head.lines().filter_map(|line| line.split_once(':'));
    let mut hosts = headers.filter(|(name, _)| name.eq_ignore_ascii_case("host"));
    let is_local = hosts.all(|(_, host)| is_this_machine(&host.trim().to_lowercase()));
    let site = latest();
    let plain = |status: &str, body| (status.to_owned(), str::as_bytes(body));
    let (status, body) = match (method, address) {
        _ if !is_local => plain("403 Forbidden", REFUSAL),
        ("GET" | "HEAD", IDENTITY) => plain("200 OK", identity),
        ("GET" | "HEAD", EDITION) => plain("200 OK", &site.id),
        ("GET" | "HEAD", _) => file(address, &site),
        _ => plain("405 Method Not Allowed\r\nallow: GET, HEAD", ""),
    };
    // Such an address names one version of a file. mdBook's fonts have theirs in their names.
    let is_fixed = address.ends_with(&format!("?{}", site.id)) || address.ends_with(".woff2");
    let keep = match is_fixed && status.starts_with("200") {
        true => "max-age=86400",
        false => "no-cache",
    };
    let headers = format!("cache-control: {keep}\r\ncontent-length: {}", body.len());
    let reply = format!("HTTP/1.0 {status}\r\n{headers}\r\n\r\n");
    let body = if method == "HEAD" { &[] } else { body };
    stream.write_all(&[reply.as_bytes(), body].concat())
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
