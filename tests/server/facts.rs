//! Hours, rates, closures, branches and the rest of `site.toml`, through `check`.

use crate::support::{Content, assert_has};

const SITE: &str = "site.toml";
const FREE_TEXT_HOURS: &str = "emergency = \"day and night\"\n";
const BRANCH: &str = "[[branch]]\nid = 'pier'\nname = 'Pier'\nphone = '01632 960111'\n\
                      street = '1 Pier Road'\ntown = 'Whitby'\npostcode = 'YO21 0ZZ'\n";

fn with(section: &str) -> Content {
    let content = Content::fixture();
    content.append(SITE, &format!("\n{section}\n"));
    content
}

fn edited(from: &str, to: &str) -> Content {
    let content = Content::fixture();
    content.edit(SITE, from, to);
    content
}

fn with_hours(lines: &str) -> Content {
    let content = with(&format!("[opening_hours]\n{lines}"));
    content.edit(SITE, FREE_TEXT_HOURS, "");
    content
}

/// This error and no other. Gives the line with the fix.
#[track_caller]
fn assert_refused(content: &Content, field: &str, cause: &str, example: &str) -> String {
    let outcome = content.check();
    outcome.assert_failed().assert_reports("site.toml:", cause, example);
    assert_has(&outcome.stderr, &format!("  field: {field}\n"));
    assert_has(&outcome.stderr, "has 1 error(s)");
    outcome.stderr.lines().find(|line| line.contains(example)).unwrap().to_owned()
}

#[test]
fn bad_opening_hours_are_refused() {
    for (lines, field, cause, example) in [
        ("every_day = '9-5'", "opening_hours.every_day", "`9-5`", "09:00-17:30"),
        ("every_day = '8am-2pm, 1pm-6pm'", "opening_hours.every_day", "overlap", "08:00-12:30"),
        ("weekdays = '9am-5pm'\nsaturday = 'closed'", "opening_hours", "Sunday", "sunday = \""),
        ("every_day = 'closed'", "opening_hours", "every day is closed", "weekdays = \""),
    ] {
        assert_refused(&with_hours(lines), field, cause, example);
    }
    let twice = with("[opening_hours]\nevery_day = '24 hours'");
    assert_refused(&twice, "hours.emergency", "[opening_hours]", "every_day = ");
    assert_refused(&edited(FREE_TEXT_HOURS, ""), "opening_hours", "missing", "every_day = ");
}

#[test]
fn fields_that_go_together_are_refused_apart() {
    for (line, field, cause, example) in [
        ("night_ends = \"06:00\"", "prices.night", "night rate", "night_ends = \"07:00\""),
        ("night = \"£82.50\"", "hours.night_starts", "night rate", "night = 95"),
        ("office_days = \"Tuesday to Saturday\"", "hours.office_times", "together", "office_days"),
    ] {
        assert_refused(&edited(line, ""), field, cause, example);
    }
    let charge_alone = edited("office = \"0113 496 0002\"", "office_charge = '7p a minute'");
    assert_refused(&charge_alone, "phones.office_charge", "no office number", "office = \"");
    let no_partners = edited("\"company\"", "'partnership'");
    assert_refused(&no_partners, "legal.partners", "two partners", "partners = [");
}

#[test]
fn bad_closures_and_notices_are_refused() {
    for (section, field, cause, example) in [
        ("[[closure]]\nfrom = 'Christmas'", "closure[0].from", "`Christmas`", "25 December"),
        ("[[closure]]\nfrom = '24 Dec'\nto = 2027-12-26", "closure[0].to", "a year", "from = \""),
        ("[[closure]]\nfrom = 2027-12-27\nto = 2027-12-26", "closure[0].to", "before", "to = \""),
        ("[[closure]]\nfrom = '1 May'\nnotice_days = -1", "closure[0].notice_days", "`-1`", "= 14"),
        ("[[notice]]\ntext = 'Hello'\nto = '1 May'", "notice[0].to", "every year", "2027"),
    ] {
        assert_refused(&with(section), field, cause, example);
    }
}

#[test]
fn bad_rates_and_fees_are_refused() {
    for (lines, field, cause, example) in [
        ("id = 'late'\ndays = ['Caturday']", "days[0]", "`Caturday`", "\"weekends\""),
        ("id = 'late'\ntimes = 'closed'", "times", "`closed`", "18:00-22:00"),
        ("id = 'late'", "id", "all day, every day", "days = ["),
        ("id = 'late on'\ndays = ['Sun']", "id", "`late on`", "north-2"),
        ("id = 'boat'\ndays = ['Sun']", "id", "duplicate", "its own"),
    ] {
        let content = with(&format!("[[prices.rate]]\namount = 90\n{lines}"));
        assert_refused(&content, &format!("prices.rate[0].{field}"), cause, example);
    }
    let content = edited("day = 61", "day = 61\ncall_out_fee = 70");
    assert_refused(&content, "prices.call_out_fee", "`no_call_out_fee`", "no_call_out_fee = false");
    content.edit(SITE, "no_call_out_fee = true", "");
    assert_refused(&content, "prices.call_out_fee", "more than the £61", "call_out_fee = 40");
}

#[test]
fn bad_branches_numbers_and_outside_services_are_refused() {
    let shop = format!("{BRANCH}[branch.opening_hours]\nweekdays = '9am-5pm'");
    for (section, field, cause, example) in [
        (&*BRANCH.replace("960111", "96"), "branch[0].phone", "`01632 96`", "+44"),
        (&BRANCH.repeat(2), "branch[1].id", "duplicate", "its own"),
        (&shop, "branch[0].opening_hours", "Saturday and Sunday", "saturday = \""),
        ("[analytics]\nplausible = 'a.uk'\ngoatcounter = 'a'", "analytics", "one", "plausible = "),
        ("[analytics]\nplausible = 'https://a.uk'", "analytics.plausible", "domain", "\"www."),
        ("[analytics]\ngoatcounter = 'a.b'", "analytics.goatcounter", "`a.b`", "\"yourcode\""),
        ("[analytics]\ngoatcounter = 'a'\nserver = 'a'", "analytics.server", "`a`", "https://"),
    ] {
        assert_refused(&with(section), field, cause, example);
    }
    for (before, line, field, example) in [
        ("mode = ", "search_console = 'not it'", "search_console", "google0123abcd.html"),
        ("logo = ", "review_url = 'not it'", "firm.review_url", "https://"),
        ("office = ", "whatsapp = 'not it'", "phones.whatsapp", "+44"),
    ] {
        assert_refused(&edited(before, &format!("{line}\n{before}")), field, "`not it`", example);
    }
}
