use super::drawings::filtered;
use super::photos::flat_jpeg;
use super::{phone_photo, preview, shown, with_article_image};
use crate::support::{Content, Server, eventually, html};

fn conversions(server: &Server) -> usize {
    server.log().matches("converted a picture").count()
}

fn with_state(content: &Content, state: &Content) -> Server {
    Server::with(&["--data", content.dir(), "--watch", "--state-dir", state.dir()])
}

fn kept(state: &Content) -> Vec<String> {
    state.files().into_iter().filter(|name| name.ends_with(".converted")).collect()
}

#[test]
fn a_picture_is_converted_once_however_many_ask_and_whatever_else_is_edited() {
    let content = with_article_image("a.jpg", phone_photo());
    let server = Server::with(&["--data", content.dir(), "--watch"]);
    let address = shown(&server);
    let mut clients = [(); 6].map(|()| server.connect());
    clients.iter_mut().for_each(|client| client.send("GET", &address, &[]));
    assert!(clients.iter_mut().all(|client| client.read_head().status == 200));

    let before = server.version();
    content.edit("site.toml", "day = 61", "day = 62");
    eventually("the edit is applied", || server.version() != before);
    assert_eq!((server.get(&address).status, conversions(&server)), (200, 1));
}

#[test]
fn a_restart_converts_only_what_was_damaged() {
    let (content, state) = (with_article_image("a.jpg", phone_photo()), Content::empty());
    let run = || {
        let server = with_state(&content, &state);
        (server.get(&shown(&server)).bytes(), conversions(&server))
    };
    let (photo, count) = run();
    assert_eq!(count, 1);
    assert!(run() == (photo.clone(), 0));

    let name = kept(&state).remove(0);
    let whole = std::fs::read(state.path(&name)).unwrap();
    let mut flipped = whole.clone();
    flipped[whole.len() / 2] ^= 1;
    for damaged in [&whole[..whole.len() / 2], &flipped, &[]] {
        state.write(&name, damaged);
        assert!(run() == (photo.clone(), 1));
    }
    assert!(run() == (photo, 0));
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_keeping() {
    let (content, state) = (with_article_image("a.jpg", phone_photo()), Content::empty());
    state.write("images", "a file is in the way");
    let server = with_state(&content, &state);
    let statuses = [(); 2].map(|()| server.get(&shown(&server)).status);
    assert_eq!((statuses, conversions(&server)), ([200; 2], 1));
    server.logged("could not be saved");
}

#[test]
fn an_unused_picture_is_removed_but_not_for_a_refused_edit() {
    let (content, state) = (with_article_image("a.jpg", phone_photo()), Content::empty());
    let server = with_state(&content, &state);
    let old = shown(&server);
    server.get(&old);
    let files = kept(&state);

    content.append("blog/salt.md", "\n[Gone](/nowhere)\n");
    content.edit("blog/salt.md", "a.jpg", "anchor.svg");
    server.logged("not applied");
    assert_eq!(
        (server.get(&old).status, conversions(&server), kept(&state)),
        (200, 1, files.clone())
    );

    content.edit("blog/salt.md", "/nowhere", "/");
    eventually("the old picture is removed", || {
        server.get(&preview(&server));
        !kept(&state).contains(&files[0])
    });
}

#[test]
fn the_logo_and_icon_do_not_wait_behind_photos() {
    let content = Content::fixture();
    let mut gallery = String::from("+++\ntitle = \"Gallery\"\ndescription = \"Our work.\"\n+++\n");
    for at in 0..30 {
        content.write(&format!("images/{at}.jpg"), flat_jpeg(4000 + at, 3000, &[true; 3], &[]));
        gallery += &format!("\n![Door {at}]({at}.jpg)\n");
    }
    let server = content.write("pages/gallery.md", gallery).serve();
    let page = server.page("/gallery");
    let photos = html::all(&html::body(&page), r#" src="(/images/\d+-.*?)""#);
    assert_eq!(photos.len(), 30);
    let mut clients = Vec::from_iter(photos.iter().map(|_| server.connect()));
    clients.iter_mut().zip(&photos).for_each(|(client, photo)| client.send("GET", photo, &[]));
    server.logged("converted a picture");

    let logo = html::all(&page, r#" src="(/images/logo-.*?)""#).remove(0);
    assert_eq!([server.get(&logo).status, server.get("/favicon.ico").status], [200; 2]);
    assert!(conversions(&server) < 20, "they were served at the back of the queue");
}

#[test]
fn a_stop_does_not_wait_for_a_conversion() {
    let content = with_article_image("a.svg", filtered(r#"<feMorphology radius="6"/>"#));
    let mut server = content.serve();
    let mut client = server.connect();
    client.send("GET", &preview(&server), &[]);
    server.page("/");
    drop(client);
    server.signal("TERM");
    assert_eq!((server.exit_code(), conversions(&server)), (Some(0), 0));
}
