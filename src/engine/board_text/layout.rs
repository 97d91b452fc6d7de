//! Finds a board's rows among the lines of a text, and takes away what is only layout: fences, comments, borders,
//! walls, separators and indentation. A line that could be read in two ways is refused.

use crate::engine::{Piece, WIDTH};
use crate::error::{ParseError, quoted};

/// The signs that only ever stand for an empty cell. Where a board has them, its spaces are suspect.
const DOTS: [char; 2] = ['.', '_'];
/// Asks for the emoji form of the sign before it, and shows nothing itself.
const EMOJI_SELECTOR: char = '\u{fe0f}';

/// A line of the text. Once it is a row, it has one character for each cell.
pub(super) struct TextLine {
    /// From 1.
    number: usize,
    pub text: String,
    /// Whether walls or separators show where its cells are.
    is_framed: bool,
}

impl TextLine {
    pub fn fault(&self, cause: impl std::fmt::Display) -> ParseError {
        ParseError::Syntax { line: self.number, column: None, cause: cause.to_string() }
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    pub fn is_blank(&self) -> bool {
        !self.is_framed && self.text.trim().is_empty()
    }

    fn indent(&self) -> usize {
        self.text.chars().take_while(|c| c.is_whitespace()).count()
    }

    fn has_dots(&self) -> bool {
        self.text.contains(DOTS)
    }

    fn is_border(&self) -> bool {
        self.text.contains('-') && self.text.chars().all(|c| "-+| ".contains(c))
    }

    /// Whether this cannot be a title or a queue that happens to be made of the pieces' letters.
    fn is_surely_a_row(&self) -> bool {
        let cells = self.text.trim();
        self.is_framed || self.has_dots() || cells.chars().count() == WIDTH && !cells.contains(' ')
    }
}

/// The rows of a board, from the top.
pub(super) fn find_rows(text: &str) -> Result<Vec<TextLine>, ParseError> {
    let text = text.replace(EMOJI_SELECTOR, "");
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        lines.push(TextLine { number: index + 1, text: line.to_owned(), is_framed: false });
    }
    keep_inside_fence(&mut lines)?;
    // The brackets around a list of lists.
    lines.retain(|line| !matches!(line.text.trim(), "[" | "]"));
    drop_comments(&mut lines);
    drop_outer_blanks(&mut lines);
    drop_line_count(&mut lines);
    lines.pop_if(|line| line.is_border());
    if lines.first().is_some_and(TextLine::is_border) {
        lines.remove(0);
    }

    let mut has_separators = false;
    for line in &mut lines {
        has_separators |= remove_frame(line)?;
    }
    refuse_titles_and_queues(&lines)?;
    if has_separators && let Some(line) = lines.iter().find(|line| !line.is_framed && !line.is_blank()) {
        return Err(line.fault(format_args!("the other rows have {WIDTH} separated cells, and this one does not")));
    }
    remove_indentation(&mut lines)?;
    Ok(lines)
}

/// If there is a Markdown code fence, the board is what it holds.
fn keep_inside_fence(lines: &mut Vec<TextLine>) -> Result<(), ParseError> {
    let is_fence =
        |line: &TextLine| line.text.trim_start().starts_with("```") || line.text.trim_start().starts_with("~~~");
    let fences: Vec<usize> = (0..lines.len()).filter(|&index| is_fence(&lines[index])).collect();
    match fences[..] {
        [] => Ok(()),
        [open, close] => {
            let after_sign = lines[open].text.trim().trim_start_matches(['`', '~']);
            if !after_sign.chars().all(|c| c.is_ascii_lowercase()) {
                return Err(lines[open].fault("start the board on the line after the code fence"));
            }
            lines.truncate(close);
            lines.drain(..=open);
            Ok(())
        }
        [open] => Err(lines[open].fault("this code fence has no partner on a line of its own")),
        [_, _, second, ..] => Err(lines[second].fault("a second code fence starts here; give one board")),
    }
}

/// Drops lines such as `# TSS`. Where a space may be an empty cell that could be a row, so it stays.
fn drop_comments(lines: &mut Vec<TextLine>) {
    let is_comment = |line: &TextLine| {
        let Some((marks, words)) = line.text.trim().split_once(' ') else { return false };
        let has_word = words.split(' ').any(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
        marks.chars().all(|c| c == '#') && has_word && !line.has_dots() && !words.contains('#')
    };
    let shows_empty_cells = |line: &TextLine| line.has_dots() || line.text.contains(['|', '0']);
    if lines.iter().any(|line| !is_comment(line) && shows_empty_cells(line)) {
        lines.retain(|line| !is_comment(line));
    }
}

fn drop_outer_blanks(lines: &mut Vec<TextLine>) {
    while lines.pop_if(|line| line.is_blank()).is_some() {}
    let blanks = lines.iter().take_while(|line| line.is_blank()).count();
    lines.drain(..blanks);
}

/// A field file of solution-finder starts with the number of lines to clear.
fn drop_line_count(lines: &mut Vec<TextLine>) {
    if let [first, _, ..] = &lines[..]
        && first.text.trim().len() <= 2
        && first.text.trim().parse::<u8>().is_ok()
    {
        lines.remove(0);
        drop_outer_blanks(lines);
    }
}

/// Takes away a row's walls and whatever stands between its cells. Says whether anything did.
fn remove_frame(line: &mut TextLine) -> Result<bool, ParseError> {
    let trimmed = line.text.trim();
    let mut inside = line.text.as_str();
    if let Some(rest) = trimmed.strip_prefix('|') {
        inside = rest;
        line.is_framed = true;
    } else if trimmed.starts_with('[') {
        inside = trimmed.trim_matches(['[', ']', ',', ' ']);
    }
    let inside = inside.trim_end().strip_suffix('|').unwrap_or(inside);

    let Some(cells) = separated_cells(inside) else {
        line.text = inside.trim_end().to_owned();
        return Ok(false);
    };
    let count = cells.chars().count();
    if count != WIDTH {
        return Err(line.fault(format_args!("a row with separators must have {WIDTH} cells, but this has {count}")));
    }
    line.text = cells;
    line.is_framed = true;
    Ok(true)
}

/// The cells of a row such as `X,X,,,X` or `X X . . X`, or `None` if it is not written so.
fn separated_cells(row: &str) -> Option<String> {
    if let Some(separator) = [',', ';', '|', '\t'].into_iter().find(|&separator| row.contains(separator)) {
        let mut fields: Vec<&str> = row.split(separator).collect();
        if fields.len() == WIDTH + 1 {
            fields.pop_if(|last| last.trim().is_empty());
        }
        // A few tabs are only indentation, or space at the end.
        if separator != '\t' || fields.len() >= WIDTH {
            return single_signs(&fields);
        }
    }
    let words: Vec<&str> = row.split_whitespace().collect();
    // In `X X X` the spaces may be empty cells. They cannot be if the row is too wide for that, or has other blanks.
    let is_too_wide = row.trim().chars().count() > WIDTH && !row.trim().contains("  ");
    let has_other_blanks = words.len() > 2 && (row.contains(DOTS) || row.contains('0'));
    if words.len() == WIDTH || is_too_wide || has_other_blanks { single_signs(&words) } else { None }
}

/// Joins fields that each hold one sign or none.
fn single_signs(fields: &[&str]) -> Option<String> {
    let mut cells = String::new();
    for field in fields {
        match field.trim() {
            "" => cells.push(' '),
            sign if sign.chars().count() == 1 => cells.push_str(sign),
            _ => return None,
        }
    }
    Some(cells)
}

/// `LST` above a board, or `TIJ` below it, is a valid short row, and most likely not meant as one.
fn refuse_titles_and_queues(lines: &[TextLine]) -> Result<(), ParseError> {
    if lines.len() < 2 {
        return Ok(());
    }
    let last = lines.len() - 1;
    // Someone who writes out the empty cells at the end of a row does not leave another row short.
    let rows_are_written_out = lines
        .iter()
        .any(|line| line.is_surely_a_row() && (line.is_framed || line.text.ends_with(DOTS) || line.width() >= WIDTH));
    let shows_empty_cells = lines.iter().any(|line| line.is_framed || line.has_dots());
    for (outer, inner) in [(0, 1), (last, last - 1)] {
        let line = &lines[outer];
        let has_letters = line.text.chars().any(|c| c.is_alphabetic() && !"XxGg".contains(c));
        let is_only_letters = line.text.trim().chars().all(|c| c.is_alphabetic() || c == ' ');
        let stands_apart = lines[inner].is_blank() && !line.is_framed && is_only_letters && line.indent() == 0;
        let is_out_of_style = shows_empty_cells && rows_are_written_out && !line.is_surely_a_row();
        if has_letters && (stands_apart || is_out_of_style) {
            let could_be_row = line.text.chars().all(|c| c == ' ' || c == '#' || Piece::from_letter(c).is_some());
            let advice = if could_be_row { ", or write it out with dots if it is a row" } else { "" };
            let kind = if outer == 0 { "a title" } else { "a queue or a note" };
            return Err(line.fault(format_args!("{} looks like {kind}; remove it{advice}", quoted(line.text.trim()))));
        }
    }
    Ok(())
}

/// A space is an empty cell, so spaces on the left are indentation only where they cannot be cells.
fn remove_indentation(lines: &mut [TextLine]) -> Result<(), ParseError> {
    let mut rows: Vec<&mut TextLine> = lines.iter_mut().filter(|line| !line.is_framed && !line.is_blank()).collect();
    // Copying a block often loses the indentation of its first line, so rows that are whole are trimmed one by one.
    if rows.iter().all(|row| row.width() - row.indent() == WIDTH) {
        for row in rows {
            row.text = row.text.trim_start().to_owned();
        }
        return Ok(());
    }
    let indent = rows.iter().map(|row| row.indent()).min().unwrap_or(0);
    let widest = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    if indent == 0 {
        return Ok(());
    }
    if widest >= indent + WIDTH {
        for row in &mut rows {
            row.text = row.text.chars().skip(indent).collect();
        }
        return Ok(());
    }
    let could_be_cells = widest <= WIDTH && !rows.iter().any(|row| row.text.contains('\t'));
    let mixes_spaces_and_dots = rows.iter().any(|row| row.has_dots()) && rows.iter().any(|row| row.width() != WIDTH);
    if could_be_cells && !mixes_spaces_and_dots {
        return Ok(());
    }
    Err(rows[0]
        .fault("the space on the left could be indentation or empty cells; remove it, or write those cells as dots"))
}
