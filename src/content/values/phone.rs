use crate::content::problem::Fault;
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Phone {
    /// Grouped as Ofcom writes it.
    pub display: String,
    /// E.164, for `tel:` links and JSON-LD.
    pub international: String,
    /// What a call costs, to be shown wherever the number is.
    pub charge: Option<String>,
}

impl Phone {
    pub fn parse(typed: &str) -> Result<Self, Fault> {
        let is_spacing = |c: char| c.is_whitespace() || "-‐‑–.()".contains(c);
        let compact = typed.replace(is_spacing, "");
        let after_code = ["+44", "0044", "44"].iter().find_map(|code| compact.strip_prefix(code));
        let digits = match after_code {
            Some(rest) => Some(rest.strip_prefix('0').unwrap_or(rest)),
            None => compact.strip_prefix('0'),
        };
        let digits = digits.filter(|digits| is_complete(digits)).ok_or_else(|| {
            Fault::not_a(
                typed,
                "a complete UK phone number",
                "write it in full, starting with 0 or +44",
            )
        })?;
        let display = match digits.as_bytes() {
            [b'2', ..] => format!("0{} {} {}", &digits[..2], &digits[2..6], &digits[6..]),
            [b'8', ..] if digits.len() == 9 => format!("0{} {}", &digits[..3], &digits[3..]),
            [b'1', b'1', ..] | [b'1', _, b'1', ..] | [b'3' | b'8' | b'9', ..] => {
                format!("0{} {} {}", &digits[..3], &digits[3..6], &digits[6..])
            }
            _ => format!("0{} {}", &digits[..4], &digits[4..]),
        };
        Ok(Self { display, international: format!("+44{digits}"), charge: None })
    }

    /// The number as its placeholder gives it.
    pub fn with_charge(&self) -> String {
        match &self.charge {
            Some(charge) => format!("{} ({})", self.display, charge.trim_end_matches('.')),
            None => self.display.clone(),
        }
    }

    /// Ofcom keeps these ranges for fiction: they never ring.
    pub fn is_drama_number(&self) -> bool {
        const RANGES: [&str; 20] = [
            "2079460", "8081570", "3069990", "7700900", "1632960", "1914980", "2920180", "2896496",
            "9098790", "1134960", "1144960", "1154960", "1164960", "1174960", "1184960", "1214960",
            "1314960", "1414960", "1514960", "1614960",
        ];
        let digits = self.international.trim_start_matches("+44");
        RANGES.iter().any(|range| digits.starts_with(range))
    }
}

fn is_complete(digits: &str) -> bool {
    // A few rural areas and old freephone numbers are one digit short.
    let may_be_short = digits.starts_with('1') || digits.starts_with("800");
    digits.bytes().all(|byte| byte.is_ascii_digit())
        && !digits.starts_with('0')
        && (digits.len() == 10 || (digits.len() == 9 && may_be_short))
}

#[cfg(test)]
mod tests {
    use super::Phone;

    #[test]
    fn every_spelling_gives_the_same_number() {
        for typed in
            ["02079460123", "+44 20 7946 0123", "+44 (0)20 7946-0123", "0044\u{a0}2079460123"]
        {
            let phone = Phone::parse(typed).unwrap();
            assert_eq!(
                (&*phone.display, &*phone.international),
                ("020 7946 0123", "+442079460123")
            );
        }
    }

    #[test]
    fn numbers_are_grouped_by_their_area() {
        for display in
            ["0113 496 0000", "0161 496 0000", "01632 960000", "07700 900000", "0808 157 0247"]
        {
            let phone = Phone::parse(&display.replace(' ', "")).unwrap();
            assert_eq!(phone.display, display);
            assert!(phone.is_drama_number());
        }
    }

    #[test]
    fn incomplete_numbers_are_refused() {
        for typed in
            ["", "020 7946 012", "2079460123", "+1 202 555 0100", "0808 157 O247", "0ŵŵŵŵŵ"]
        {
            assert!(Phone::parse(typed).is_err(), "{typed}");
        }
    }
}
