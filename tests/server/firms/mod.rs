//! Many firms in one process: `serve --sites`, `edit --sites` and the host's commands.

mod commands;
mod editing;
mod serving;

use crate::go_live::live;
use crate::support::{Content, Outcome, Response, Server, binary, eventually, run, unprivileged};
use std::os::unix::fs::PermissionsExt;

const ASH: &str = "www.ash-locks.co.uk";
const ELM: &str = "elm-keys.co.uk";

/// A folder of sites, with its state and backups.
struct Host {
    sites: Content,
    state: Content,
    backups: Content,
}

impl Host {
    fn new() -> Self {
        Self { sites: Content::empty(), state: Content::empty(), backups: Content::empty() }
    }

    fn with_two_live_firms() -> Self {
        let host = Self::new();
        host.add_live(ASH, "Ash Locks");
        host.add_live(ELM, "Elm Keys");
        host
    }

    fn run(&self, args: &[&str]) -> Outcome {
        let folders =
            [("LOCKSMITH_SITES", self.sites.dir()), ("LOCKSMITH_BACKUPS", self.backups.dir())];
        Outcome::of(unprivileged().args(args).envs(folders))
    }

    /// Gives the owner's link.
    fn add(&self, host: &str) -> String {
        self.run(&["add", host]).assert_passed().stdout.lines().last().unwrap().into()
    }

    fn add_live(&self, host: &str, name: &str) {
        self.add(host);
        let fixture = live();
        fixture.edit("site.toml", "Harbour Locks", name);
        for file in fixture.files() {
            self.sites
                .write(&format!("{host}/{file}"), std::fs::read(fixture.path(&file)).unwrap());
        }
    }

    fn add_starter(&self, host: &str) {
        self.add(host);
        run(&["init", self.sites.path(host).to_str().unwrap(), "--starter", "auto"])
            .assert_passed();
    }

    /// Makes a file or folder unreadable for a while.
    fn with_closed<T>(&self, name: &str, work: impl FnOnce() -> T) -> T {
        let path = self.sites.path(name);
        let before = path.metadata().unwrap().permissions();
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o000)).unwrap();
        let outcome = work();
        std::fs::set_permissions(&path, before).unwrap();
        outcome
    }

    fn serve(&self, flags: &[&str]) -> Server {
        let mut command = binary();
        command.args(["serve", "--listen", "127.0.0.1:0", "--sites", self.sites.dir()]);
        Server::spawn(command.args(["--state-dir", self.state.dir()]).args(flags))
    }

    fn edit(&self) -> Server {
        Server::spawn(unprivileged().args([
            "edit",
            "--listen",
            "127.0.0.1:0",
            "--sites",
            self.sites.dir(),
        ]))
    }
}

fn visit(server: &Server, host: &str, target: &str) -> Response {
    server.request("GET", target, &[&format!("Host: {host}")])
}

#[track_caller]
fn comes_to_say(server: &Server, host: &str, words: &str) {
    eventually(&format!("{host} says {words}"), || visit(server, host, "/").text().contains(words));
}
