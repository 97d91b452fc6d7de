//! Which columns of a roster hold the names and the agents. Where that is in doubt, nothing is guessed.

use std::collections::BTreeSet;

use super::cells::Row;
use super::headings::Heading;
use super::line::{is_agent_like, read_agent};
use super::table::Table;
use crate::error::{Error, Result, bad_input, quoted};

/// The columns that a user has chosen, by heading or by number from 1, with commas between several. An empty choice is
/// left to the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct ColumnChoice<'a> {
    pub name: &'a str,
    pub agent: &'a str,
}

impl<'a> ColumnChoice<'a> {
    /// All that might be a heading in it.
    pub fn headings(self) -> Vec<&'a str> {
        let parts = [self.name, self.agent].into_iter().flat_map(|choice| choice.split(',').chain([choice]));
        parts.map(str::trim).filter(|part| !part.is_empty() && part.parse::<usize>().is_err()).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// A name is these cells, joined by spaces.
    pub name: Vec<usize>,
    /// An agent is in any of these cells. Those that are filled agree.
    pub agent: Vec<usize>,
}

impl Table {
    pub fn columns(&self, choice: ColumnChoice<'_>) -> Result<Columns> {
        let agent = self.agent_columns(choice.agent)?;
        Ok(Columns { name: self.name_columns(choice.name, &agent)?, agent })
    }

    pub fn agent_columns(&self, choice: &str) -> Result<Vec<usize>> {
        let columns = match choice.trim() {
            "" if self.is_list => vec![1],
            "" => self.evident_agent_columns()?,
            choice => self.chosen_columns(choice)?,
        };
        for row in &self.rows {
            let mut filled = columns.iter().filter(|&&column| !row.cell(column).is_empty());
            let Some(&first) = filled.next() else { continue };
            let agent = |column: usize| read_agent(row.cell(column)).ok().map(|agent| agent.with_name(None));
            if let Some(&other) = filled.find(|&&other| agent(other) != agent(first)) {
                let [first, other] = [first, other].map(|column| self.label(column));
                return Err(bad_input!("line {}: {first} and {other} disagree about the agent", row.line));
            }
        }
        Ok(columns)
    }

    pub fn name_columns(&self, choice: &str, agent: &[usize]) -> Result<Vec<usize>> {
        match choice.trim() {
            "" if self.is_list => Ok(vec![0]),
            "" => self.evident_name_columns(agent),
            choice => self.chosen_columns(choice),
        }
    }

    /// Such as "column 1 (`First name`) and column 2 (`Last name`)".
    pub(super) fn labels(&self, columns: &[usize], conjunction: &str) -> String {
        let labels: Vec<String> = columns.iter().map(|&column| self.label(column)).collect();
        labels.join(&format!(" {conjunction} "))
    }

    fn chosen_columns(&self, choice: &str) -> Result<Vec<usize>> {
        let find = |written: &str| match written.trim().parse::<usize>() {
            Ok(number) => (1..=self.width()).contains(&number).then(|| number - 1),
            Err(_) => self.headings.iter().position(|heading| heading.to_lowercase() == written.trim().to_lowercase()),
        };
        // A heading may have a comma of its own.
        if let Some(column) = find(choice) {
            return Ok(vec![column]);
        }
        let unknown = |written: &str| {
            let all: Vec<usize> = (0..self.width()).collect();
            bad_input!("there is no column {}, only {}", quoted(written.trim()), self.labels(&all, "and"))
        };
        choice.split(',').map(|written| find(written).ok_or_else(|| unknown(written))).collect()
    }

    fn heading(&self, column: usize) -> Heading {
        self.headings.get(column).map_or(Heading::Other, |heading| Heading::of(heading))
    }

    /// The cells of a column that are not empty.
    fn filled(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        2 * self.filled(column).filter(|cell| test(cell)).count() > self.filled(column).count()
    }

    /// Those that hold agents. If no agent can be read, the likeliest column gives the most useful messages.
    fn evident_agent_columns(&self) -> Result<Vec<usize>> {
        let is_agent = |cell: &str| is_agent_like(cell) && read_agent(cell).is_ok();
        let count = |column: usize| self.filled(column).filter(|cell| is_agent(cell)).count();
        // A pupil may be called Linear.
        let candidates = || (0..self.width()).filter(|&column| !self.heading(column).is_a_persons());
        let most = candidates().map(count).max().unwrap_or(0);
        let is_headed = |column: usize| self.heading(column) == Heading::Agent;
        let is_beyond_headings = |column: usize| !self.headings.is_empty() && column >= self.headings.len();
        let holds_agents = |&column: &usize| match count(column) {
            0 => is_headed(column) && self.filled(column).any(|cell| cell.contains("#/")),
            count => is_headed(column) || 2 * count > most && !is_beyond_headings(column),
        };
        let columns: Vec<usize> = candidates().filter(holds_agents).collect();
        if !columns.is_empty() {
            return Ok(columns);
        }
        let likeliest = candidates().find(|&column| is_headed(column)).or(self.rows.iter().find_map(Row::agent_column));
        likeliest.map(|column| vec![column]).ok_or_else(|| bad_input!("no column holds an agent or a link to one"))
    }

    fn evident_name_columns(&self, agent: &[usize]) -> Result<Vec<usize>> {
        let others = || (0..self.width()).filter(|column| !agent.contains(column) && self.filled(*column).count() > 0);
        // Standings are shown to the whole class, so addresses are never taken for names unless they are chosen.
        let (addresses, others): (Vec<usize>, Vec<usize>) =
            others().partition(|&column| self.is_mostly(column, is_address));
        if let Some(columns) = self.headed_name_columns(&others)? {
            return Ok(columns);
        }
        let wordy: Vec<usize> = others.iter().copied().filter(|&column| self.is_mostly(column, is_words)).collect();
        let before_agent: Vec<usize> =
            wordy.iter().copied().filter(|&column| agent.first().is_some_and(|&agent| column < agent)).collect();
        match (&wordy[..], &before_agent[..]) {
            ([], _) if others.len() == 1 && addresses.is_empty() => Ok(others),
            ([], _) if others.is_empty() && addresses.is_empty() => Ok(Vec::new()),
            (&[only], _) if self.width() == 2 || self.is_all_different(only) => Ok(vec![only]),
            ([] | [_], _) => Err(bad_input!("no column seems to hold names")),
            // A name, an agent and then remarks, as in a list.
            (_, &[first]) if self.headings.is_empty() && self.is_all_different(first) => Ok(vec![first]),
            _ => Err(self.doubt_about_names(&wordy)),
        }
    }

    /// Those among `columns` that the headings call names, if any.
    fn headed_name_columns(&self, columns: &[usize]) -> Result<Option<Vec<usize>>> {
        let headed = |heading: Heading| -> Vec<usize> {
            columns.iter().copied().filter(|&column| self.heading(column) == heading).collect()
        };
        let mut names = headed(Heading::Name);
        // Beside `Name`, a column `Student` may hold numbers, and a column `Player` nicknames.
        if let Some(&plain) = names.iter().find(|&&column| self.headings[column].eq_ignore_ascii_case("name")) {
            names = vec![plain];
        } else if names.iter().any(|&column| self.is_mostly(column, is_words)) {
            names.retain(|&column| self.is_mostly(column, is_words));
        }
        let (first, last) = (headed(Heading::FirstName), headed(Heading::LastName));
        let columns = match (&first[..], &names[..], &last[..]) {
            (&[first], _, &[last]) | ([], &[first], &[last]) | (&[first], &[last], []) => vec![first, last],
            (&[only], [], []) | ([], &[only], []) | ([], [], &[only]) => vec![only],
            ([], [], []) => return Ok(self.team_column(columns)),
            _ => return Err(self.doubt_about_names(&[first, names, last].concat())),
        };
        Ok(Some(columns))
    }

    /// Teams are the entrants if each has one row.
    fn team_column(&self, columns: &[usize]) -> Option<Vec<usize>> {
        let team = columns.iter().copied().find(|&column| self.heading(column) == Heading::Team)?;
        self.is_all_different(team).then(|| vec![team])
    }

    fn is_all_different(&self, column: usize) -> bool {
        self.filled(column).collect::<BTreeSet<_>>().len() == self.filled(column).count()
    }

    fn doubt_about_names(&self, columns: &[usize]) -> Error {
        bad_input!("the names could be in {}", self.labels(columns, "or"))
    }
}

pub fn is_address(cell: &str) -> bool {
    cell.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
}

/// Whether it could be a name, and is no number, time or link.
fn is_words(cell: &str) -> bool {
    let is_time_or_link = cell.contains(':') && (cell.contains(char::is_numeric) || cell.contains("://"));
    cell.contains(char::is_alphabetic) && !is_time_or_link
}
