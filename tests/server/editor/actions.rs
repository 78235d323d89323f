mod backups;
mod leftovers;
mod memory;
mod moving;
mod pages;
mod sections;
mod service_pages;
mod uploads;

use super::{Editor, starter};
use crate::support::{Content, assert_has};
use serde_json::{Value, json};
use std::collections::BTreeMap;

impl Editor {
    fn upload(&self, target: &str, bytes: impl AsRef<[u8]>) -> (u16, Value) {
        let response = self.send("POST", target, bytes.as_ref());
        (response.status, serde_json::from_str(&response.text()).unwrap())
    }

    /// The status and message for a body that only says that it is this long.
    fn announce(&self, target: &str, length: u64) -> (u16, String) {
        let (address, cookie) = (self.address, &self.cookie);
        let head = format!(
            "POST /_editor/api/{target} HTTP/1.1\r\nhost: {address}\r\norigin: http://{address}\r\n\
             cookie: {cookie}\r\ncontent-length: {length}\r\n\r\n"
        );
        let response = crate::support::Connection::open(address).exchange(head.as_bytes());
        (response.status, response.text())
    }
}

#[track_caller]
fn assert_refused((status, answer): (u16, Value), words: &str) {
    assert!((400..500).contains(&status), "{status} {answer}");
    assert_has(answer["message"].as_str().unwrap(), words);
}

/// Every file but the editor's own and an export's record.
fn state(content: &Content) -> BTreeMap<String, Vec<u8>> {
    let names = content.files().into_iter().filter(|name| !name.starts_with(".locksmith"));
    names.map(|name| (name.clone(), std::fs::read(content.path(&name)).unwrap())).collect()
}

#[test]
fn a_starter_is_what_init_writes_and_never_replaces_a_site() {
    let content = Content::empty();
    let editor = Editor::of(&content);
    let choose = |name: &str| editor.call("POST", "starter", json!({ "starter": name }));
    assert_refused(choose("palace"), "no such starter");

    content.write("pages/about.md", "My own words");
    assert_refused(choose("sole-trader"), "would write over it");
    assert_eq!(content.read("pages/about.md"), "My own words");
    content.remove("pages");

    assert_eq!(choose("sole-trader").0, 200);
    assert_eq!(editor.get("overview")["needsStarter"], false);
    assert_refused(choose("sample"), "already have a site");
    assert!(state(&content) == state(&starter()));
}
