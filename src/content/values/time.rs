use crate::content::problem::Fault;

/// Minutes after midnight, from `20:00` or `8pm`.
pub fn parse(typed: &str) -> Result<u16, Fault> {
    read(&typed.to_lowercase().replace(char::is_whitespace, ""))
        .ok_or_else(|| Fault::not_a(typed, "a time of day", "write it like \"20:00\""))
}

fn read(typed: &str) -> Option<u16> {
    let clock = typed.trim_end_matches(['a', 'p', 'm']);
    let mut parts = clock.split([':', '.']);
    let hour: u16 = parts.next()?.parse().ok()?;
    // `7.5` could be five past or half past.
    let minute: u16 = Some(parts.next().unwrap_or("00")).filter(|m| m.len() == 2)?.parse().ok()?;
    let hour = match &typed[clock.len()..] {
        "" if hour < 24 => hour,
        "am" if hour <= 12 => hour % 12,
        "pm" if hour <= 12 => hour % 12 + 12,
        _ => return None,
    };
    (minute < 60).then(|| hour * 60 + minute)
}

/// `8PM`, or `7:30AM`.
pub fn label(minutes: u16) -> String {
    let half = if minutes < 12 * 60 { "AM" } else { "PM" };
    let hour = (minutes / 60 + 11) % 12 + 1;
    match minutes % 60 {
        0 => format!("{hour}{half}"),
        minute => format!("{hour}:{minute:02}{half}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{label, parse};

    #[test]
    fn both_clocks_are_read() {
        for (typed, shown) in
            [("20:00", "8PM"), ("8 pm", "8PM"), ("07.30", "7:30AM"), ("12am", "12AM")]
        {
            assert_eq!(label(parse(typed).unwrap()), shown);
        }
        assert!(parse("25:00").is_err() && parse("7.5").is_err());
    }
}
