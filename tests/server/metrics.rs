use crate::support::{Connection, Content, Server, eventually, html};

#[test]
fn metrics_count_what_happened_on_an_address_of_their_own() {
    let content = Content::fixture();
    let server =
        Server::with(&["--data", content.dir(), "--watch", "--metrics-listen", "127.0.0.1:0"]);
    let address =
        html::all(&server.logged("serving metrics"), r"(127\.0\.0\.1:\d+)")[0].parse().unwrap();
    let get = |path: &str| Connection::open(address).request("GET", path, &[]);
    let shows = |line: &str| {
        let line = format!("\nlocksmith_{line}\n");
        eventually(&line, || get("/metrics").text().contains(&line));
    };

    server.page("/contact");
    shows("render_seconds_count 1");
    server.page("/contact");
    server.page("/locations?q=private");
    assert_eq!(server.get("/metrics").status, 404);
    assert_eq!(get("/contact").status, 404);
    shows(r#"requests_total{status="200"} 3"#);
    shows(r#"requests_total{status="404"} 1"#);
    shows(r#"cache_lookups_total{result="hit"} 1"#);
    shows(r#"cache_lookups_total{result="miss"} 3"#);
    shows("render_seconds_count 3");
    shows("content_stale 0");
    assert!(!get("/metrics").text().contains("private"));

    let good = content.read("site.toml");
    content.append("site.toml", "\n[unclosed");
    shows(r#"reloads_total{result="refused"} 1"#);
    shows("content_stale 1");
    content.write("site.toml", good.replace("496 0001", "496 0777"));
    shows(r#"reloads_total{result="applied"} 1"#);
    shows("content_stale 0");
}
