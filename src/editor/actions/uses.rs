//! Where something is used, which the owner is shown before deleting it.

use crate::content::kind::{Kind, Page};
use crate::editor::api::{OfItem, Use};
use crate::editor::blocking::throttled;
use crate::editor::mentions::Target;
use crate::editor::parsed::{Parsed, each_text};
use crate::editor::refusal::Refusal;
use crate::editor::sections;
use crate::editor::state::Editor;
use crate::editor::words::Names;

pub async fn uses(editor: Editor, item: OfItem) -> Result<Vec<Use>, Refusal> {
    let draft = editor.workspace.draft().await?;
    throttled(move || {
        let target = if item.field.is_empty() {
            Target::of_file(&item.file, &draft)
        } else {
            let document = Parsed::of(&item.file, &draft).ok_or_else(Refusal::gone)?;
            Target::of_item(&document, &item.field, &draft)
        };
        let is_service = item.field.is_empty() && Kind::of(&item.file) == Some(Kind::Service);
        let service = is_service.then(|| Parsed::of(&item.file, &draft)).flatten();
        let title =
            service.and_then(|it| it.value["title"].as_str().map(words)).unwrap_or_default();
        let slug = Page::of(&item.file).filter(|_| is_service).map(|page| page.slug);
        let (mut uses, mut names) = (Vec::new(), Names::of(&draft));
        for Parsed { file, kind, mut value, .. } in Parsed::all_that_link(&draft) {
            let emptied = sections::listed(&mut value).enumerate().filter(|(_, it)| {
                it["hidden"] != true && slug.as_ref().is_some_and(|own| sections::has_only(it, own))
            });
            let emptied =
                Vec::from_iter(emptied.map(|(at, _)| format!("section[{at}].services[0]")));
            each_text(&mut value, &mut |field, key, text| {
                // What a thing says of itself goes with it.
                let is_its_own = file == item.file && field.starts_with(&item.field);
                let is_used = !target.find(kind, key, text).is_empty();
                let is_mention = !is_used && mentions(field, key, text, &title);
                if !is_its_own && (is_used || is_mention) {
                    let place = names.place(&file, field);
                    let hides_section = emptied.iter().any(|it| it == field);
                    let (file, field) = (file.clone(), field.into());
                    uses.push(Use { file, field, place, is_mention, hides_section });
                }
            });
        }
        Ok(uses)
    })
    .await
}

fn mentions(field: &str, key: &str, text: &str, title: &[String]) -> bool {
    const UNREAD: [&str; 15] = [
        "id", "slug", "icon", "category", "price", "image", "link", "url", "from", "to", "trade",
        "kind", "services", "prices", "line",
    ];
    let is_read = !UNREAD.contains(&key) && !field.starts_with("confirmed[");
    is_read && !title.is_empty() && words(text).windows(title.len()).any(|it| it == title)
}

fn words(text: &str) -> Vec<String> {
    let all = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    all.map(str::to_lowercase).collect()
}
