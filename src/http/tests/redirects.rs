use super::App;
use crate::testing::Fixture;

fn with_rows(rows: &str) -> App {
    App::of(&Fixture::new().edit("redirects.csv", "/shop,", &format!("{rows}\n/shop,")).source())
}

#[test]
fn an_old_address_reaches_its_new_page_in_one_redirect() {
    let app = with_rows(
        "/older,/boats.html\nhttps://old.example/Our Café/,https://harbour.example.org/About/\n/?p=9,/contact",
    );
    for (from, to) in [
        ("/boats.html", "/services/boat-locks"),
        ("/BOATS.html/?gclid=x", "/services/boat-locks?gclid=x"),
        ("/index.php?lang=en&id=7", "/about"),
        ("/shop", "https://shop.example.org/"),
        ("/older", "/services/boat-locks"),
        ("/our%20caf%C3%A9", "/about"),
        ("/?p=9", "/contact"),
    ] {
        let response = app.get(from);
        assert_eq!((response.status, response.header("location")), (301, Some(to)), "{from}");
    }
    assert_eq!(["/index.php?id=8", "/?p=8"].map(|target| app.get(target).status), [404, 200]);
}

#[test]
fn an_adverts_labels_outlast_every_kind_of_row() {
    let app = with_rows(
        "/?p=9,/contact\n/?ref=old,/about\n/top,/about#main\n/van,/contact?ref=van#main\n/offers/*,/about#main",
    );
    for (from, to) in [
        ("/?p=9&utm_source=google&utm_medium=cpc", "/contact?utm_source=google&utm_medium=cpc"),
        ("/?ref=old&source=a+b", "/about?source=a+b"),
        ("/top?q=x&utm_source=google", "/about?utm_source=google#main"),
        ("/van?ref=other&utm_id=1", "/contact?ref=van&utm_id=1#main"),
        ("/offers/spring?ref=leaflet", "/about?ref=leaflet#main"),
    ] {
        assert_eq!(app.get(from).header("location"), Some(to), "{from}");
    }
}

#[test]
fn an_old_address_may_lie_under_any_route() {
    let old = ["/images/van.jpg", "/assets/prices.pdf", "/_data/a", "/favicon.ico", "/_version"];
    let app = with_rows(&old.map(|from| format!("{from},/about")).join("\n"));
    for from in old {
        let response = app.get(from);
        assert_eq!((response.status, response.header("location")), (301, Some("/about")), "{from}");
    }
}
