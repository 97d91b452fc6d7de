//! Text and numbers as people save and type them, and the limits on their size.

use std::borrow::Cow;

use crate::error::{ParseError, Result, bad_input, quoted};

/// What word processors and web pages put in place of a hyphen before a number.
const MINUS_SIGN: char = '\u{2212}';

/// The most bytes that one kind of input may have.
#[derive(Clone, Copy, PartialEq)]
pub struct Limit {
    pub bytes: u64,
    in_words: &'static str,
}

impl Limit {
    pub const LINK: Self = Self { bytes: 64 << 10, in_words: "a link may be at most 64 KB" };
    pub const BOARD: Self = Self { bytes: 1 << 20, in_words: "a board or fumen may be at most 1 MB" };
    /// With room for UTF-16 and for longer line ends. The language counts the text itself.
    pub const FORMULA: Self = Self { bytes: 65 << 10, in_words: "a formula may be at most 16 KB" };
    /// Room for the most weights that a network may have, and as many biases.
    pub const NETWORK: Self = Self { bytes: 8 << 20, in_words: "a network's file may be at most 8 MB" };
    pub const FILE: Self = Self { bytes: 64 << 20, in_words: "a file may be at most 64 MB" };

    pub fn check(self, bytes: u64) -> Result<(), ParseError> {
        if bytes > self.bytes { Err(ParseError::TooLarge(format!("too large: {}", self.in_words))) } else { Ok(()) }
    }
}

/// Reads UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let line = 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        return Err(bad_input!("line {line}: this is not text in UTF-8 or UTF-16; save it as UTF-8"));
    }
    Ok(text)
}

/// Drops byte-order marks and a DOS end-of-file mark, and makes every line end `\n` and every no-break space plain.
pub fn tidy(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// A finite number, with a decimal point or comma.
pub fn number(text: &str) -> Result<f64> {
    let text = text.trim();
    let could_group_thousands =
        |(whole, rest): (&str, &str)| rest.len() == 3 && !matches!(whole.trim_start_matches(['-', '+']), "" | "0");
    if text.split_once(',').is_some_and(could_group_thousands) {
        return Err(bad_input!("{} is ambiguous: write it with a decimal point, or with no comma", quoted(text)));
    }
    let with_point = text.replace(',', ".").replace(MINUS_SIGN, "-");
    match with_point.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err(bad_input!("{} is not a finite number", quoted(text))),
    }
}

/// A whole number within `range`. `what` names it in the error.
pub fn whole(what: &str, text: &str, range: std::ops::RangeInclusive<u64>) -> Result<u64> {
    let value = text.trim().parse().ok().filter(|value| range.contains(value));
    value.ok_or_else(|| {
        bad_input!("{what} must be a whole number from {} to {}, not {}", range.start(), range.end(), quoted(text))
    })
}

pub fn switch(what: &str, text: &str) -> Result<bool> {
    match text.trim().to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" | "1" => Ok(true),
        "off" | "false" | "no" | "0" => Ok(false),
        _ => Err(bad_input!("{what} must be `on` or `off`, not {}", quoted(text))),
    }
}

/// Keys with their values, as they were written.
pub type Pairs<'a> = Vec<(&'a str, &'a str)>;

/// Splits `NAME:key=value,...` into the name and the pairs.
pub fn named_pairs(text: &str) -> Result<(&str, Pairs<'_>), ParseError> {
    const MAX_KEYS: usize = 100;
    Limit::LINK.check(text.len() as u64)?;
    let text = text.trim_start_matches('\u{feff}');
    let (name, list) = text.split_once(':').unwrap_or((text, ""));
    let mut pairs = Pairs::new();
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let Some((key, value)) = item.split_once('=') else {
            let hint = if item.parse::<u64>().is_ok() { "; write decimals with a point here" } else { "" };
            return Err(ParseError::Malformed(format!("{} is not `key=value`{hint}", quoted(item))));
        };
        if pairs.len() == MAX_KEYS {
            return Err(ParseError::TooLarge(format!("there are more than {MAX_KEYS} settings")));
        }
        if pairs.iter().any(|(known, _)| known.eq_ignore_ascii_case(key.trim())) {
            return Err(ParseError::Repeated(key.trim().to_owned()));
        }
        pairs.push((key.trim(), value.trim()));
    }
    Ok((name.trim(), pairs))
}

/// Writes `NAME:key=value,...`.
pub fn write_named(f: &mut std::fmt::Formatter<'_>, name: &str, pairs: &[(&str, String)]) -> std::fmt::Result {
    f.write_str(name)?;
    for (index, (key, value)) in pairs.iter().enumerate() {
        let separator = if index == 0 { ':' } else { ',' };
        write!(f, "{separator}{key}={value}")?;
    }
    Ok(())
}

/// Makes serde read and write a type as the text of its `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use serde_as_text;

/// A number for reading, with its thousands grouped: `12,345.6`.
pub fn grouped(value: f64, decimals: usize) -> String {
    let mut text = format!("{:.decimals$}", value.abs());
    let mut end = text.find('.').unwrap_or(text.len());
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    if value < 0.0 && text.contains(|c| matches!(c, '1'..='9')) { format!("-{text}") } else { text }
}

/// A measured number, with one decimal only while it is small.
pub fn brief(value: f64) -> String {
    grouped(value, usize::from(value.abs() < 100.0))
}

/// An estimate, to three digits at most: `0.25`, `4`, `1,270`, `47.3 million`.
pub fn rounded(value: f64) -> String {
    let size = value.abs();
    if size >= 1e15 {
        return format!("{value:.1e}");
    }
    for (unit, name) in [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")] {
        if size >= unit {
            return format!("{} {name}", rounded(value / unit));
        }
    }
    if size >= 100.0 {
        let step = libm::pow(10.0, libm::log10(size).floor() - 2.0);
        return grouped((value / step).round() * step, 0);
    }
    let text = grouped(value, if size < 10.0 { 2 } else { 1 });
    text.trim_end_matches('0').trim_end_matches('.').to_owned()
}
