//! Reading and writing numbers as people do.

use std::borrow::Cow;
use std::num::IntErrorKind;
use std::ops::RangeInclusive;

use crate::{Arg, Lang, Refusal, refuse};

/// Reads a whole number from text that clap does not see.
pub fn integer(text: &str) -> Result<i64, Refusal> {
    plain_minus(text.trim()).parse().map_err(|error: std::num::ParseIntError| {
        let value = Arg::excerpt(text.trim());
        match error.kind() {
            IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => {
                refuse!("number-too-large", value, min = i64::MIN, max = i64::MAX)
            }
            _ => refuse!("not-an-integer", value),
        }
        .not_understood()
    })
}

/// Narrows `value` to a type, or refuses it with the range in the message. `what` names the value.
pub fn within<T>(value: i64, range: RangeInclusive<T>, what: impl Into<Arg>) -> Result<T, Refusal>
where
    T: TryFrom<i64> + PartialOrd + Into<Arg>,
{
    match T::try_from(value) {
        Ok(narrow) if range.contains(&narrow) => Ok(narrow),
        _ => {
            let (min, max) = range.into_inner();
            Err(refuse!("out-of-range", what, value, min, max))
        }
    }
}

/// An exact decimal with a fixed number of places, as a count of its smallest unit:
/// `10,5` with two places is 1050. A comma is a decimal mark where it has only one reading.
pub fn decimal(text: &str, places: u32) -> Result<i128, Refusal> {
    let text = &*plain_minus(text.trim());
    let value = || Arg::excerpt(text);
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let digits = || whole.bytes().chain(fraction.bytes());
    if digits().next().is_none() || !digits().all(|byte| byte.is_ascii_digit()) {
        return Err(refuse!("not-a-decimal", value = value()).not_understood());
    }
    if let Some(refusal) = ambiguous(text, ',') {
        return Err(refusal);
    }
    let fraction = fraction.trim_end_matches('0');
    let Some(padding) = (places as usize).checked_sub(fraction.len()) else {
        return Err(refuse!("too-many-places", value = value(), places));
    };
    let magnitude = (whole.bytes().chain(fraction.bytes()))
        .chain(std::iter::repeat_n(b'0', padding))
        .try_fold(0i128, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()))
        .ok_or_else(|| refuse!("decimal-too-large", value = value()))?;
    Ok(if text.starts_with('-') { -magnitude } else { magnitude })
}

/// The refusal for a number in which `mark` could either group thousands or begin the fraction.
pub(crate) fn ambiguous(text: &str, mark: char) -> Option<Refusal> {
    let (signed, fraction) = text.split_once(mark)?;
    let whole = signed.strip_prefix(['-', '+', '−', '–']).unwrap_or(signed);
    let could_be_thousands = (1..=3).contains(&whole.len()) && !whole.starts_with('0');
    let is_digits = whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
    (could_be_thousands && fraction.len() == 3 && is_digits).then(|| {
        // Any number of places but three has one reading, in either language.
        let other = if mark == ',' { '.' } else { ',' };
        let point = match fraction.trim_end_matches('0') {
            "" => signed.to_owned(),
            places if places.len() == 3 => format!("{signed}{other}{places}0"),
            places => format!("{signed}{other}{places}"),
        };
        let plain = format!("{signed}{fraction}");
        refuse!("ambiguous-number", value = text, plain, point).not_understood()
    })
}

/// A number pasted with a minus sign or an en dash gets the hyphen that was meant.
pub(crate) fn plain_minus(text: &str) -> Cow<'_, str> {
    let is_number = |rest: &&str| rest.chars().all(|c| c.is_ascii_digit() || c == '.' || c == ',');
    match text.strip_prefix(['−', '–']).filter(|rest| !rest.is_empty()).filter(is_number) {
        Some(rest) => format!("-{rest}").into(),
        None => text.into(),
    }
}

/// Writes what [`decimal`] reads, with every place: 1050 with two places is `10.50`.
pub fn fixed(units: i128, places: u32) -> String {
    let places = places as usize;
    let mut text = format!("{:0width$}", units.unsigned_abs(), width = places + 1);
    if places > 0 {
        text.insert(text.len() - places, '.');
    }
    if units < 0 {
        text.insert(0, '-');
    }
    text
}

/// Groups a plain decimal: `-1234.5` becomes `-1,234.5` or `-1.234,5`.
pub(crate) fn localized(plain: &str, lang: Lang) -> String {
    let (group, point) = match lang {
        Lang::En => (',', '.'),
        Lang::PtBr => ('.', ','),
    };
    let (whole, fraction) = plain.split_once('.').unwrap_or((plain, ""));
    let mut text = String::with_capacity(plain.len() * 4 / 3);
    for (at, c) in whole.char_indices() {
        text.push(c);
        let left = whole.len() - at - c.len_utf8();
        if c.is_ascii_digit() && left > 0 && left.is_multiple_of(3) {
            text.push(group);
        }
    }
    if !fraction.is_empty() {
        text.push(point);
        text.push_str(fraction);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comma_is_a_decimal_mark_only_where_it_has_one_reading() {
        let read = |text| decimal(text, 3).map_err(|refusal| refusal.code());
        assert_eq!(read("10,5"), Ok(10_500));
        assert_eq!(read("-0,125"), Ok(-125));
        assert_eq!(read("1234,567"), Ok(1_234_567));
        assert_eq!(read("1.000"), Ok(1_000));
        assert_eq!(read("1,000"), Err("ambiguous-number"));
        assert_eq!(read("1.000,5"), Err("not-a-decimal"));
        assert_eq!(read("-"), Err("not-a-decimal"));
        assert_eq!(read("0.0001"), Err("too-many-places"));
        assert_eq!(read(&"9".repeat(40)), Err("decimal-too-large"));
    }

    #[test]
    fn numbers_are_written_in_each_language() {
        assert_eq!(fixed(-5, 2), "-0.05");
        assert_eq!(localized("10000000009", Lang::PtBr), "10.000.000.009");
        assert_eq!(localized("-123456.5", Lang::En), "-123,456.5");
    }
}
