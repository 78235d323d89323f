use crate::content::document::{read, write};
use crate::content::kind::Kind::{self, Article, City, Reviews, Settings};
use serde_json::{Value, json};

#[track_caller]
fn edited(kind: Kind, old: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut value = read(kind, old.as_bytes()).unwrap();
    change(&mut value);
    String::from_utf8(write(kind, old.as_bytes(), &value).unwrap()).unwrap()
}

fn list(value: &mut Value) -> &mut Vec<Value> {
    value.as_array_mut().unwrap()
}

#[test]
fn a_changed_value_keeps_its_form_and_its_comment() {
    for (old, typed, new) in [
        ("70", "80", "80"),
        ("70", "75.50", "75.50"),
        ("\"70\"", "80", "\"80\""),
        ("\"7o\"", "70", "70"),
        ("70", "£80", "\"£80\""),
        ("'£70'", "£80", "'£80'"),
    ] {
        let file = |day: &str| format!("[prices]\nday  = {day}  # Since May\n");
        assert_eq!(
            edited(Settings, &file(old), |it| it["prices"]["day"] = typed.into()),
            file(new)
        );
    }
}

#[test]
fn a_new_file_is_tidy_and_only_amounts_and_dates_go_bare() {
    let value = json!({
        "prices": { "job": [{ "amount": "80", "label": "2024" }], "day": "70" },
        "closure": [{ "to": "25 December", "from": "2027-03-04" }],
        "opening_hours": { "night_starts": "21.30" },
        "phones": { "emergency": "999" },
        "format": 1,
    });
    let file = String::from_utf8(write(Settings, b"", &value).unwrap()).unwrap();
    assert!(file.starts_with("format = 1\n\n[phones]\nemergency = \"999\"\n\n["), "{file}");
    for part in [
        "night_starts = \"21.30\"\n",
        "[[closure]]\nfrom = 2027-03-04\nto = \"25 December\"\n",
        "[prices]\nday = 70\n\n[[prices.job]]\nlabel = \"2024\"\namount = 80\n",
    ] {
        assert!(file.contains(part), "{file}");
    }
    let article = json!({ "body": "Hello", "date": "2027-03-04", "title": "2024" });
    let file = "+++\ntitle = \"2024\"\ndate = 2027-03-04\n+++\n\nHello\n";
    assert_eq!(write(Article, b"", &article).unwrap(), file.as_bytes());
}

#[test]
fn blocks_come_and_go_with_their_own_comments() {
    let [a, b, c] = ["[[x]]\nid = 1\n", "# Two\n[[x]]\nid = 2 # b\n", "[[x]]\nid = 3\n"];
    let file = |blocks: &[&str]| format!("# All of them\n{}\n# Law\n[legal]\n", blocks.join("\n"));
    let after = |change: fn(&mut Vec<Value>)| {
        edited(Settings, &file(&[a, b, c]), |it| change(list(&mut it["x"])))
    };
    assert_eq!(after(|x| x.push(json!({ "id": 3 }))), file(&[a, b, c, c]));
    assert_eq!(after(|x| x.insert(0, json!({ "id": 3 }))), file(&[c, a, b, c]));
    assert_eq!(after(|x| drop(x.remove(1))), file(&[a, c]));
    assert_eq!(after(|x| x.swap(1, 2)), file(&[a, c, b]));
    assert_eq!(
        edited(Settings, &file(&[a, c]), |it| drop(list(&mut it["x"]).remove(0))),
        file(&[c])
    );
    // The comment on the whole list must not become part of the next block's own.
    let twice =
        edited(Settings, &after(|x| drop(x.remove(0))), |it| drop(list(&mut it["x"]).remove(0)));
    assert!(twice.starts_with("# All of them\n"), "{twice}");
}

#[test]
fn keys_come_and_go_without_disturbing_comments() {
    let old = "# The firm\n[firm]\n# Either line\nlogo = \"a\"\nwordmark = \"b\"\n";
    assert_eq!(
        edited(Settings, old, |it| it["mode"] = "live".into()),
        format!("mode = \"live\"\n\n{old}")
    );
    let without = edited(Settings, old, |it| it["firm"]["logo"] = Value::Null);
    assert_eq!(without, old.replace("logo = \"a\"\n", ""));
}

#[test]
fn long_text_is_wrapped_without_changing_it() {
    let file = edited(City, "name = \"A\"\n", |it| it["name"] = "some words ".repeat(30).into());
    assert!(file.lines().count() > 3 && file.lines().all(|line| line.len() <= 105), "{file}");
}

#[test]
fn yaml_stays_yaml() {
    let old = "---\ntitle: Old # why\nimage:\ntags:\n  - a # first\n---\nText\n";
    let new = edited(Article, old, |it| {
        (it["title"], it["image"]) = ("New: #1".into(), "a.jpg".into());
        list(&mut it["tags"]).push("b".into());
    });
    assert_eq!(
        new,
        "---\ntitle: \"New: #1\" # why\nimage: a.jpg\ntags:\n  - a # first\n  - b\n---\nText\n"
    );
}

#[test]
fn private_columns_stay_with_their_rows() {
    let old = "Ours\r\nName,Paid,Rating,Date\r\n\"Ann\",£80,5,1/2/25\r\nBob,£90,4,2/2/25\r\n";
    let new = edited(Reviews, old, |it| {
        it["row"][0]["rating"] = "3".into();
        list(&mut it["row"]).swap(0, 1);
        list(&mut it["row"]).push(json!({ "name": "=Cy", "text": "a, b" }));
    });
    let rows = "Bob,£90,4,2/2/25\r\n\"Ann\",£80,3,1/2/25\r\n'=Cy,,,,\"a, b\"\r\n";
    assert_eq!(new, format!("\u{feff}Ours\r\nName,Paid,Rating,Date,text\r\n{rows}"));
    let replaced = edited(Reviews, old, |it| it["row"][1] = json!({ "name": "Di", "rating": "4" }));
    assert!(replaced.ends_with("1/2/25\r\nDi,,4,\r\n"), "{replaced}");
}

#[test]
fn a_changed_file_is_utf_8_with_no_end_of_file_mark() {
    let named =
        |name: &str| write(City, b"# \xa3\r\nname = \"A\"\x1a", &json!({ "name": name })).unwrap();
    assert_eq!(named("é"), "# £\r\nname = \"é\"".as_bytes());
    assert_eq!(named("ŵ"), "# £\r\nname = \"ŵ\"".as_bytes());
}

#[test]
fn text_that_loading_would_refuse_is_escaped_tidied_or_refused() {
    assert_eq!(edited(City, "", |it| it["name"] = "Â£".into()), "name = \"\\u00C2\\u00A3\"\n");
    let body = |text: &str| write(Article, b"+++\n+++\n", &json!({ "body": text }));
    assert_eq!(body("\na\u{7}\u{a0}e\u{301}\r\nb\n").unwrap(), "+++\n+++\n\na é\nb\n".as_bytes());
    assert!(body("Â£5").unwrap_err().contains("garbled"));
}

#[test]
fn a_broken_file_is_neither_read_nor_written() {
    for (kind, file, cause) in [
        (Settings, "a = ", "syntax"),
        (Article, "+++\n", "not closed"),
        (Reviews, "a,b\n", "no header"),
    ] {
        assert!(read(kind, file.as_bytes()).unwrap_err().contains(cause));
        assert!(write(kind, file.as_bytes(), &json!({})).is_err());
    }
    let open_quote = b"name,text\nA,\"b\n";
    let rows = json!({ "row": [{ "name": "A", "text": "b" }, { "name": "C" }] });
    assert!(write(Reviews, open_quote, &rows).unwrap_err().contains("read back"));
}
