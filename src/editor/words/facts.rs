//! What an owner calls each placeholder.

use crate::content::message::capitalised;

/// Such as "Emergency number".
pub fn fact(name: &str) -> String {
    let label = match name.split('.').collect::<Vec<_>>()[..] {
        ["name"] => "Firm's name",
        ["phone"] => "Emergency number",
        ["office_phone"] => "Office number",
        ["whatsapp"] => "WhatsApp number",
        ["text_phone"] => "Number for texts",
        ["email"] => "Email address",
        ["website"] => "Website address",
        ["town"] => "Your town",
        ["city"] => "The page's town",
        ["emergency_hours"] => "Opening hours",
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
