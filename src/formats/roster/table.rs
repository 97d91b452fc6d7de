//! A roster as a spreadsheet saves it: its headings say which columns hold the name and the agent.

use crate::error::{Result, bad_input};

const NAME_HEADINGS: [&str; 5] = ["name", "student", "entrant", "player", "team"];
const AGENT_HEADINGS: [&str; 4] = ["agent", "spec", "link", "url"];

pub(super) struct Columns {
    delimiter: u8,
    name: Option<usize>,
    agent: usize,
    count: usize,
}

pub(super) struct Row {
    /// The line on which it starts, where the first line after the headings is 1.
    pub line: usize,
    pub name: String,
    pub agent: Result<String>,
}

impl Columns {
    /// `None` if the line is not a row of headings.
    pub fn from_headings(line: &str) -> Option<Self> {
        let delimiter = ['\t', ';', '|', ','].into_iter().find(|&sign| line.contains(sign)).unwrap_or(',');
        let headings: Vec<String> =
            line.split(delimiter).map(|heading| heading.trim().trim_matches('"').to_lowercase()).collect();
        let find = |known: &[&str]| headings.iter().position(|heading| known.contains(&heading.as_str()));
        let agent = find(&AGENT_HEADINGS)?;
        // The column of names may be called anything if it is the only other one.
        let name = find(&NAME_HEADINGS).or((headings.len() == 2).then(|| 1 - agent));
        Some(Self { delimiter: delimiter as u8, name, agent, count: headings.len() })
    }

    /// The rows beneath the headings that are not empty.
    pub fn rows<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Row> + 'a {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(self.delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
        // Reading text with any number of fields in a row cannot fail.
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        let is_empty =
            |record: &csv::StringRecord| record.iter().all(|field| field.trim_matches(['-', ':']).is_empty());
        records.filter(move |record| !is_empty(record) && !record[0].starts_with("# ")).map(|record| {
            // A record's position is that of any blank lines before it.
            let (line, byte) = record.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
            Row {
                line: line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count(),
                name: self.name.and_then(|column| record.get(column)).unwrap_or_default().to_owned(),
                agent: self.agent_in(&record),
            }
        })
    }

    /// An agent that was typed without quotes has been split at its commas.
    fn agent_in(&self, record: &csv::StringRecord) -> Result<String> {
        let fields: Vec<&str> = record.iter().skip(self.agent).collect();
        let is_setting = |field: &str| field.split_once('=').is_some_and(|(key, _)| !key.trim().contains([' ', '/']));
        if self.agent + 1 == self.count {
            Ok(fields.join(",").trim_end_matches(',').trim_matches('"').to_owned())
        } else if self.delimiter == b',' && fields.get(1).is_some_and(|next| is_setting(next)) {
            Err(bad_input!("the agent seems to go on in the next column; put it in double quotes"))
        } else {
            Ok(fields.first().copied().unwrap_or_default().to_owned())
        }
    }
}
