use crate::support::{Content, Outcome, Server, assert_has, binary, html, run};

#[track_caller]
fn assert_one_line(outcome: &Outcome, code: i32, wanted: &str) {
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (code, 1), "{}", outcome.stderr);
    assert_has(&outcome.stderr, wanted);
}

#[test]
fn help_names_every_command() {
    let help = run(&["--help"]);
    for command in ["serve", "init", "check", "export"] {
        assert_has(&help.assert_passed().stdout, &format!("\n  {command} "));
    }
}

#[test]
fn every_flag_has_an_environment_variable() {
    for command in ["serve", "check", "export"] {
        let help = run(&[command, "--help"]).stdout;
        let flags = html::all(&help, r"\n +--([a-z-]+)");
        assert!(flags.contains(&"data".into()));
        for flag in flags {
            assert_has(&help, &format!("LOCKSMITH_{}=", flag.to_uppercase().replace('-', "_")));
        }
    }
}

#[test]
fn the_version_includes_v8s() {
    let version = run(&["--version"]);
    let own = html::only(&version.assert_passed().stdout, r"^locksmith-site (\S+) \(V8 \d+\.\d+");
    assert_eq!(own, env!("CARGO_PKG_VERSION"));
}

#[test]
fn a_busy_port_is_one_line() {
    let server = Server::start();
    let address = server.address.to_string();
    assert_one_line(&run(&["--listen", &address]), 1, &format!("cannot listen on {address}"));
}

#[test]
fn a_bad_flag_or_value_is_one_line() {
    assert_one_line(&run(&["--lisen", "x"]), 2, "--listen");
    assert_one_line(&run(&["--workers", "0"]), 2, "--workers");
    assert_one_line(&run(&["--base-url", "https://a.example/shop"]), 2, "use https://a.example");
    assert_one_line(&run(&["export"]), 2, "--out");
    assert_one_line(&run(&["--listen", "3000"]), 1, "cannot listen on 3000");
    assert_one_line(&run(&["--watch"]), 1, "--watch needs --data");
    assert_one_line(&run(&["check", "--data", "/no/such/folder"]), 1, "/no/such/folder");
    assert_one_line(&Outcome::of(binary().env("PORT", "http")), 1, "not a port number");
}

#[test]
fn the_environment_configures_the_server_and_a_flag_overrides_it() {
    let content = Content::fixture();
    let server =
        Server::spawn(binary().args(["serve", "--base-url", "https://Flag.example/"]).envs([
            ("LOCKSMITH_LISTEN", "127.0.0.1:0"),
            ("LOCKSMITH_DATA", content.dir()),
            ("LOCKSMITH_BASE_URL", "https://variable.example"),
            ("LOCKSMITH_NO_CACHE", "1"),
            ("LOCKSMITH_WORKERS", "3"),
            ("PORT", "ignored"),
        ]));
    assert_has(&server.page("/"), "https://flag.example/");
    assert_has(&server.page("/"), "Harbour Locks");
    assert_eq!(server.get("/").source(), "render");
    server.logged("workers=3");
}

#[test]
fn the_servers_variables_do_not_upset_other_commands() {
    let content = Content::fixture();
    let variables = [("LOCKSMITH_DATA", content.dir()), ("LOCKSMITH_WORKERS", "2")];
    let outcome = Outcome::of(binary().arg("check").envs(variables));
    assert_eq!(outcome.assert_passed().stdout, content.check().stdout);
}

#[test]
fn port_is_honoured_on_every_interface() {
    let server = Server::spawn(binary().env("PORT", "0"));
    assert!(server.address.ip().is_unspecified() && server.address.port() != 3000);
    server.page("/");
}

#[test]
fn it_serves_from_an_empty_directory_with_no_node_and_writes_nothing_there() {
    let empty = Content::empty();
    let mut command = binary();
    command.args(["--listen", "127.0.0.1:0"]).current_dir(empty.dir()).env("PATH", "");
    let server = Server::spawn(&mut command);
    server.page(&html::app_chunk(&server.page("/")));
    assert_eq!(empty.files(), [""; 0]);
}

#[test]
fn a_relative_data_folder_is_found_from_the_working_directory() {
    let content = Content::fixture();
    let outcome = Outcome::of(binary().args(["check", "--data", "."]).current_dir(content.dir()));
    assert_eq!(outcome.assert_passed().stdout, content.check().stdout);
}

#[test]
fn a_closed_output_changes_no_exit_code() {
    let (sound, broken) = (Content::fixture(), Content::fixture());
    broken.edit("site.toml", "day = 61", "day = 'lots'");
    let (new, out) = (Content::empty(), Content::empty());
    for (args, code) in [
        (&["check", "--data", sound.dir()][..], 0),
        (&["check", "--data", broken.dir()], 1),
        (&["export", "--data", sound.dir(), "--out", out.dir()], 0),
        (&["init", new.dir()], 0),
        (&["--help"], 0),
        (&["--lisen"], 2),
    ] {
        let (_, closed) = std::io::pipe().unwrap();
        let status =
            binary().args(args).stdout(closed.try_clone().unwrap()).stderr(closed).status();
        assert_eq!(status.unwrap().code(), Some(code), "{args:?}");
    }
}

#[test]
fn another_bundle_changes_the_etags() {
    let [own, other] = [Server::start(), Server::troubled(&[])].map(|server| server.get("/"));
    assert_ne!(own.header("etag").unwrap(), other.header("etag").unwrap());
}
