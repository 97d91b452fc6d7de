//! Piece sequences: the letters I J L O S T Z, or the digits 0 to 6 for them.

use crate::engine::Piece;
use crate::error::{Error, Result, bad_input, quoted};
use crate::text;

const SEPARATORS: &str = ",;|-[]\"'";
/// Signs that only solution-finder's patterns have, as in `*p7` or `[^T]!`.
const PATTERN_SIGNS: &str = "*^!";

/// A run of characters between separators.
#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    line: &'a str,
    line_number: usize,
    /// Where it starts in its line, in bytes.
    start: usize,
}

impl Word<'_> {
    /// An error about `part`, which is `offset` bytes into this word.
    fn fault(&self, offset: usize, part: &str, cause: &str) -> Error {
        let column = 1 + self.line[..self.start + offset].chars().count();
        bad_input!("line {}, column {column}: {} {cause}", self.line_number, quoted(part))
    }

    fn before(&self) -> &str {
        &self.line[..self.start]
    }

    fn is_digits(&self) -> bool {
        self.text.starts_with(|c: char| c.is_ascii_digit())
    }

    fn is_capitalized(&self) -> bool {
        let mut letters = self.text.chars();
        self.text.len() > 2 && letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase)
    }
}

/// The lines with their numbers, and without comments or Markdown's code fences.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_fence =
        |line: &str| matches!(line.trim().to_ascii_lowercase().as_str(), "```" | "```text" | "```txt" | "```csv");
    (1..).zip(text.lines().map(without_comment)).filter(move |(_, line)| !is_fence(line))
}

/// `#N/A` from a spreadsheet and the quiz `#Q=[](T)` stand for pieces, so they are not passed over as comments.
fn without_comment(line: &str) -> &str {
    let Some((pieces, comment)) = line.split_once('#') else { return line };
    let first_word = comment.split(' ').next().unwrap_or_default();
    let is_code = first_word.contains(['!', '?', '/', '=']) && first_word.starts_with(|c: char| c.is_ascii_uppercase());
    if is_code && !first_word.contains(char::is_lowercase) { line } else { pieces }
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    lines(text).flat_map(|(line_number, line)| {
        let is_separator = |c: char| c.is_whitespace() || SEPARATORS.contains(c);
        let mut next_start = 0;
        line.split_inclusive(is_separator).filter_map(move |with_separator| {
            let word =
                Word { text: with_separator.trim_end_matches(is_separator), line, line_number, start: next_start };
            next_start += with_separator.len();
            (!word.text.is_empty()).then_some(word)
        })
    })
}

/// Reads a sequence, which may be empty.
pub fn parse(text: &str) -> Result<Vec<Piece>> {
    let text = text::tidy(text);
    refuse_title(&text)?;
    refuse_pattern(&text)?;
    let pieces = read_pieces(&text)?;
    refuse_other_numbers(&text)?;
    Ok(pieces)
}

fn read_pieces(text: &str) -> Result<Vec<Piece>> {
    let uses_digits = words(text).next().is_some_and(|word| word.is_digits());
    let mut pieces = Vec::new();
    for word in words(text) {
        for (offset, sign) in word.text.char_indices() {
            let fault = |cause| word.fault(offset, &sign.to_string(), cause);
            let by_digit = sign.to_digit(7).map(|digit| Piece::ALL[digit as usize]);
            let Some(piece) = by_digit.or(Piece::from_letter(sign)) else {
                return Err(fault("is not a piece; use I J L O S T Z, or 0 to 6"));
            };
            if by_digit.is_some() != uses_digits {
                return Err(fault("mixes letters with digits, so `O` and `0` could be confused"));
            }
            pieces.push(piece);
        }
    }
    Ok(pieces)
}

/// Some words, such as `List` and `Slots`, are made of the pieces' letters.
fn refuse_title(text: &str) -> Result<()> {
    let mut words = words(text);
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return Ok(()) };
    let is_alone = second.line_number > first.line_number;
    let is_out_of_style =
        first.is_capitalized() && !second.is_capitalized() || !first.is_digits() && second.is_digits();
    let is_a_word = first.text.chars().all(char::is_alphabetic);
    if is_alone && is_a_word && (is_out_of_style || first.text.eq_ignore_ascii_case("list")) {
        return Err(first.fault(0, first.text, "looks like a title; remove it, or put `#` before it"));
    }
    Ok(())
}

/// In solution-finder `T,[SZ],I` is three pieces, of which the second is S or Z. Brackets around a list are fine.
fn refuse_pattern(text: &str) -> Result<()> {
    const CAUSE: &str = "is part of a pattern, which stands for many sequences; write out one of them";
    let is_a_list = lines(text).map(|(_, line)| line.trim()).find(|line| !line.is_empty());
    let is_a_list = is_a_list.is_some_and(|first_line| first_line.starts_with('['));
    let mut previous: Option<Word<'_>> = None;
    for word in words(text) {
        if word.text.contains(|c| PATTERN_SIGNS.contains(c)) && !word.text.starts_with('#') {
            return Err(word.fault(0, word.text, CAUSE));
        }
        let same_line = previous.filter(|previous| previous.line_number == word.line_number);
        let gap = &word.before()[same_line.map_or(0, |previous| previous.start + previous.text.len())..];
        let opens_group = gap.trim_end().ends_with('[');
        let is_a_choice = opens_group && (!is_a_list || !word.is_digits() && word.text.len() > 1);
        let follows_group = gap.contains(']') && !gap.contains('[');
        if is_a_choice || follows_group {
            return Err(word.fault(0, word.text, CAUSE));
        }
        previous = Some(word);
    }
    Ok(())
}

/// `10 11 12` and `3 -1 2` are three numbers each, whatever pieces their digits are. Longer runs of digits, as in
/// `0123456 6543210`, are bags or wrapped lines.
fn refuse_other_numbers(text: &str) -> Result<()> {
    let mut first_long = None;
    let mut count = 0;
    let mut single_digits = 0;
    let mut has_run = false;
    for word in words(text).take_while(Word::is_digits) {
        if word.before().strip_suffix('-').is_some_and(|rest| !rest.ends_with(|c: char| c.is_ascii_digit() || c == '-'))
        {
            return Err(word.fault(0, &format!("-{}", word.text), "is negative; the pieces are 0 to 6"));
        }
        count += 1;
        if word.text.len() == 1 {
            single_digits += 1;
        } else {
            first_long.get_or_insert(word);
        }
        has_run |= word.text.len() > 3 || word.text.len() == 3 && word.text.starts_with('0');
    }
    match first_long {
        Some(word) if count > 1 && (!has_run || 2 * single_digits > count) => {
            Err(word.fault(0, word.text, "could be one number or several pieces; separate all the digits, or none"))
        }
        _ => Ok(()),
    }
}

/// Reads a file that must hold at least one piece.
pub fn read(bytes: &[u8]) -> Result<Vec<Piece>> {
    let pieces = parse(&text::decode(bytes)?)?;
    if pieces.is_empty() {
        return Err(bad_input!("the sequence has no pieces"));
    }
    Ok(pieces)
}

pub fn write(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::testing::{refusal, retyped};

    #[test]
    fn the_usual_forms_are_read_however_they_were_saved() {
        let forms = [
            "0123\n456",
            "012 345 6",
            "0-1-2 - 3, 4\n- 5\n- 6",
            "[0, 1, 2, 3, 4, 5, 6]",
            "IJLO\nSTZ",
            "i, j, l; o | s-t\tz",
            "[\"I\",\"J\",\"L\",\"O\",\"S\",\"T\",\"Z\"]",
            "[\n [I, J, L],\n [\"OSTZ\"]\n]",
            "# List 1, with 7 pieces\nIJLO # so far\nSTZ #end",
            "```text\nIJLOSTZ\n```",
        ];
        for form in forms {
            for bytes in retyped(form) {
                assert_eq!(read(&bytes), Ok(Piece::ALL.to_vec()), "{form}");
            }
        }
    }

    #[test]
    fn what_could_be_other_pieces_is_refused_with_its_place_and_cause() {
        let cases = [
            ("T,[SZ],I", "line 1, column 4: `SZ` is part of a pattern"),
            ("T,[S,Z],I", "line 1, column 4: `S` is part of a pattern"),
            ("[IJLOSTZ]", "line 1, column 2: `IJLOSTZ` is part of a pattern"),
            ("[I]OT", "line 1, column 4: `OT` is part of a pattern"),
            ("T,*p4", "line 1, column 3: `*p4` is part of a pattern"),
            ("10 11 12", "line 1, column 1: `10` could be one number"),
            ("1\n2\n10", "line 3, column 1: `10` could be one number"),
            ("1, 2, 1000, 3", "line 1, column 7: `1000` could be one number"),
            ("3 -1 2", "line 1, column 4: `-1` is negative"),
            ("List\nIJLOSTZ", "line 1, column 1: `List` looks like a title"),
            ("LIST\nI J L", "line 1, column 1: `LIST` looks like a title"),
            ("\nSlots\nijl", "line 2, column 1: `Slots` looks like a title"),
            ("LOTS\n0123", "line 1, column 1: `LOTS` looks like a title"),
            ("012\n37", "line 2, column 2: `7` is not a piece"),
            ("3\n#VALUE!\n1", "line 2, column 1: `#` is not a piece"),
            ("IJ0", "line 1, column 3: `0` mixes"),
            ("# nothing", "the sequence has no pieces"),
        ];
        for (text, cause) in cases {
            let message = refusal(read(text.as_bytes()));
            assert!(message.starts_with(cause), "{text:?}: {message}");
        }
    }
}
