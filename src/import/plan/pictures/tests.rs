use super::Pictures;
use crate::content::folder::{File, Folder};
use crate::import::tree::Tree;
use crate::import::words;
use std::fs;
use tempfile::TempDir;

/// A picture that says which file it was.
fn drawing(label: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='7'><desc>{label}</desc></svg>"
    )
}

fn tree(names: &[&str]) -> (TempDir, Tree) {
    let dir = TempDir::new().unwrap();
    for name in names {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, if name.ends_with(".gif") { "GIF89a".into() } else { drawing(name) })
            .unwrap();
    }
    let tree = Tree::open(dir.path()).unwrap();
    (dir, tree)
}

#[test]
fn an_address_leads_to_its_own_picture_and_no_other() {
    let (month, squarespace) =
        ("/wp-content/uploads/2020/05", "https://images.squarespace-cdn.com/content/v1/a");
    let cases = [
        (format!("{month}/van-300x200.jpg?v=1"), Some("2020/05/van.jpg")),
        (format!("https://i0.wp.com/old.example{month}/Van-scaled.jpg"), Some("2020/05/van.jpg")),
        ("//cdn.example/2020/05/m%C3%B4n-9x9.jpg".into(), Some("2020/05/mo\u{302}n-9x9.jpg")),
        ("/wp-content/uploads/2021/05/van.jpg".into(), None),
        (format!("{month}/key.jpg"), None),
        (format!("{squarespace}/1-A/Front+door.jpg?format=750w"), Some("Front door.jpg")),
        (format!("{squarespace}/2-B/Front+door.jpg"), None),
        ("cover.jpg".into(), Some("content/a/cover.jpg")),
        ("other.jpg".into(), None),
        ("/b/other.jpg".into(), Some("content/b/other.jpg")),
        ("/img/lock.jpg".into(), Some("static/img/lock.jpg")),
        ("../../src/assets/hero.jpg".into(), Some("src/assets/hero.jpg")),
        ("@/assets/hero.jpg".into(), Some("src/assets/hero.jpg")),
    ];
    let (_dir, export) = tree(&[
        "content/a/cover.jpg",
        "content/b/cover.jpg",
        "content/b/other.jpg",
        "static/img/lock.jpg",
        "src/assets/hero.jpg",
    ]);
    for root in ["", "uploads/", "site/wp-content/uploads/"] {
        let names = [
            "2020/05/van.jpg",
            "2020/05/van-300x200.jpg",
            "2020/06/van.jpg",
            "2020/05/mo\u{302}n-9x9.jpg",
            "key.jpg",
            "Front door.jpg",
        ];
        let names = names.map(|name| format!("{root}{name}"));
        let ((_dir, uploads), folder) =
            (tree(&names.each_ref().map(String::as_str)), Folder::default());
        let mut pictures = Pictures::new(&export, Some(&uploads), &folder);
        for (src, wanted) in &cases {
            let name = pictures.picture(src, "content/a").ok();
            match (name.map(|name| pictures.changes()[&format!("images/{name}")].clone()), wanted) {
                (Some(Some(File::OnDisk(path))), Some(wanted)) if path.ends_with(wanted) => {}
                (None, None) => {}
                other => panic!("{src} under {root:?}: {other:?}"),
            }
        }
    }
}

#[test]
fn the_owners_files_are_reused_and_never_replaced() {
    let (_dir, export) = tree(&["van.svg", "key.svg", "spin.gif", "Price List.pdf", "page.html"]);
    let own = [("images/Van.svg", "mine"), ("images/ours.svg", "key.svg")];
    let folder = Folder::of(own.map(|(name, label)| (name.into(), drawing(label).into())).into());
    let mut pictures = Pictures::new(&export, None, &folder);
    let van = pictures.picture("van.svg", "").unwrap();
    assert!(van.starts_with("van-"), "{van}");
    assert_eq!(pictures.picture("key.svg", "").unwrap(), "ours.svg");
    let mut why = |src| {
        words::reason(&pictures.picture(src, "").unwrap_err(), &mut |_| String::new()).to_string()
    };
    assert!(why("spin.gif").contains("not a JPEG"));
    assert!(why("none.jpg").contains("--uploads"));
    assert_eq!(pictures.download("/Price%20List.pdf", "").unwrap(), "/files/price-list.pdf");
    assert_eq!(pictures.download("/page.html", ""), None);
    assert_eq!(pictures.changes().len(), 2);

    let saved = folder.clone().overlaid(pictures.changes());
    let mut again = Pictures::new(&export, None, &saved);
    assert_eq!(again.picture("van.svg", "").unwrap(), van);
    assert!(again.changes().is_empty());
}
