use super::{ASH, ELM, Host, comes_to_say, visit};
use crate::editor::edited;
use crate::import::{export, item};
use crate::support::{Response, Server, assert_has, assert_lacks};
use serde_json::{Value, json};
use std::fs;

/// One device at one firm's editor.
pub struct Owner<'a> {
    server: &'a Server,
    host: String,
    cookie: String,
}

fn follow(server: &Server, link: &str) -> Response {
    let (host, target) = link.strip_prefix("https://").unwrap().split_once('/').unwrap();
    visit(server, host, &format!("/{target}"))
}

fn link(host: &Host, name: &str) -> String {
    host.run(&["link", name]).assert_passed().stdout.trim().into()
}

impl<'a> Owner<'a> {
    pub fn with(server: &'a Server, link: &str) -> Self {
        let cookie = follow(server, link).header("set-cookie").unwrap().to_owned();
        assert!(cookie.ends_with("; Secure") && !cookie.contains("Domain"), "{cookie}");
        let host = link.split('/').nth(2).unwrap().into();
        Self { server, host, cookie: cookie.split(';').next().unwrap().into() }
    }

    fn send(&self, method: &str, target: &str, body: &[u8]) -> Response {
        let Self { host, cookie, .. } = self;
        let head = format!(
            "{method} /_editor/api/{target} HTTP/1.1\r\nhost: {host}\r\norigin: https://{host}\r\n\
             cookie: {cookie}\r\ncontent-type: application/json\r\ncontent-length: {}\r\n\r\n",
            body.len()
        );
        self.server.connect().exchange(&[head.as_bytes(), body].concat())
    }

    #[track_caller]
    fn call(&self, method: &str, target: &str, body: &[u8]) -> Value {
        let answer = self.send(method, target, body);
        assert_eq!(answer.status, 200, "{target}: {}", answer.text());
        serde_json::from_str(&answer.text()).unwrap()
    }

    #[track_caller]
    fn post(&self, target: &str, body: Value) -> Value {
        self.call("POST", target, body.to_string().as_bytes())
    }

    fn settings(&self) -> Value {
        self.call("GET", "document?file=site.toml", b"")["value"].take()
    }

    fn rename_firm(&self, name: &str) {
        self.post(
            "edit",
            edited("site.toml", &self.settings(), |it| it["firm"]["name"] = name.into()),
        );
    }

    fn publish(&self) {
        self.post("publish", json!({ "revision": self.call("GET", "overview", b"")["revision"] }));
    }

    fn preview(&self, path: &str) -> Response {
        let headers = [&*format!("Host: {}", self.host), &format!("Cookie: {}", self.cookie)];
        self.server.request("GET", path, &headers)
    }
}

#[test]
fn no_key_cookie_draft_or_upload_reaches_another_firm() {
    let host = Host::with_two_live_firms();
    let (editor, public) = (host.edit(), host.serve(&[]));
    let links = [link(&host, ASH), link(&host, ELM)];
    let [ash, elm] = links.each_ref().map(|link| Owner::with(&editor, link));

    assert_eq!(follow(&editor, &links[0].replace(&ash.host, &elm.host)).status, 401);
    let under_elms_name = format!(
        "{}={}",
        elm.cookie.split('=').next().unwrap(),
        ash.cookie.split('=').nth(1).unwrap()
    );
    for cookie in [ash.cookie.clone(), under_elms_name] {
        let stranger = Owner { server: &editor, host: elm.host.clone(), cookie };
        assert_eq!(stranger.send("GET", "overview", b"").status, 401);
    }
    for name in [ASH, "edit.oak.co.uk", "127.0.0.1", "edit.../x"] {
        assert_eq!(follow(&editor, &links[0].replace(&ash.host, name)).status, 404, "{name}");
    }

    ash.rename_firm("Ash Unpublished");
    ash.call("POST", "upload?to=files&name=list.pdf", b"%PDF-1.7");
    let packed = ash.post("pack/backup", json!({}));
    let download = format!("download?id={}", packed["id"].as_str().unwrap());
    assert_eq!([&ash, &elm].map(|it| it.send("GET", &download, b"").status), [200, 410]);
    assert_eq!([&ash, &elm].map(|it| it.preview("/files/list.pdf").status), [200, 404]);
    assert_has(&ash.preview("/").text(), "Ash Unpublished");
    assert_lacks(&elm.preview("/").text(), "Ash");
    assert_eq!(elm.call("GET", "changes", b""), json!([]));
    assert_lacks(&visit(&public, ASH, "/").text(), "Ash Unpublished");

    ash.publish();
    comes_to_say(&public, ASH, "Ash Unpublished");
    assert_has(&visit(&public, ELM, "/").text(), "Elm Keys");
    for link in &links {
        assert_lacks(&(editor.log() + &public.log()), link.split('=').nth(1).unwrap());
    }
}

#[test]
fn a_copy_has_no_key_or_draft_of_the_original_even_once_that_has_gone() {
    let host = Host::with_two_live_firms();
    let (editor, ashs) = (host.edit(), link(&host, ASH));
    Owner::with(&editor, &ashs).rename_firm("Ash Unpublished");
    assert_eq!(Owner::with(&editor, &link(&host, ELM)).settings()["firm"]["name"], "Elm Keys");
    for file in host.sites.files().iter().filter(|name| name.starts_with(ASH)) {
        host.sites.write(&file.replace(ASH, ELM), fs::read(host.sites.path(file)).unwrap());
    }
    assert_eq!(follow(&editor, &ashs.replace("ash-locks", "elm-keys")).status, 401);
    assert_eq!(Owner::with(&editor, &link(&host, ELM)).settings()["firm"]["name"], "Ash Locks");

    fs::rename(host.sites.path(ASH), host.sites.path("oak.co.uk")).unwrap();
    let moved = Owner::with(&editor, &link(&host, "oak.co.uk"));
    assert_eq!(moved.settings()["firm"]["name"], "Ash Locks");
    assert_has(
        &host.run(&["link", "oak.co.uk"]).stderr,
        "history of https://edit.ash-locks.co.uk, from",
    );

    host.sites.write("www.oak.co.uk/site.toml", "");
    for twin in ["oak.co.uk", "www.oak.co.uk"] {
        assert_has(&host.run(&["link", twin]).assert_failed().stderr, "are both here");
    }
}

#[test]
fn a_firm_that_is_put_in_anothers_place_by_hand_gets_none_of_its_work() {
    let host = Host::with_two_live_firms();
    let editor = host.edit();
    let ash = Owner::with(&editor, &link(&host, ASH));
    ash.call("POST", "upload?to=files&name=list.pdf", b"%PDF-1.7");
    ash.rename_firm("Ash Unpublished");
    assert_has(&ash.preview("/").text(), "Ash Unpublished");
    fs::remove_dir_all(host.sites.path(ASH)).unwrap();
    fs::remove_dir_all(host.sites.path(&format!("{ELM}/.locksmith"))).unwrap();
    host.sites.append(&format!("{ELM}/site.toml"), "[[[");
    fs::rename(host.sites.path(ELM), host.sites.path(ASH)).unwrap();

    let elm = Owner::with(&editor, &link(&host, ASH));
    assert_eq!(elm.call("GET", "changes", b""), json!([]));
    assert_lacks(&elm.preview("/").text(), "Ash");
    assert_eq!(ash.send("GET", "overview", b"").status, 401);
}

#[test]
fn work_and_keys_that_cannot_be_opened_are_whole_once_they_can() {
    let host = Host::with_two_live_firms();
    let (first, ashs) = (host.edit(), link(&host, ASH));
    let owner = Owner::with(&first, &ashs);
    owner.rename_firm("Ash Published");
    owner.publish();
    owner.rename_firm("Ash Unpublished");
    drop(first);
    let is_kept = |name: &String| {
        name.starts_with(ASH)
            && name.contains("/editor/")
            && !name.contains(".gitignore")
            && !name.ends_with(".lock")
    };
    let kept = Vec::from_iter(host.sites.files().into_iter().filter(is_kept));
    assert_eq!(kept.len(), 4, "{kept:?}");
    for name in kept {
        let editor = host.edit();
        let owner = Owner::with(&editor, &ashs);
        host.with_closed(&name, || match name.ends_with("access.json") {
            true => assert_has(&host.run(&["link", ASH]).assert_failed().stderr, "access.json"),
            false => assert_eq!(owner.send("GET", "overview", b"").status, 500, "{name}"),
        });
        assert_eq!(owner.settings()["firm"]["name"], "Ash Unpublished");
        assert_eq!(owner.call("GET", "history", b"").as_array().unwrap().len(), 1);
    }

    let editor = host.edit();
    let owner = Owner::with(&editor, &ashs);
    host.sites.write(&format!("{ASH}/files/new/list.pdf"), "%PDF-1.7");
    let packed =
        host.with_closed(&format!("{ASH}/files/new"), || owner.send("POST", "pack/backup", b"{}"));
    assert_has(&packed.text(), "would not be whole");
}

#[test]
fn the_owner_is_told_of_a_sample_only_when_it_is_one_or_would_be() {
    let host = Host::with_two_live_firms();
    let editor = host.edit();
    let [ash, elm] = [ASH, ELM].map(|name| Owner::with(&editor, &link(&host, name)));
    let flags = |owner: &Owner| {
        let standing = owner.call("GET", "overview", b"")["standing"].take();
        ["isLive", "isSample", "becomesSample"].map(|name| standing[name] == true)
    };
    assert_eq!(flags(&ash), [true, false, false]);
    ash.post("edit", edited("site.toml", &ash.settings(), |it| it["mode"] = "sample".into()));
    assert_eq!(flags(&ash), [true, false, true]);
    ash.publish();
    assert_eq!(flags(&ash), [false, true, false]);
    host.sites.append(&format!("{ELM}/site.toml"), "[[[");
    assert_eq!(flags(&elm), [false; 3]);
}

#[test]
fn rename_keeps_the_draft() {
    let host = Host::with_two_live_firms();
    let (editor, public) = (host.edit(), host.serve(&[]));
    let mut owner = Owner::with(&editor, &link(&host, ASH));
    owner.rename_firm("Ash Unpublished");
    host.run(&["backup"]).assert_passed();
    for taken in [ASH, ELM, "www.elm-keys.co.uk"] {
        assert_has(&host.run(&["rename", ASH, taken]).assert_failed().stderr, "is already here");
    }
    for (old, new) in [(ASH, "ash-locks.co.uk"), ("ash-locks.co.uk", "oak.co.uk")] {
        let said = host.run(&["rename", old, new]).assert_passed().stdout.clone();
        owner = Owner::with(&editor, said.lines().last().unwrap());
        assert_eq!(owner.settings()["firm"]["name"], "Ash Unpublished");
        comes_to_say(&public, new, &format!("rel=\"canonical\" href=\"https://{new}/\""));
    }
    comes_to_say(&public, ASH, "no site at this name");
    assert!(host.backups.files().iter().any(|zip| zip.starts_with("oak.co.uk/backup-")));
    let stranger = Owner { host: "edit.ash-locks.co.uk".into(), ..owner };
    assert_eq!(stranger.send("GET", "overview", b"").status, 404);

    host.sites.append("oak.co.uk/site.toml", "[[[");
    assert_has(&host.run(&["rename", "oak.co.uk", ASH]).assert_failed().stderr, "makes no site");
}

#[test]
fn a_tab_left_open_sends_nothing_to_the_names_next_firm() {
    let host = Host::with_two_live_firms();
    let editor = host.edit();
    let firm_of = |owner: &Owner| {
        let cookie = owner.preview("/_editor/").header("set-cookie").unwrap().to_owned();
        cookie.split(['=', ';']).nth(1).unwrap().to_owned()
    };
    let ash = firm_of(&Owner::with(&editor, &link(&host, ASH)));
    host.run(&["link", ASH, "--replace"]).assert_passed();
    assert_eq!(firm_of(&Owner::with(&editor, &link(&host, ASH))), ash);
    host.run(&["rename", ASH, "oak.co.uk"]).assert_passed();
    assert_eq!(firm_of(&Owner::with(&editor, &link(&host, "oak.co.uk"))), ash);
    host.run(&["rename", ELM, ASH]).assert_passed();
    let elm = Owner::with(&editor, &link(&host, ASH));
    let from_tab = |firm: &str| {
        let headers = [
            format!("Host: {}", elm.host),
            format!("Cookie: {}", elm.cookie),
            format!("editor-firm: {firm}"),
        ];
        editor
            .request("GET", "/_editor/api/overview", &headers.each_ref().map(String::as_str))
            .status
    };
    assert_eq!([from_tab(&ash), from_tab(&firm_of(&elm))], [401, 200]);
}

#[test]
fn another_firm_is_edited_and_served_during_a_large_import() {
    let host = Host::with_two_live_firms();
    let (editor, public) = (host.edit(), host.serve(&[]));
    let [ash, elm] = [ASH, ELM].map(|name| Owner::with(&editor, &link(&host, name)));
    elm.rename_firm("Elm Unpublished");
    comes_to_say(&public, ELM, "Elm Keys");
    let body = "<p>A <b>lock</b> and its key.</p>".repeat(300);
    let posts =
        String::from_iter((1..=300).map(|id| item("post", id, &format!("p{id}"), "Post", &body)));
    let parcel =
        ash.call("POST", "import/upload?part=export&name=old.xml", export(&posts).as_bytes());
    std::thread::scope(|scope| {
        let import = scope.spawn(|| ash.post("import/plan", json!({ "id": parcel["id"] })));
        let mut rounds_during = 0;
        while !import.is_finished() {
            assert_eq!(elm.settings()["firm"]["name"], "Elm Unpublished");
            assert_eq!(visit(&public, ELM, "/contact?service=any").status, 200);
            rounds_during += usize::from(!import.is_finished());
        }
        assert!(rounds_during > 1, "the import held up the other firm");
    });
}

#[test]
fn a_replaced_link_and_a_removed_firms_stop_at_once() {
    let host = Host::with_two_live_firms();
    let (editor, old) = (host.edit(), link(&host, ASH));
    let phone = Owner::with(&editor, &old);
    phone.rename_firm("Ash Unpublished");

    let new = host.run(&["link", "ash-locks.co.uk", "--replace"]).assert_passed().stdout.clone();
    assert_eq!([follow(&editor, &old).status, phone.send("GET", "overview", b"").status], [401; 2]);
    let laptop = Owner::with(&editor, new.trim());
    assert_eq!(laptop.settings()["firm"]["name"], "Ash Unpublished");

    host.run(&["remove", ASH]).assert_passed();
    assert_eq!(laptop.send("GET", "overview", b"").status, 404);
    let next = Owner::with(&editor, &host.add(ASH));
    assert_eq!(laptop.send("GET", "overview", b"").status, 401);
    assert_eq!(next.call("GET", "changes", b""), json!([]));
}

#[test]
fn a_new_owners_starter_has_the_address_that_the_host_gave() {
    let host = Host::new();
    let editor = host.edit();
    let owner = Owner::with(&editor, &host.add(ASH));
    owner.post("starter", json!({ "starter": "auto" }));
    assert_eq!(owner.settings()["base_url"], format!("https://{ASH}"));
    assert_eq!(owner.preview("/").status, 200);
}

#[test]
fn a_daily_backup_restores_into_a_new_firm() {
    let (old, new) = (Host::with_two_live_firms(), Host::new());
    old.run(&["backup"]).assert_passed();
    let zip = old.backups.files().into_iter().find(|name| name.starts_with(ASH)).unwrap();

    let (editor, public) = (new.edit(), new.serve(&[]));
    let owner = Owner::with(&editor, &new.add(ASH));
    let parcel = owner.call("POST", "restore/upload", &fs::read(old.backups.path(&zip)).unwrap());
    let plan = owner.post("restore/plan", parcel.clone());
    owner.post("restore/accept", json!({ "id": parcel["id"], "shown": plan["shown"] }));
    owner.publish();
    comes_to_say(&public, ASH, "Ash Locks");
    assert_eq!(plan["otherFirm"], Value::Null);
    let elms = old.backups.files().into_iter().find(|name| name.starts_with(ELM)).unwrap();
    let wrong = owner.call("POST", "restore/upload", &fs::read(old.backups.path(&elms)).unwrap());
    assert_eq!(owner.post("restore/plan", wrong)["otherFirm"], "Elm Keys");
    let is_content = |it: &&String| !it.contains("/.") && !it.ends_with("README.md");
    for file in old.sites.files().iter().filter(|it| it.starts_with(ASH)).filter(is_content) {
        assert_eq!(
            fs::read(old.sites.path(file)).ok(),
            fs::read(new.sites.path(file)).ok(),
            "{file}"
        );
    }
}
