//! Numbers in the spellings that programs print.

use std::collections::HashSet;
use std::ops::Range;

/// A printed double may be off in its last digit or two.
const RELATIVE_TOLERANCE: f64 = 1e-14;

/// Each run that starts with a digit, with its minus sign, and goes on for as long as `continues`
/// says, given the byte before and the bytes from there on.
fn runs(text: &str, continues: fn(u8, &[u8]) -> bool) -> impl Iterator<Item = Range<usize>> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        let rest = start + 1..bytes.len();
        end = rest
            .into_iter()
            .find(|&at| !continues(bytes[at - 1], &bytes[at..]))
            .unwrap_or(bytes.len());
        // In `9-8` the hyphen separates; in `9 -8` and `9--8` it is a sign.
        let is_signed = match bytes[..start] {
            [.., before, b'-'] => !before.is_ascii_alphanumeric(),
            [b'-'] => true,
            _ => false,
        };
        Some(start - usize::from(is_signed)..end)
    })
}

fn integers(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, |_, rest| rest[0].is_ascii_digit())
}

fn decimals(text: &str) -> impl Iterator<Item = Range<usize>> {
    runs(text, |before, rest| match rest {
        [b'0'..=b'9', ..] | [b'.' | b',' | b'e', b'0'..=b'9', ..] => true,
        [b'e', b'+' | b'-', b'0'..=b'9', ..] => true,
        [b'+' | b'-', ..] => before == b'e',
        _ => false,
    })
}

/// The plain decimal that a spelling stands for with these marks, if it is well formed with them.
fn reading(spelling: &str, group: char, point: char) -> Option<String> {
    let (whole, fraction) = spelling.split_once(point).unwrap_or((spelling, ""));
    let mut groups = whole.split(group).skip(1);
    let is_well_formed = groups.all(|group| group.len() == 3) && !fraction.contains([group, point]);
    let fraction = if fraction.contains('e') { fraction } else { fraction.trim_end_matches('0') };
    let point = if fraction.is_empty() { "" } else { "." };
    is_well_formed.then(|| format!("{}{point}{fraction}", whole.replace(group, "")))
}

fn means(spelling: &str, expected: &str) -> bool {
    let readings = [reading(spelling, ',', '.'), reading(spelling, '.', ',')];
    readings.into_iter().flatten().any(|plain| {
        let is_near = || match (plain.parse::<f64>(), expected.parse::<f64>()) {
            (Ok(found), Ok(wanted)) => (found - wanted).abs() <= wanted.abs() * RELATIVE_TOLERANCE,
            _ => false,
        };
        // An integer that is written out in full has to be exact.
        plain == expected || (plain.contains(['.', 'e']) || expected == "0") && is_near()
    })
}

/// Where the first spelling of the number ends.
pub fn find(text: &str, expected: &str) -> Option<usize> {
    decimals(text).find(|at| means(&text[at.clone()], expected)).map(|at| at.end)
}

/// Where these integers stand with no others among them, or with their positions before them.
pub fn sequences<'a>(text: &'a str, expected: &'a [i64]) -> impl Iterator<Item = Range<usize>> {
    let found: Vec<_> = integers(text).collect();
    let numbered = |first: i64| (first..).zip(expected).flat_map(|(at, &n)| [at, n]).collect();
    let forms: [Vec<i64>; 3] = [expected.to_vec(), numbered(0), numbered(1)];
    let empty = expected.is_empty().then_some(0..0);
    empty.into_iter().chain((0..found.len()).filter_map(move |first| {
        let is_joined = |index: usize| {
            let neighbours = index.checked_sub(1).and_then(|before| found.get(before..=index));
            neighbours.is_some_and(|pair| {
                text[pair[0].end..pair[1].start].chars().all(|c| matches!(c, ' ' | ',' | ';'))
            })
        };
        forms.iter().find_map(|form| {
            let stretch = found.get(first..first + form.len())?;
            let is_equal =
                stretch.iter().zip(form).all(|(at, &n)| text[at.clone()].parse() == Ok(n));
            let is_whole = !is_joined(first) && !is_joined(first + form.len());
            (is_equal && is_whole).then_some(stretch.first()?.start..stretch.last()?.end)
        })
    }))
}

/// Far more new numbers than any working would show. `known` is the input and its answers.
pub fn is_flood(text: &str, known: &str) -> bool {
    let allowed = 64 + 4 * known.split_whitespace().count();
    let known: HashSet<_> = decimals(known).map(|at| &known[at]).collect();
    let strays = decimals(text).map(|at| &text[at]).filter(|number| !known.contains(number));
    strays.collect::<HashSet<_>>().len() > allowed
}
