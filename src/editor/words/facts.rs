//! What an owner calls each placeholder.

use crate::content::message::capitalised;

/// Such as "Standard rate".
pub fn fact(name: &str) -> String {
    let label = match name.split('.').collect::<Vec<_>>()[..] {
        ["name"] => "Firm's name",
        ["phone"] => "Phone number",
        ["office_phone"] => "Office number",
        ["whatsapp"] => "WhatsApp number",
        ["text_phone"] => "Number for texts",
        ["email"] => "Email address",
        ["website"] => "Website address",
        ["town"] => "Your town",
        ["city"] => "The page's town",
        ["emergency_hours" | "opening_hours"] => "Opening hours",
        ["visit_hours"] => "Hours for visits",
        ["visit_days"] => "Days on which you visit",
        ["visit_dates"] => "Dates on which you visit",
        ["travel"] => "Travel by the mile",
        ["trade"] => "Your trade",
        ["Trade"] => "Your trade, with a capital",
        ["a_trade"] => "Your trade, after a or an",
        ["rating", site] => &format!("{} rating", spaced(site)),
        ["line", id, "phone"] => &format!("{} line's number", spaced(id)),
        ["line", id, "hours"] => &format!("{} line's hours", spaced(id)),
        ["response_time"] => "Time to arrive",
        ["rates"] => "All your rates",
        ["call_out_fee"] => "Call-out fee",
        ["call_out_terms"] => "Call-out terms",
        ["review_count"] => "Number of reviews",
        ["years"] => "Years in the trade",
        ["jobs"] => "Jobs done",
        ["price", "day"] => "Standard rate",
        ["price", "night"] => "Night rate",
        ["price", id] => &format!("{} price", spaced(id)),
        ["branch", id, "phone"] => &format!("{} branch number", spaced(id)),
        ["branch", id, "address"] => &format!("{} branch address", spaced(id)),
        _ => &spaced(name),
    };
    capitalised(label)
}

/// `lock_change` and `lock-change` as "lock change".
pub fn spaced(name: &str) -> String {
    name.replace(['_', '-'], " ")
}
