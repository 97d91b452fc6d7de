//! Finding a fumen in pasted text: bare or in a link, wrapped over lines, and with words around it.

use percent_encoding::percent_decode_str;

use super::decode::{PageDecoder, Version};
use super::page::{DIGITS, Page};
use crate::error::{Error, Result, bad_input, quoted};
use crate::text::{self, Limit};

/// What follows the `v`, `m` or `d` at the start of a fumen.
const MARKS: [(&str, Version); 2] = [("115@", Version::V115), ("110@", Version::V110)];
/// These end a fumen in a link, in quotes or in Markdown.
const CLOSERS: [char; 8] = ['&', '#', '"', '\'', ')', ']', '>', '`'];
/// Editors and web pages put these into a fumen so that it can wrap: `?`, a zero-width space and a soft hyphen.
const BREAKS: [char; 3] = ['?', '\u{200b}', '\u{ad}'];

/// Whether text is meant as a fumen: no board has an `@` or is a link.
pub fn is_fumen(text: &str) -> bool {
    text.contains('@') || text.contains("%40") || text.trim_start().starts_with("http")
}

/// Whether text holds the start of a fumen, which the name of a file with an `@` in it does not.
pub fn has_version(text: &str) -> bool {
    !candidates(&percent_decode_str(text).decode_utf8_lossy()).is_empty()
}

/// What follows each mark, up to the next one.
fn candidates(text: &str) -> Vec<(Version, &str)> {
    let mut marks = Vec::new();
    for (mark, version) in MARKS {
        marks.extend(text.match_indices(mark).map(|(start, _)| (start, start + mark.len(), version)));
    }
    marks.sort_by_key(|&(start, ..)| start);
    let ends = marks.iter().skip(1).map(|&(start, ..)| start).chain([text.len()]);
    marks.iter().zip(ends).map(|(&(_, from, version), to)| (version, &text[from..to])).collect()
}

/// The text of a file, if that is meant as a fumen and not as a replay, which is JSON.
pub fn in_file(bytes: &[u8]) -> Option<String> {
    let text = text::decode(bytes).ok()?;
    (!text.trim_start().starts_with('{') && is_fumen(&text)).then(|| text.into_owned())
}

/// Shows each page of the one fumen in `text` to `visit`.
pub fn decode(text: &str, mut visit: impl FnMut(&Page)) -> Result<()> {
    Limit::BOARD.check(text.len() as u64)?;
    let text = percent_decode_str(text).decode_utf8_lossy();
    let mut candidates = candidates(&text).into_iter();
    let Some((version, first)) = candidates.next() else {
        if text.trim_start().starts_with("http") {
            return Err(bad_input!(
                "this link holds no `v115@`; if it is a short link, open it and copy where it leads"
            ));
        }
        return Err(bad_input!("this is not a fumen of version 115 or 110, which starts with `v115@` or `v110@`"));
    };
    let digits = find_digits(first, version)?;
    // A link may show the same fumen as its text.
    if candidates.any(|(version, other)| find_digits(other, version).is_ok_and(|other| other != digits)) {
        return Err(bad_input!("there are several fumens here; give one"));
    }
    let mut reader = PageDecoder::new(&digits, version);
    while !reader.digits.is_empty() {
        reader.next_page(&mut visit)?;
    }
    Ok(())
}

/// The digits of the fumen that `text` starts with.
fn find_digits(text: &str, version: Version) -> Result<Vec<u8>> {
    let text = text.split(CLOSERS).next().unwrap_or_default().trim_end();
    let plain = Digits::new(text, false);
    let plain_end = plain.fumen_end(version);
    // A web form turns `+` into a space. Believe that only if it makes sense of more of the text.
    if text.contains(' ') && !plain_end.as_ref().is_ok_and(|end| end.byte == text.len()) {
        let with_pluses = Digits::new(text, true);
        if let Ok(end) = with_pluses.fumen_end(version)
            && !plain_end.as_ref().is_ok_and(|plain_end| plain_end.byte >= end.byte)
        {
            return Ok(with_pluses.digits[..end.digits].to_vec());
        }
    }
    Ok(plain.digits[..plain_end?.digits].to_vec())
}

/// A place at which the fumen could end.
#[derive(Clone, Copy)]
struct Gap {
    /// How many digits come before it.
    digits: usize,
    /// Where it is in the text.
    byte: usize,
}

/// A text as digits, up to the first character that no fumen has.
struct Digits<'a> {
    text: &'a str,
    digits: Vec<u8>,
    /// The white space, and last the end of the digits.
    gaps: Vec<Gap>,
}

impl<'a> Digits<'a> {
    fn new(text: &'a str, space_is_plus: bool) -> Self {
        let mut digits = Vec::new();
        let mut gaps = Vec::new();
        let mut end = text.len();
        for (byte, sign) in text.char_indices() {
            if sign.is_whitespace() {
                gaps.push(Gap { digits: digits.len(), byte });
            }
            let sign = if sign == ' ' && space_is_plus { '+' } else { sign };
            if let Some(digit) = DIGITS.iter().position(|&known| char::from(known) == sign) {
                digits.push(digit as u8);
            } else if !BREAKS.contains(&sign) && !sign.is_whitespace() {
                end = byte;
                break;
            }
        }
        gaps.push(Gap { digits: digits.len(), byte: end });
        Self { text, digits, gaps }
    }

    /// The last gap at which a page ends, provided that what follows it is prose and not damaged data.
    fn fumen_end(&self, version: Version) -> Result<Gap> {
        let mut reader = PageDecoder::new(&self.digits, version);
        let mut end = None;
        let fault = loop {
            if let Err(fault) = reader.next_page(&mut |_| ()) {
                break Some(fault);
            }
            let read = self.digits.len() - reader.digits.len();
            if reader.digits.is_empty() {
                end = self.gaps.last().copied();
                break None;
            }
            // While the field is marked as unchanged, more pages are promised.
            let gap = self.gaps[self.gaps.partition_point(|gap| gap.digits < read)];
            if gap.digits == read && reader.unchanged == 0 {
                end = Some(gap);
            }
        };
        match end {
            Some(end) if !starts_with_data(&self.text[end.byte..]) => Ok(end),
            _ => Err(self.explain(fault, reader.digits.len())),
        }
    }

    /// A foreign character is the cause if reading got as far as it.
    fn explain(&self, fault: Option<Error>, digits_left: usize) -> Error {
        /// The longest number in a fumen has five digits.
        const CUT_NUMBER: usize = 4;
        let end = self.gaps.last().map_or(0, |gap| gap.byte);
        let foreign = self.text[end..].chars().next().filter(|_| digits_left <= CUT_NUMBER);
        match (foreign, fault) {
            (None, Some(fault)) => fault,
            (foreign, _) => bad_input!(
                "{} at character {} after the `@` cannot be part of a fumen",
                quoted(&foreign.unwrap_or_default().to_string()),
                self.text[..end].chars().count() + 1
            ),
        }
    }
}

/// Whether the first word mixes its cases as base 64 does and prose does not.
fn starts_with_data(text: &str) -> bool {
    let word = text.split(|c: char| !c.is_ascii_alphanumeric()).find(|word| !word.is_empty()).unwrap_or_default();
    word.contains(|c: char| c.is_ascii_lowercase()) && word.chars().skip(1).any(|c| c.is_ascii_uppercase())
}
