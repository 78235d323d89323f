use super::{Editor, starter};

#[test]
fn a_published_price_changes_one_line_of_a_file_from_notepad() {
    let content = starter();
    let old = format!("\u{feff}{}", content.read("site.toml").replace('\n', "\r\n"));
    let old = old.replace("amount = 80", "amount = 80\u{a0}# Since May");
    content.write("site.toml", &old);
    let editor = Editor::of(&content);
    editor.edit("site.toml", |site| site["prices"]["job"][0]["amount"] = "85".into());
    editor.publish();
    assert_eq!(content.read("site.toml"), old.replace("amount = 80", "amount = 85"));
}

#[test]
fn a_row_is_mended_at_the_field_that_its_problem_names() {
    let content = starter();
    let old = "Ours\nName;Paid;Rating;Date\nAnn;£80;5;1/2/25\n;;;\nBob;£90;six;2/2/25\n";
    content.write("reviews.csv", old);
    let editor = Editor::of(&content);
    assert!(editor.get("overview")["problems"].to_string().contains("row[1].rating"));
    editor.edit("reviews.csv", |reviews| reviews["row"][1]["rating"] = "4".into());
    editor.publish();
    assert_eq!(content.read("reviews.csv"), format!("\u{feff}{}", old.replace("six", "4")));
}
