//! Sentences that are false of a firm, and honest ones that look like them.

use super::super::{facts::Facts, values::Values};
use super::{Voice, find};
use crate::content::folder::{Folder, Starter};

/// Open 7AM-10PM, £70 or £90 with a £40 fee, there in 40 minutes, no VAT and no guarantee.
fn sole_trader(edits: &[(&str, &str)]) -> Facts {
    facts(Folder::starter(Starter::SoleTrader), edits)
}

fn facts(folder: Folder, edits: &[(&str, &str)]) -> Facts {
    let mut text = String::from_utf8(folder.files()["site.toml"].bytes().unwrap().into()).unwrap();
    for (from, to) in edits {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    let folder = folder.overlaid([("site.toml".into(), Some(text.into()))].into());
    let loaded = crate::content::load(
        folder.clone(),
        None,
        jiff::civil::date(2027, 1, 1),
        Default::default(),
    )
    .0
    .unwrap();
    Facts::of(&loaded.content, &Values::of(&folder, "site.toml"), &loaded.entries)
}

/// One sentence a line. The words that must be found are in [brackets], and the others must pass.
#[track_caller]
fn judge(facts: &Facts, voice: Voice, table: &str) {
    let (mut wrong, place) = (Vec::new(), crate::content::problem::Place::new("", 1));
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let expected: Vec<_> = line.split(['[', ']']).skip(1).step_by(2).collect();
        let text = line.replace(['[', ']'], "");
        let found: Vec<_> = find(&text, voice, &place, facts).iter().map(|found| found.0).collect();
        if found != expected {
            wrong.push(format!("{line} gave {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn hours() {
    let table = "
        We are open [24/7].
        [Call me any time].
        Call me any time between 7am and 10pm.
        If you need someone later, try a 24-hour locksmith.
        I will come out [day or night].
        Ring {{phone}} [at any hour].
        A [24-hour locksmith] is a call away.
        The line is answered [around the clock], so we can always help.
        No job is too small and we answer [24 hours a day].
        Don't hesitate to ring us [day or night].
        We [never close].
        I [work at night] too.
        We are open [365 days] a year.
        We are open from [6am] to 10pm.
        I take calls until [11:30 pm].
        Opening hours: [08:00]-18:00
        We are [closed on Sundays].
        We are open from 7am to 10pm, seven days a week.
        We are not open 24/7.
        I don’t work at night.
        24-hour cover is not something we offer.
        Are you open day and night?
        Please give us 24 hours' notice.
        We reply within 24 hours.
        Some national firms advertise a 24-hour service.
        Keep the door locked day and night.
        We recommend a lock that you can open at any hour.
        The locks we fit protect your home around the clock.
        We fit night latches.
        We close at 1pm on Christmas Eve.
        We are closed on Monday 4 January.
        If it fails at 3am, wait somewhere safe and ring us in the morning.";
    judge(&sole_trader(&[]), Voice::Page, table);
    let table = "
        We answer [seven days a week].
        I [work on Sundays].
        We are [open on bank holidays].
        We are open at weekends.
        We do not work on Sundays.
        We are closed on Sundays and bank holidays.
        We are open every day except Sunday.
        We are open 24 hours on Saturdays.";
    let week =
        "weekdays = '8am-6pm'\nsaturday = '24 hours'\nsunday = 'closed'\nbank_holidays = 'closed'";
    judge(&sole_trader(&[("every_day = \"07:00-22:00\"", week)]), Voice::Page, table);
}

#[test]
fn prices() {
    let table = "
        A lock change is [£55].
        My call-out fee is [£70].
        My call-out fee is £40.
        You [only pay if] I get you in.
        It is the [same price] every day with us.
        I accept cards for payments over £10.
        I give £5 from every job to the local hospice.
        We charge [£49.99] to get you in.
        Some firms charge £200, but our rate is [£60].
        There is [no call-out fee].
        We [don't charge a call-out fee].
        If you decline, you [owe nothing].
        If you do not go ahead, there is [nothing to pay].
        There is [no extra] charge at weekends.
        Our [night rate] is fair.
        All prices [include VAT].
        We charge £70.00 on weekdays and £90 at weekends.
        A good cylinder costs about £35.
        Some firms advertise a £39 call-out.
        We fit safes with a £4,000 cash rating.
        A landlord can be fined £5,000.
        We carry £2,000,000 of liability cover.
        The salary is £28,000, and we supply a van.
        Is there no call-out fee?
        Be wary of adverts that promise no call-out fee.
        If the repair fails, you pay nothing.
        Warming the key costs nothing.
        There is no night rate.
        There is no VAT to pay.
        Ask whether a quote includes VAT.";
    judge(&sole_trader(&[]), Voice::Page, table);
}

#[test]
fn phones() {
    let table = "
        Ring us on [07000 000111].
        Call [(01423) 000-111] today.
        Our number is [+44 1423 000111].
        WhatsApp [07700 900999].
        tel:[01423000111]
        Ring me on 07700 900123.
        Ring 999 if you are in danger, or else 101.
        We suggest that you ring Action Fraud on 0300 123 2040.
        If you smell gas, ring 0800 111 999.
        We use Northern Glazing on 01423 000222.
        Our company number is 01234567.
        tel:03001232040";
    judge(&sole_trader(&[]), Voice::Page, table);
}

#[test]
fn arrival_and_guarantee() {
    let table = "
        We will be with you in [20 minutes].
        I aim to arrive within [half an hour].
        A [15-minute] response is usual.
        We can reach most homes in under [20-30 mins].
        All work has a [12-month guarantee].
        We reach you within 40 minutes.
        We are usually there within the hour.
        Leave it for 30 minutes.
        We fit a 30-minute fire door.
        We open most doors in 10 minutes.
        We respond to emails within 15 minutes.
        We cannot promise to arrive in 20 minutes.
        The lock has a ten-year manufacturer's warranty.";
    judge(&sole_trader(&[]), Voice::Page, table);
}

#[test]
fn places() {
    let table = "
        We cover Harrogate, [York] and [Hebden Bridge].
        Your locksmith in [Stoke-on-Trent].
        We work [across the UK].
        We cover HG2, LS22 and [LS1].
        We serve Harrogate and Wetherby.
        I serve Landlords and Letting Agents.
        I am a locksmith in Central Harrogate.
        We do not cover York.
        We do not cover LS1 or LS2.
        I trained as a locksmith in Leeds.
        The part comes from Sheffield.
        We cover Yale and Union locks.
        We cover North Yorkshire.
        We cover the villages along the A59 and the M1.
        We can advise, though the rules differ across the UK.";
    judge(&sole_trader(&[]), Voice::Page, table);
}

#[test]
fn a_sentence_that_names_nobody_is_judged_by_where_it_stands() {
    let facts = sole_trader(&[]);
    judge(&facts, Voice::Advert, "Doors made secure [at any hour]\nFrom [£45]\n[24/7]");
    let table = "
        Save the number of a 24-hour locksmith.
        A lock change can be £120 in a city.
        A locksmith in Leeds may be closer.
        /services/24-hour-locksmith
        Our lock change is [£120].";
    judge(&facts, Voice::Article, table);
}

#[test]
fn another_firms_facts_give_other_answers() {
    let table = "
        We are open 24/7, day and night, 365 days a year.
        There is no call-out fee, and our night rate starts at 8pm.
        Repairs are guaranteed for one year.
        There is no VAT to add.
        We work across the UK.
        This site uses no analytics cookies.
        Repairs are [guaranteed for two years].
        We give a [lifetime guarantee].
        [Our call-out fee] is small.
        We charge [no VAT].
        Prices are [plus VAT].
        The office is open until [5pm].
        This site sets no cookies and uses [no analytics].
        We do [not use cookies or analytics].";
    let counted = [("[social]", "[analytics]\ngoatcounter = 'locks'\n[social]")];
    judge(&facts(Folder::built_in(), &counted), Voice::Page, table);
}
