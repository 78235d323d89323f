use crate::support::{Content, assert_has, html};

#[test]
fn a_format_1_folder_opens_without_a_warning() {
    assert_eq!(Content::fixture().check().assert_passed().stderr, "");
}

#[test]
fn every_field_of_format_1_reaches_its_page() {
    let content = Content::fixture();
    let server = content.serve();
    for (path, parts) in [
        ("/", "Shut out by the shore?|With you in 25 minutes.|Locks by the sea.|/images/logo-"),
        (
            "/",
            "Tide tested|Salt-proof parts|Coastal Lock Circle|https://circle.example.org/harbour",
        ),
        ("/", "Early risers|Up before the boats.|/facebook|/instagram|example.org/x"),
        ("/", "Harbour Locks (Test) Ltd|00000001|3 Pier Road|England and Wales|GB 000 0000 01"),
        ("/contact", "0113 496 0002|Tuesday to Saturday|Sundays by arrangement|No call-out fee"),
        ("/services", "Boat lock|from £43 per hatch|exclude VAT"),
        ("/services/category/marine-work", "Marine Work|Anything that floats."),
        ("/services/boat-locks", "Hatches and cabins secured.|Tell us your berth.|Brass fittings"),
        (
            "/services/boat-locks",
            "<strong>£43 per hatch</strong>, and aboard in 40-50 minutes|A cabin door",
        ),
        ("/services/boat-locks", "Stay on the pontoon|Do they rust?|Not the brass ones.|Siân"),
        ("/services/spare-keys", "Swept up afterwards|First look|We find the fault."),
        ("/locations?q=YO21", "Both sides of the Esk."),
        ("/locations/whitby", "At anchor in Whitby|Sleights|The swing bridge|<em>narrow</em>"),
        ("/locations/whitby", "Quay Reviews|https://reviews.example.org/harbour"),
        (
            "/locations/whitby/cliff",
            "West Cliff|Above the beach.|Tall guest houses.|Beach hut locks",
        ),
        ("/reviews", "Quick, tidy and £10 under the quote.|Filey|20 January 2025|Do you row out?"),
        ("/blog/category/advice", "Seaside Advice|Living with salt.|Why locks seize by the sea."),
        ("/blog/salt", "Ann Quay|3 April 2025|/blog/tag/sea-air|A seized padlock|A dry keyway"),
        ("/blog/salt", "<h2 id=\"what-to-use\">What to use</h2>|<td>Graphite</td>"),
    ] {
        let page = server.page(path).replace("<!-- -->", "");
        parts.split('|').for_each(|part| assert_has(&html::body(&page), part));
    }
    assert_has(&server.page("/"), "--brand:#123456");
    assert_eq!(server.get("/boats.html").header("location"), Some("/services/boat-locks"));
}

#[test]
fn every_placeholder_of_format_1_is_filled() {
    let content = Content::fixture();
    assert_has(
        &html::words(&content.serve().page("/about")),
        "Facts: Harbour Locks; harbour.example.org; desk@example.org; 0113 496 0001; 0113 496 0002; \
         2 Quay Street, Whitby YO21 0ZZ; day and night; Tuesday to Saturday, 9:00 AM - 5:00 PM; \
         9:30PM-6AM; 25 minutes; 18 months; £61; £82.50; from £43 per hatch; 4.6; 14; 22+; 9k+.",
    );
}
