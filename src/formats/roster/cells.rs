//! The lines of a roster, split into cells as a spreadsheet saves them or as people type them.

use super::line::{is_agent_like, is_separator};

/// A cell in quotes may go on for so many lines.
const MAX_LINES_A_ROW: usize = 50;
const MAX_COLUMNS: usize = 256;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: usize,
    pub cells: Vec<String>,
    /// An agent ends in a digit, and only a comma parts it from a cell of digits, as in `heuristic:v=2,5`.
    pub(super) may_have_decimal_comma: bool,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The last column that looks like an agent. An earlier one may be a pupil called Linear.
    pub(super) fn agent_column(&self) -> Option<usize> {
        self.cells.iter().rposition(|cell| is_agent_like(cell))
    }
}

/// The lines that are neither blank, nor a comment, nor a table's or a code block's border. Each has its number.
pub(super) fn lines_that_count(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines()).filter(|(_, line)| {
        let line = line.trim();
        // A link, a name such as `#1` and a column that is headed `#` start with the same sign as a comment.
        let is_content = |c: char| c.is_ascii_digit() || "/,;\t".contains(c);
        let is_comment = line.strip_prefix('#').is_some_and(|rest| !rest.starts_with(is_content));
        let is_empty = line.chars().all(|c| is_separator(c) || "|-".contains(c));
        !is_comment && !is_empty && !line.starts_with("```")
    })
}

/// The rows that are not empty.
pub(super) fn split(lines: &[(usize, &str)], delimiter: char) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut rest = lines;
    while let Some(&(line, first)) = rest.first() {
        // A quote that is never closed is a stray one, and must not swallow the rows after it.
        let (count, cells) = quoted_row(rest, delimiter).unwrap_or_else(|| (1, unquoted_row(first, delimiter)));
        let cells = if delimiter == ',' { rejoin_agents(cells) } else { cells };
        let is_doubtful = |pair: &[String]| {
            is_agent_like(&pair[0])
                && pair[0].ends_with(|c: char| c.is_ascii_digit())
                && pair[1].parse::<u64>().is_ok()
                && first.contains(&pair.join(","))
        };
        let may_have_decimal_comma = cells.windows(2).any(is_doubtful);
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells, may_have_decimal_comma });
        }
        rest = &rest[count..];
    }
    rows
}

/// The first row by the rules of CSV, and how many lines it takes. There is none if its quotes are stray ones.
fn quoted_row(lines: &[(usize, &str)], delimiter: char) -> Option<(usize, Vec<String>)> {
    let mut quotes = 0;
    let closes = |(_, line): &(usize, &str)| {
        quotes += line.matches('"').count();
        quotes % 2 == 0
    };
    let count = 1 + lines.iter().take(MAX_LINES_A_ROW).position(closes)?;
    let own_lines: Vec<&str> = lines[..count].iter().map(|&(_, line)| without_border(line, delimiter)).collect();
    let has_agent = |line: &&&str| unquoted_row(line, delimiter).iter().any(|cell| is_agent_like(cell));
    if count > 1 && own_lines.iter().filter(has_agent).count() > 1 {
        return None;
    }
    let text = own_lines.join("\n");
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter as u8).has_headers(false).from_reader(text.as_bytes());
    let mut records = reader.records();
    let record = records.next()?.ok()?;
    let cells = record.iter().take(MAX_COLUMNS).map(|cell| cell.trim().to_owned()).collect();
    records.next().is_none().then_some((count, cells))
}

fn unquoted_row(line: &str, delimiter: char) -> Vec<String> {
    let cells = without_border(line, delimiter).split(delimiter).take(MAX_COLUMNS);
    cells.map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}

/// A table in Markdown has a bar before its first column and after its last.
fn without_border(line: &str, delimiter: char) -> &str {
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    inside.filter(|_| delimiter == '|').unwrap_or(line)
}

/// An agent that was typed without quotes has been split at the commas between its settings.
fn rejoin_agents(cells: Vec<String>) -> Vec<String> {
    let is_setting = |cell: &str| {
        !is_agent_like(cell) && cell.split_once('=').is_some_and(|(key, _)| !key.trim().contains([' ', '/']))
    };
    let mut joined: Vec<String> = Vec::new();
    for cell in cells {
        match joined.last_mut() {
            Some(agent) if (is_agent_like(agent) || agent.contains("#/")) && is_setting(&cell) => {
                agent.push(',');
                agent.push_str(&cell);
            }
            _ => joined.push(cell),
        }
    }
    joined
}
