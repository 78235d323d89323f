use super::{ASH, ELM, Host, comes_to_say, visit};
use crate::support::{Content, assert_has, assert_lacks, eventually};

#[test]
fn add_takes_a_name_as_people_paste_it_and_gives_its_records() {
    let host = Host::new();
    let added = host.run(&["add", "HTTPS://WWW.Ash-Locks.co.uk./"]);
    assert_has(
        &added.assert_passed().stdout,
        "\n  edit.ash-locks.co.uk\n  www.ash-locks.co.uk\n  ash-locks.co.uk\n",
    );
    assert_has(&added.stdout, "\nhttps://edit.ash-locks.co.uk/_editor/?key=");
    assert_has(&host.add("clo-tŷ.cymru"), "https://edit.xn--");
    for again in [ASH, "ash-locks.co.uk"] {
        assert_has(&host.run(&["add", again]).assert_failed().stderr, "is already here");
    }
}

#[test]
fn add_refuses_what_is_no_sites_name() {
    let host = Host::new();
    let long = format!("{}uk", "a.".repeat(101));
    for name in [
        "",
        "ash",
        "www.uk",
        "../a.uk",
        "a.uk/b",
        "a.uk:8080",
        "me@a.uk",
        "10.0.0.1",
        "*.a.uk",
        "a b.uk",
        "a..uk",
        "edit.a.uk",
        "a.uk.bak",
        "www.edit.a.uk",
        &long,
    ] {
        let refused = host.run(&["add", name]);
        assert_eq!(refused.code, 2, "{name}");
        assert_has(&refused.stderr, "give the site's");
    }
    assert_eq!(host.sites.files(), [""; 0]);
    assert_has(&host.run(&["link", ELM]).assert_failed().stderr, "has no firm named");
}

#[test]
fn list_gives_each_firms_state_as_the_server_has_it() {
    let host = Host::with_two_live_firms();
    host.add("new.co.uk");
    host.add_starter("trial.co.uk");
    host.sites.write("My Firm/site.toml", "");
    let server = host.serve(&[]);
    comes_to_say(&server, ELM, "Elm Keys");
    host.sites.append(&format!("{ELM}/site.toml"), "[[[");
    eventually("it is stale", || visit(&server, ELM, "/healthz").text().contains("stale"));

    let address = server.address.to_string();
    let listed = host.run(&["list", "--server", &address]);
    let rows = listed.stdout.lines().map(|row| Vec::from_iter(row.split_whitespace()).join(" "));
    let wanted = [
        "HOST STATE FINDINGS",
        "elm-keys.co.uk live, stale 1",
        "new.co.uk not started -",
        "trial.co.uk not live 0",
        "www.ash-locks.co.uk live 0",
    ];
    assert_eq!(Vec::from_iter(rows), wanted);
    assert_has(&listed.stderr, "My Firm is not served");
    drop(server);
    assert_lacks(&host.run(&["list", "--server", &address]).stdout, "live");
}

#[test]
fn the_thirty_newest_different_backups_are_kept() {
    let host = Host::new();
    host.add(ELM);
    host.add(ASH);
    let back_up = |text: &str| {
        host.sites.write(&format!("{ASH}/site.toml"), text);
        host.run(&["backup"]).assert_passed();
        host.backups.files()
    };
    let first = back_up("# 0");
    assert_eq!((first.len(), back_up("# 0")), (1, first.clone()));
    assert_has(&first[0], "-with-mistakes.zip");
    let all = Vec::from_iter((1..=30).map(|day| back_up(&format!("# {day}"))));
    assert_eq!((all[28].len(), &all[28][0]), (30, &first[0]));
    assert_eq!((all[29].len(), &all[29][0]), (30, &all[28][1]));
    assert_lacks(
        &String::from_utf8_lossy(&std::fs::read(host.backups.path(&all[29][0])).unwrap()),
        "access.json",
    );
}

#[test]
fn broken_backups_never_push_out_the_last_sound_one() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    for _ in 0..32 {
        host.run(&["backup"]).assert_passed();
        host.sites.append(&format!("{ASH}/site.toml"), "[");
    }
    let all = host.backups.files();
    assert_eq!((all.len(), all.iter().filter(|it| !it.contains("mistakes")).count()), (31, 1));

    std::fs::remove_dir_all(host.sites.path(ASH)).unwrap();
    assert_has(&host.run(&["backup"]).assert_passed().stderr, "no firm has that name");
    assert_has(&host.run(&["add", ASH]).assert_passed().stderr, "The earlier backups of");
    assert!(host.backups.files().iter().all(|it| it.starts_with(".removed/")));
}

#[test]
fn a_clock_that_was_wrong_costs_no_backup() {
    let host = Host::new();
    host.add(ASH);
    for number in 1..=30 {
        host.backups
            .write(&format!("{ASH}/backup-{number:05}-2999-01-01-000000.000-{ASH}.zip"), "");
    }
    host.backups.write(&format!("{ASH}/backup-2020-01-01.zip"), "the owner's download");
    for text in ["# 1", "# 2", "# 2", "# 3"] {
        host.sites.write(&format!("{ASH}/site.toml"), text);
        host.run(&["backup"]).assert_passed();
    }
    let all = host.backups.files();
    assert_eq!((all.len(), all.iter().filter(|it| !it.contains("-2999-")).count()), (34, 4));
}

#[test]
fn an_old_servers_backups_push_out_no_newer_one() {
    let host = Host::new();
    host.add(ASH);
    let back_up = |text: &str| {
        host.sites.write(&format!("{ASH}/site.toml"), text);
        host.run(&["backup"]).assert_passed();
        host.backups.files()
    };
    let own = back_up("# 1").remove(0);
    for number in 10..50 {
        host.backups
            .write(&format!("{ASH}/backup-{number:05}-2020-01-01-0000{number}.000-{ASH}.zip"), "");
    }
    let all = back_up("# 2");
    assert_eq!((all.len(), &all[0]), (31, &own));
}

#[test]
fn of_two_commands_at_once_one_wins_whole() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    host.run(&["backup"]).assert_passed();
    let passes = |both: [&[&str]; 2]| {
        std::thread::scope(|scope| {
            let running = both.map(|args| scope.spawn(|| host.run(args).code));
            running.map(|it| it.join().unwrap()).iter().filter(|code| **code == 0).count()
        })
    };
    assert_eq!(passes([&["rename", ASH, ELM]; 2]), 1);
    assert_eq!(passes([&["rename", ELM, "a.co.uk"], &["rename", ELM, "b.co.uk"]]), 1);
    assert_eq!(passes([&["add", "z.co.uk"], &["add", "www.z.co.uk"]]), 1);
    let folders = std::fs::read_dir(host.sites.dir()).unwrap().flatten();
    assert_eq!(folders.filter(|it| it.file_name() != ".removed").count(), 2);
    assert_lacks(&host.backups.files()[0], ".removed");
}

#[test]
fn a_backup_that_lacks_something_is_marked_and_fails_every_time() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    host.sites.write(&format!("{ASH}/files/new/list.pdf"), "%PDF-1.7");
    for name in ["files/new", "files", "files/new/list.pdf", "site.toml"] {
        host.with_closed(&format!("{ASH}/{name}"), || {
            for _ in 0..2 {
                let wanted =
                    format!("-with-mistakes.zip, but without what cannot be opened: {name}\n");
                assert_has(&host.run(&["backup"]).assert_failed().stdout, &wanted);
            }
        });
    }
    std::os::unix::fs::symlink("gone", host.sites.path(&format!("{ASH}/files/old.pdf"))).unwrap();
    assert_lacks(&host.run(&["backup"]).assert_passed().stdout, "mistakes");
}

#[test]
fn a_failed_add_or_rename_leaves_the_firms_as_they_were() {
    let host = Host::new();
    let link = host.add(ASH);
    host.sites.write(ELM, "in the way");
    let before = host.sites.files();
    host.run(&["add", ELM]).assert_failed();
    host.run(&["rename", ASH, ELM]).assert_failed();
    assert_eq!(host.sites.files(), before);
    assert_eq!(host.run(&["link", ASH]).assert_passed().stdout.trim(), link);
}

#[test]
fn one_firms_failed_backup_stops_no_other_and_stops_its_removal() {
    let host = Host::with_two_live_firms();
    host.backups.write(ELM, "in the way");
    assert_has(&host.run(&["backup"]).assert_failed().stderr, &format!("cannot back up {ELM}"));
    let is_sound = |name: &String| name.starts_with(ASH) && !name.contains("mistakes");
    assert!(host.backups.files().iter().any(is_sound));
    host.run(&["remove", ELM]).assert_failed();
    assert!(host.sites.path(ELM).exists());
}

#[test]
fn remove_keeps_a_backup_and_the_whole_folder() {
    let host = Host::new();
    host.add_live(ASH, "Ash Locks");
    let before = host.sites.files();
    host.run(&["remove", ASH]).assert_passed();
    let after = host.sites.files();
    assert!(after.len() == before.len() && after.iter().all(|name| name.starts_with(".removed/")));
    assert_has(&host.backups.files()[0], &format!(".removed/{ASH}-"));
    assert_lacks(&host.backups.files()[0], "mistakes");
}

#[test]
fn a_names_next_firm_has_none_of_its_backups() {
    let host = Host::with_two_live_firms();
    host.run(&["backup"]).assert_passed();
    host.sites.append(&format!("{ASH}/site.toml"), "[[[");
    assert_has(&host.run(&["remove", ASH]).assert_passed().stdout, "-with-mistakes.zip, but");
    // As a firm that was deleted by hand would leave.
    host.backups.write(&format!("{ASH}/backup-stray.zip"), "");
    host.run(&["rename", ELM, ASH]).assert_passed();
    let (own, aside): (Vec<_>, Vec<_>) =
        host.backups.files().into_iter().partition(|it| it.starts_with(ASH));
    assert_eq!((own.len(), aside.len()), (1, 3));
    assert_has(&own[0], ELM);
}

#[test]
fn a_link_to_another_firm_is_no_firm_and_costs_it_nothing() {
    let (host, elsewhere) = (Host::with_two_live_firms(), Content::empty());
    std::fs::rename(host.sites.path(ELM), elsewhere.path("elm")).unwrap();
    for (target, name) in [
        (elsewhere.path("elm"), ELM),
        (elsewhere.path("elm"), "acorn.co.uk"),
        (ASH.into(), "oak.co.uk"),
        (ASH.into(), "ash-locks.co.uk"),
    ] {
        std::os::unix::fs::symlink(target, host.sites.path(name)).unwrap();
    }
    let links = || [ASH, ELM].map(|name| host.run(&["link", name]).assert_passed().stdout.clone());
    let (before, editor) = (links(), host.edit());
    let listed = host.run(&["list", "--server", &editor.address.to_string()]);
    for name in ["acorn.co.uk", "oak.co.uk"] {
        assert_eq!(visit(&editor, &format!("edit.{name}"), "/_editor/").status, 404);
        assert_has(&listed.stderr, &format!("{name} is not served or backed up: it is a link"));
    }
    std::os::unix::fs::symlink("unmounted", host.sites.path("yew.co.uk")).unwrap();
    assert_has(
        &host.run(&["backup"]).stderr,
        "yew.co.uk is not served or backed up: it is a link that",
    );
    assert_eq!(links(), before);
}
