use crate::content::problem::Fault;

/// From `75`, `75.5` or `£1,250`.
pub fn pence(typed: &str) -> Result<u64, Fault> {
    read(typed.trim().trim_start_matches('£').trim_start()).ok_or_else(|| {
        Fault::not_a(
            typed,
            "a price in pounds",
            "write it like 75 or 75.50, with a full stop before any pence",
        )
    })
}

/// As the site shows it: `£75`, `£75.50`, `£1,250`.
pub fn label(pence: u64) -> String {
    let pounds = match pence / 100 {
        small @ ..1000 => format!("£{small}"),
        large => format!("£{},{:03}", large / 1000, large % 1000),
    };
    match pence % 100 {
        0 => pounds,
        pence => format!("{pounds}.{pence:02}"),
    }
}

fn read(amount: &str) -> Option<u64> {
    let (pounds, pence) = amount.split_once('.').unwrap_or((amount, "0"));
    // `75,50` could be a decimal comma, so a comma counts only before three digits.
    if pence.len() > 2 || pounds.split(',').skip(1).any(|group| group.len() != 3) {
        return None;
    }
    let pounds: u32 = pounds.replace(',', "").parse().ok()?;
    Some(u64::from(pounds) * 100 + format!("{pence:0<2}").parse::<u64>().ok()?)
}

#[cfg(test)]
mod tests {
    use super::{label, pence};

    #[test]
    fn prices_are_shown_one_way() {
        for (typed, shown) in
            [("75", "£75"), ("£ 75.00", "£75"), ("7.5", "£7.50"), ("1250", "£1,250")]
        {
            assert_eq!(label(pence(typed).unwrap()), shown);
        }
        for typed in ["75,50", "-5", "1.234", "free", ""] {
            assert!(pence(typed).is_err(), "{typed}");
        }
    }
}
