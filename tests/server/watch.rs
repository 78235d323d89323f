use crate::support::{Content, Server, assert_has, eventually};

fn watching(content: &Content) -> Server {
    Server::with(&["--data", content.dir(), "--watch"])
}

#[test]
fn an_edit_reaches_all_pages_at_once_with_no_failed_request() {
    let content = Content::fixture();
    let server = watching(&content);
    let paths = server.paths();
    for (old, new) in [("496 0001", "496 0777"), ("496 0777", "496 0888")] {
        content.edit("site.toml", old, new);
        let mut applied = false;
        eventually("the edit is applied", || {
            for path in &paths {
                let is_new = server.page(path).contains(new);
                assert!(is_new || !applied, "{path} lags behind another page");
                applied = is_new;
            }
            applied
        });
    }
}

#[test]
fn a_broken_edit_prints_its_error_and_leaves_the_last_good_site_up() {
    let content = Content::fixture();
    let server = watching(&content);
    content.edit("site.toml", "day = 61", "day = 'lots'");
    server.logged("site.toml:37: error: `lots` is not a price");
    server.logged("the last good site stays up");
    assert_has(&server.page("/services"), "£61");

    content.edit("site.toml", "'lots'", "771");
    eventually("the repair is applied", || server.page("/services").contains("£771"));
}

#[test]
fn a_new_file_appears_and_a_removed_one_goes() {
    let content = Content::fixture();
    let server = watching(&content);
    content.write("locations/filey.toml", "name = 'Filey'\ndescription = 'By the Brigg.'");
    eventually("the city appears", || server.get("/locations/filey").status == 200);
    content.remove("locations/filey.toml");
    eventually("the city goes", || server.get("/locations/filey").status == 404);
}

#[test]
fn a_render_in_flight_outlives_a_reload() {
    let content = Content::fixture();
    let server = Server::troubled(&["--data", content.dir(), "--watch"]);
    let (mut connection, mut response) = server.begin("/slow", &[]);
    content.edit("site.toml", "day = 61", "day = 771");
    server.logged("the site has been reloaded");
    connection.read_rest(&mut response);
    assert!(response.is_complete);
}
