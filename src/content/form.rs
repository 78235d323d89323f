//! How the fields of the content types look in the editor's forms.
//!
//! A field's doc comment is written for the owner: its first sentence is the label, and the rest
//! is the hint. `#[schemars(with = ...)]` names one of the controls below, since `Text` and `Scalar`
//! are all alike to schemars. `extend("item" = ...)` says what to call one entry of a list.

pub use super::blocks::FaqFile;
pub use super::categories::CategoriesFile;
pub use super::city::CityFile;
pub use super::firm::settings::Settings;
pub use super::post::FrontMatter as ArticleFile;
pub use super::service::ServiceFile;
pub use super::text_page::FrontMatter as PageFile;
pub use super::wording::WordingFile;

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde_json::{Map, Value, json};
use std::borrow::Cow;

macro_rules! controls {
    ($($name:ident: $type:literal $widget:literal $(, $key:literal = $value:literal)?;)*) => {$(
        pub enum $name {}

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({ "type": $type, "x-widget": $widget $(, $key: $value)? })
            }
        }
    )*};
}

controls! {
    Line: "string" "line";
    Paragraph: "string" "paragraph";
    Plain: "string" "plain";
    Markdown: "string" "markdown";
    Picture: "string" "picture";
    Money: "string" "money";
    Count: "string" "number";
    Whole: "integer" "number";
    Score: "number" "number";
    Date: "string" "date";
    Day: "string" "day";
    Time: "string" "time";
    Hours: "string" "hours";
    Phone: "string" "phone";
    Email: "string" "email";
    WebAddress: "string" "url";
    Colour: "string" "colour";
    Id: "string" "id";
    Slug: "string" "slug", "x-hidden" = true;
    Link: "string" "link", "x-choices" = "link";
    ServiceCategoryId: "string" "plain", "x-choices" = "serviceCategory";
    BlogCategorySlug: "string" "plain", "x-choices" = "blogCategory";
    PriceId: "string" "plain", "x-choices" = "price";
    BranchId: "string" "plain", "x-choices" = "branch";
    LineId: "string" "plain", "x-choices" = "line";
    ShopId: "string" "plain", "x-choices" = "shop";
    ServiceSlug: "string" "plain", "x-choices" = "service";
}

/// Folds a field away under "More".
pub fn more(schema: &mut Schema) {
    schema.insert("x-more".into(), true.into());
}

pub fn of<T: JsonSchema>() -> Schema {
    let settings = SchemaSettings::default().with(|settings| settings.inline_subschemas = true);
    T::json_schema(&mut settings.into_generator())
}

/// `schema`, as if `words` were its doc comment.
pub fn labelled(mut schema: Schema, words: &str) -> Value {
    schema.insert("description".into(), words.into());
    schema.into()
}

/// A choice among values, each with its label.
pub fn one_of<const N: usize>(choices: [(&str, String); N]) -> Schema {
    let choices = choices.map(|(value, label)| json!({ "const": value, "title": label }));
    json_schema!({ "oneOf": choices[..] })
}

/// A CSV file, with a control and its words for each column.
pub fn table<const N: usize>(
    list: &str,
    item: &str,
    columns: [&str; N],
    optional: &[&str],
    cells: [(Schema, &str); N],
) -> Schema {
    let required: Vec<_> = columns.iter().filter(|column| !optional.contains(column)).collect();
    let cells = cells.map(|(control, words)| labelled(control, words));
    let cells: Map<_, _> = columns.map(String::from).into_iter().zip(cells).collect();
    let row =
        json!({ "type": "object", "description": item, "properties": cells, "required": required });
    let rows = json!({ "type": "array", "description": list, "items": row });
    json_schema!({ "type": "object", "properties": { "row": rows } })
}
