//! The findings that fail `check` or warn, but never stop a site.

use crate::go_live::live;
use crate::support::{Content, Server, assert_has, assert_lacks, eventually, html, run};

const EMERGENCY: &str = "0113 000 0001";
const CLAIM: &str = r"(\S+:\d+): question: this says";

fn made_live(starter: Option<&str>) -> Content {
    let content = Content::empty();
    let flags = starter.map_or(vec![], |name| vec!["--starter", name]);
    run(&[&["init", content.dir()][..], &flags].concat()).assert_passed();
    content.edit("site.toml", "mode = \"sample\"", "mode = \"live\"");
    content
}

fn city(name: &str, near: &str) -> String {
    format!(
        "name = '{name}'\ndescription = 'Locks for {name}.'\nabout = 'From the shops of {name} \
         to the lanes of {near}, we open, mend and replace the locks on every kind of door.'"
    )
}

#[test]
fn every_finding_is_placed_and_none_stops_serve_or_export() {
    let content = live();
    for (from, to) in [
        (EMERGENCY, "0161 234 567"),
        ("0113 000 0002", "0845 000 0002"),
        ("YO21 0ZZ", "Your postcode"),
        ("day and night", "7am to 9pm"),
        ("= 25", "= 30"),
        ("18 months", "12 months"),
        ("no_call_out_fee = true", "no_call_out_fee = false"),
        ("\"included\"", "\"excluded\""),
        ("Salt-proof parts", "Open 24/7"),
        ("\"00000001\"", "\"abc\""),
        ("England and Wales", "Yorkshire"),
        ("GB 000 0000 01", "12"),
    ] {
        content.edit("site.toml", from, to);
    }
    let prose = "\nWe come out day or night.\nIf you decline, you owe nothing.\nWe charge £12.\n\
                 Ring us on 0113 000 0009.\nWe arrive in 5 minutes.\nWe cover York.";
    content
        .append("blog/salt.md", prose)
        .edit("wording.toml", "\"Boat lock\"]\nreviews_policy = 'All.'", "\"Safes\"]")
        .append("reviews.csv", "Sam,Filey,Keys,4,20/01/2999,We paid £5 at 3am. Open 24/7!")
        .write("locations/filey.toml", city("Filey", "Muston"))
        .write("locations/staithes.toml", city("Staithes", "Port Mulgrave"));

    let out = Content::empty();
    let (check, export) =
        (content.check(), run(&["export", "--data", content.dir(), "--out", out.dir()]));
    for (place, cause, fix) in [
        ("site.toml:14: error", "no UK phone number", "length"),
        ("site.toml:15: error", "call charge", "office_charge = "),
        ("site.toml:20: error", "not a postcode", "HG1 2AB"),
        ("site.toml:23: warning", "free text", "[opening_hours]"),
        ("site.toml:31: question", "response time is still", "unless it is true"),
        ("site.toml:32: question", "guarantee is still", "unless it is true"),
        ("site.toml:36: error", "must include VAT", "included"),
        ("site.toml:62: question", "`24/7`", "{{emergency_hours}}"),
        ("site.toml:74: error", "not a company number", "SC123456"),
        ("site.toml:76: error", "`Yorkshire`", "England and Wales"),
        ("site.toml:77: error", "not a VAT number", "GB 123"),
        ("blog/salt.md:22: question", "`day or night`", "{{emergency_hours}}"),
        ("blog/salt.md:23: question", "`owe nothing`", "{{call_out_terms}}"),
        ("blog/salt.md:24: question", "`£12`", "add the price"),
        ("blog/salt.md:25: question", "`0113 000 0009`", "{{phone}}"),
        ("blog/salt.md:26: question", "`5 minutes`", "{{response_time}}"),
        ("blog/salt.md:27: question", "`York`", "add it as a city"),
        ("wording.toml:1: warning", "no reviews policy", "reviews_policy"),
        ("wording.toml:5: error", "`Safes` is not one of your services", "remove"),
        ("reviews.csv:4: error", "in the future", "written"),
        ("locations/staithes.toml:2: warning", "near copy of locations/filey.toml", "particular"),
    ] {
        check.assert_failed().assert_reports(place, cause, fix);
        export.assert_passed().assert_reports(place, cause, fix);
    }
    assert_eq!(html::all(&check.stderr, CLAIM).len(), 7, "{}", check.stderr);
    assert_lacks(&check.stdout, "ready");
    assert_has(&content.serve().page("/blog/salt"), "We charge £12.");
}

#[test]
fn a_number_must_be_possible_and_show_any_charge() {
    for (number, cause) in [
        ("0400 123 4567", Some("no UK phone number")),
        ("021 0000 0000", Some("no UK phone number")),
        ("0871 000 0000", Some("call charge")),
        ("0905 000 0000", Some("call charge")),
        ("0871 000 0000\"\nemergency_charge = \"13p a minute", None),
        ("01204 00000", None),
    ] {
        let outcome = live().edit("site.toml", EMERGENCY, number).check();
        match cause {
            Some(cause) => outcome.assert_failed().assert_reports("site.toml:14: error", cause, ""),
            None => outcome.assert_passed(),
        };
    }
}

#[test]
fn a_warning_qualifies_the_verdict() {
    let outcome = live().edit("site.toml", "18 months", "12 months").check();
    assert_has(&outcome.assert_passed().stdout, "once you have looked into each warning");
}

#[test]
fn a_rate_that_falls_outside_the_hours_fails_check() {
    let with_hours = |hours: &str| {
        let content = live();
        content.edit("site.toml", "emergency = \"day and night\"", "");
        content.append("site.toml", &format!("[opening_hours]\nevery_day = '{hours}'")).check()
    };
    with_hours("07:00-21:30").assert_reports("site.toml:38: error", "£82.50 rate can never", "");
    with_hours("22:00-05:00").assert_reports("site.toml:37: error", "£61 rate can never", "");
    with_hours("07:00-22:00").assert_passed();
}

#[test]
fn a_partnership_names_its_partners() {
    let content = live();
    content.edit("site.toml", "\"company\"", "\"partnership\"");
    content.check().assert_failed().assert_reports("site.toml:71: error", "partners", "partners");
    content.edit("site.toml", "owner = \"Ann Quay\"", "partners = ['Ann Quay', 'Bo Pier']");
    content.check().assert_passed();
    assert_has(&content.serve().page("/"), "Ann Quay and Bo Pier");
}

#[test]
fn two_rates_of_one_amount_are_one_price() {
    let content = live();
    content.edit("site.toml", "\"£82.50\"", "61").append("pages/about.md", "\nIt is {{rates}}.");
    assert_eq!(content.check().assert_passed().stderr, "");
    assert_has(&content.serve().page("/about"), "It is £61.");
}

#[test]
fn fourteen_faults_in_the_settings_are_reported_in_one_run() {
    let content = Content::fixture();
    let mut expected = Vec::new();
    for (line, key, field) in [
        (1, "base_url", "base_url"),
        (6, "name", "firm.name"),
        (6, "tagline", "firm.tagline"),
        (17, "street", "address.street"),
        (17, "town", "address.town"),
        (35, "vat", "prices.vat"),
        (42, "label", "prices.job[0].label"),
        (49, "score", "rating.score"),
        (70, "structure", "legal.structure"),
    ] {
        content.edit("site.toml", &format!("\n{key} ="), "\n# ");
        expected.push(format!("{line} {field}"));
    }
    for (line, from, to, field) in [
        (3, "indexable", "public", "public"),
        (9, "email", "emial", "firm.emial"),
        (33, "= true\n\n[prices]", "= 'yes'\n\n[prices]", "promises.no_call_out_fee"),
        (60, "\"shield\"", "\"dragon\"", "badge[0].icon"),
        (79, "[social]", "[links]", "links"),
    ] {
        content.edit("site.toml", from, to);
        expected.push(format!("{line} {field}"));
    }
    let stderr = content.check().stderr;
    let lines = html::all(&stderr, r"site.toml:(\d+): error");
    let fields = html::all(&stderr, r"site.toml:.*?field: (\S+)");
    let mut found: Vec<_> =
        lines.iter().zip(fields).map(|(n, field)| format!("{n} {field}")).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected, "{stderr}");
}

#[test]
fn a_missing_section_is_one_fault() {
    let content = Content::fixture();
    let section = html::only(&content.read("site.toml"), r"(\[address\].*?)\[hours");
    content.edit("site.toml", &section, "").edit("site.toml", "tagline", "# ");
    assert_eq!(html::all(&content.check().stderr, r"field: (\S+)"), ["address", "firm.tagline"]);
}

#[test]
fn the_prose_that_init_writes_agrees_with_its_own_facts() {
    for starter in [None, Some("sole-trader"), Some("branches"), Some("auto"), Some("shop")] {
        let outcome = made_live(starter).check();
        for finding in ["this says", "near copy", "not one of your services", "reviews policy"] {
            assert_lacks(&outcome.assert_failed().stderr, finding);
        }
        outcome.assert_reports("site.toml:", "`logo.svg` is still the one", "your own");
        outcome.assert_reports("site.toml:", "these prices are still", "unless");
    }
}

#[test]
fn what_is_left_of_a_starter_is_listed() {
    let outcome = made_live(Some("sole-trader")).check();
    let errors = html::all(&outcome.stderr, r": error: [^\n]*\n[^\n]*\n  field: (\S+)");
    let fields = "firm.name firm.wordmark firm.review_url phones.whatsapp phones.text \
                  address.street address.postcode legal.owner photo[0].image row[0]";
    for field in fields.split(' ') {
        assert!(errors.iter().any(|found| found == field), "{field} in {}", outcome.stderr);
    }
    assert_lacks(&outcome.stderr, "field: address.town");

    let outcome = made_live(Some("branches")).check();
    for field in ["branch[2].phone", "branch[1].street", "legal.registered_name"] {
        assert_has(&outcome.stderr, &format!("field: {field}"));
    }
    outcome.assert_reports("files/price-list.pdf:1: error", "left over", "your own");
}

#[test]
fn the_samples_prose_is_false_of_the_sole_trader() {
    let content = made_live(None);
    content.write("site.toml", made_live(Some("sole-trader")).read("site.toml"));
    let places = html::all(&content.check().stderr, CLAIM);
    for file in [
        "wording.toml",
        "categories.toml",
        "faqs.toml",
        "pages/terms.md",
        "blog/",
        "services/",
        "locations/",
    ] {
        assert!(places.iter().any(|place| place.starts_with(file)), "{file} in {places:?}");
    }
    assert!(places.len() >= 30, "{places:?}");
}

#[test]
fn a_draft_may_say_anything() {
    let page = |draft| {
        format!("+++\ntitle = 'Soon'\ndescription = 'From £1'\ndraft = {draft}\n+++\nSoon.")
    };
    live().write("pages/soon.md", page(true)).check().assert_passed();
    live().write("pages/soon.md", page(false)).check().assert_reports("pages/soon.md:3", "£1", "");
}

#[test]
fn what_is_broken_or_made_up_replaces_no_site_but_never_stops_the_only_one() {
    for (file, addition) in [
        ("pages/about.md", "\n[Gone](/nowhere)"),
        ("pages/about.md", "\nA note.[^1]\n\n[^1]: [Gone](/nowhere)"),
        ("pages/about.md", "\nRing {{fone}}."),
        ("pages/about.md", "\nWe are Latch & **Lantern** Locksmiths."),
        ("site.toml", "\n[[notice]]\ntext = 'Ring 020 7946 0123.'"),
    ] {
        let (content, state, out) = (live(), Content::empty(), Content::empty());
        let serve = || Server::with(&["--data", content.dir(), "--state-dir", state.dir()]);
        let good = serve().version();
        content.append(file, addition).export_to(&out).assert_failed();
        assert_eq!(serve().version(), good, "{addition}");
        assert_ne!(content.serve().version(), good, "{addition}");
    }
}

#[test]
fn a_site_that_was_started_with_one_such_fault_takes_no_second() {
    let content = live();
    content.append("pages/about.md", "\n[Gone](/nowhere)\n");
    let server = Server::with(&["--data", content.dir(), "--watch"]);
    content.append("pages/about.md", "\nHello.\n");
    eventually("the edit is applied", || server.page("/about").contains("Hello."));
    content.append("pages/about.md", "\nRing {{fone}}.\n");
    eventually("the site is stale", || server.page("/healthz").contains("stale"));
    assert_lacks(&server.page("/about"), "fone");
}

#[test]
fn christmas_is_shut_by_a_closure_on_that_day_and_no_other_in_december() {
    let with = |days: &str| {
        let content = live();
        content.edit("site.toml", "emergency = \"day and night\"", "emergency = '24/7'");
        content.append("site.toml", &format!("\n[[closure]]\n{days}"));
        content.append("pages/about.md", "\nWe are open on Christmas Day.").check()
    };
    with("from = '31 December'").assert_passed();
    with("from = '30 November'\nto = '2 January'").assert_failed().assert_reports(
        "pages/about.md",
        "Christmas",
        "",
    );
}
