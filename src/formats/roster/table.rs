//! A roster as rows and columns. Lines that were typed make a table of two columns: the name and the agent.

use super::cells::{self, Row};
use super::headings::Heading;
use super::line::{self, is_agent_like, is_separator, read_agent};
use crate::error::{Result, bad_input, quoted};
use crate::text::{self, Limit};

/// Of delimiters that do equally well, the last is taken: a comma is the likeliest to be there by chance.
const DELIMITERS: [char; 4] = [',', '|', ';', '\t'];
pub const MAX_ENTRANTS: usize = 64;
/// Room for every entrant, with remarks of several lines.
const MAX_LINES: usize = 16 * MAX_ENTRANTS;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table {
    /// Empty if it has none.
    pub headings: Vec<String>,
    /// Those beneath the headings. What stands above the headings is a title.
    pub rows: Vec<Row>,
    /// It was typed as a list, so there is no doubt about its columns.
    pub is_list: bool,
}

impl Table {
    /// `known_headings` are those that the user has named. It fails only if the text is too long.
    pub fn read(text: &str, known_headings: &[&str]) -> Result<Self> {
        Limit::FILE.check(text.len() as u64)?;
        let text = text::tidy(text);
        let lines: Vec<(usize, &str)> = cells::lines_that_count(&text).take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(bad_input!(
                "it has over {MAX_LINES} lines, and a roster may have at most {MAX_ENTRANTS} entrants"
            ));
        }
        let splits = DELIMITERS.into_iter().map(|delimiter| cells::split(&lines, delimiter));
        let mut rows = splits.max_by_key(|rows| fit(rows)).unwrap_or_default();
        let agent_column = commonest_agent_column(&rows);
        let list = Self::list(&lines);

        if let Some(index) = heading_row(&rows, agent_column, known_headings)
            && (agent_column.is_some() || list.rows.iter().all(|row| row.agent_column().is_none()))
        {
            let headings = rows[index].cells.clone();
            rows.drain(..=index);
            // Files that were joined repeat their headings.
            rows.retain(|row| row.cells != headings);
            return Ok(Self { headings, rows, is_list: false });
        }
        let with_agent = list.rows.iter().filter(|row| row.agent_column().is_some()).count();
        let beyond_a_list = rows.iter().filter(|row| row.agent_column() == agent_column && is_beyond_a_list(row));
        if 2 * beyond_a_list.count() > with_agent {
            return Ok(Self { headings: Vec::new(), rows, is_list: false });
        }
        Ok(list)
    }

    fn list(lines: &[(usize, &str)]) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for &(number, text) in lines {
            let text = text.trim();
            let mut words = text.split(is_separator).filter(|word| !word.is_empty()).map(Heading::of);
            let is_heading =
                words.clone().all(|word| word != Heading::Other) && words.any(|word| word == Heading::Agent);
            let (name, agent) = line::split(text);
            if is_heading && !is_agent_like(&agent) && rows.iter().all(|row| row.agent_column().is_none()) {
                rows.clear();
                continue;
            }
            let cells = if line::is_name_alone(text, &agent) {
                vec![text.to_owned(), String::new()]
            } else {
                vec![name, agent]
            };
            rows.push(Row { line: number, cells, may_have_decimal_comma: false });
        }
        Self { headings: Vec::new(), rows, is_list: true }
    }

    pub fn width(&self) -> usize {
        let used = |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let widest = self.rows.iter().map(|row| used(&row.cells)).fold(used(&self.headings), usize::max);
        if self.is_list { 2 } else { widest }
    }

    /// A column as messages name it: by its number from 1, and its heading if it has one.
    pub fn label(&self, column: usize) -> String {
        match self.headings.get(column).filter(|heading| !heading.is_empty()) {
            Some(heading) => format!("column {} ({})", column + 1, quoted(heading)),
            None => format!("column {}", column + 1),
        }
    }

    /// Whether the digits after a row's agent are more likely its decimals than a column of their own.
    pub(super) fn has_decimal_comma(&self, row: &Row) -> bool {
        let sure_rows = self.rows.iter().filter(|row| !row.may_have_decimal_comma && row.agent_column().is_some());
        let width = sure_rows.map(|row| row.cells.len()).fold(self.headings.len(), usize::max);
        row.may_have_decimal_comma && row.cells.len() > width
    }
}

/// How well a delimiter has split the lines: how many rows have an agent in a cell of its own, how many have something
/// like one, and how many were split at all.
fn fit(rows: &[Row]) -> [usize; 3] {
    let split_rows = || rows.iter().filter(|row| row.cells.len() > 1);
    let is_agent = |cell: &String| is_agent_like(cell) && read_agent(cell).is_ok();
    [
        split_rows().filter(|row| row.cells.iter().any(is_agent)).count(),
        split_rows().filter(|row| row.agent_column().is_some()).count(),
        split_rows().count(),
    ]
}

fn commonest_agent_column(rows: &[Row]) -> Option<usize> {
    let columns: Vec<usize> = rows.iter().filter(|row| row.cells.len() > 1).filter_map(Row::agent_column).collect();
    columns.iter().copied().max_by_key(|&column| columns.iter().filter(|&&other| other == column).count())
}

/// The row above the first agent that looks most like headings. A pupil whose agent is mistyped must not pass for
/// them, so it takes a word that headings use.
fn heading_row(rows: &[Row], agent_column: Option<usize>, known_headings: &[&str]) -> Option<usize> {
    let mut best = None;
    let mut most_signs = 0;
    for (index, row) in rows.iter().enumerate().take_while(|(_, row)| row.agent_column().is_none()) {
        let is_known = |cell: &String| known_headings.iter().any(|known| known.to_lowercase() == cell.to_lowercase());
        let names_agents = match agent_column {
            Some(column) => Heading::of(row.cell(column)) == Heading::Agent,
            None => row.cells.iter().any(|cell| Heading::of(cell) == Heading::Agent),
        };
        // `Student 1` is a pupil.
        let names_people = |cell: &String| Heading::of(cell).is_a_persons() && !cell.contains(char::is_numeric);
        let signs = [names_agents, row.cells.iter().any(names_people), row.cells.iter().any(is_known)];
        let signs = signs.into_iter().filter(|&sign| sign).count();
        if signs > most_signs && row.cells.iter().filter(|cell| !cell.is_empty()).count() > 1 {
            (best, most_signs) = (Some(index), signs);
        }
    }
    best
}

/// Whether a row has an agent, and is more than a name followed by that agent.
fn is_beyond_a_list(row: &Row) -> bool {
    let Some(agent) = row.agent_column() else { return false };
    agent > 1 || row.cells[agent + 1..].iter().any(|cell| !cell.is_empty())
}
