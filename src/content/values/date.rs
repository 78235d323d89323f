use crate::content::problem::Fault;
use jiff::civil::Date;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// Reads a date as the UK writes it: all-number dates have the day first, unless the year is.
pub fn parse(typed: &str) -> Result<Date, Fault> {
    read(&typed.trim().to_lowercase()).ok_or_else(|| {
        Fault::not_a(
            typed,
            "a date with the day before the month",
            "write it like 2025-04-03, 03/04/2025 or 3 April 2025",
        )
    })
}

fn read(typed: &str) -> Option<Date> {
    // Spreadsheets add a time of day.
    let typed = match typed.split_once(':') {
        Some((to_hour, _)) => to_hour.rsplit_once([' ', 't'])?.0,
        None => typed,
    };
    let parts: Vec<&str> =
        typed.split(|c: char| !c.is_alphanumeric()).filter(|p| !p.is_empty()).collect();
    let (year, month, day) = match parts[..] {
        [year, month, day] if year.len() == 4 && year.parse::<u16>().is_ok() => (year, month, day),
        [month, day, year] if month_named(month).is_some() => (year, month, day),
        [day, month, year] => (year, month, day),
        _ => return None,
    };
    let year = match year.len() {
        2 => 2000 + year.parse::<i16>().ok()?,
        4 => year.parse().ok()?,
        _ => return None,
    };
    let month = month_named(month).or_else(|| month.parse().ok())?;
    let day = day.trim_end_matches(['s', 't', 'n', 'd', 'r', 'h']).parse().ok()?;
    Date::new(year, month, day).ok()
}

fn month_named(word: &str) -> Option<i8> {
    let named = |(_, name): &(i8, &str)| word.len() >= 3 && name.starts_with(word);
    (1..).zip(MONTHS).find(named).map(|(number, _)| number)
}

#[cfg(test)]
mod tests {
    use super::parse;

    #[test]
    fn the_day_comes_first() {
        for typed in [
            "2025-04-03",
            "03/04/2025",
            "3.4.25",
            "03-Apr-25",
            "3rd April 2025",
            "April 3, 2025",
            "03/04/2025 00:00",
            "2025-04-03T09:30:00Z",
        ] {
            assert_eq!(parse(typed).unwrap().to_string(), "2025-04-03", "{typed}");
        }
    }

    #[test]
    fn impossible_and_month_first_dates_are_refused() {
        for typed in ["04/23/2025", "31/02/2025", "45750", "soon", ""] {
            assert!(parse(typed).is_err(), "{typed}");
        }
    }
}
