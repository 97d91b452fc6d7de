//! A roster: the entrants of a tournament, one a line, each a name and then an agent or a link to one.
//!
//! ```text
//! Ada: heuristic:v=5
//! "Hopper, Grace", https://example.org/#/arena?v=1&seat=linear:preset=dt10
//! ```

use std::fmt;

use super::link::Link;
use super::text::{self, Limit};
use crate::agents::{AgentSpec, DESIGNS};
use crate::error::{Error, Result, bad_input, quoted};

pub(crate) const MOST_ENTRANTS: usize = 64;
const LONGEST_NAME: usize = 80;
/// Any of these, or a space, may stand between a name and its agent.
const SEPARATORS: [char; 5] = ['\t', ',', ';', ':', '='];

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    pub entrants: Vec<Entrant>,
    /// The lines that could not be used. They do not keep the others from playing.
    pub bad_lines: Vec<BadLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrant {
    /// As it was written. An entrant with no name has its agent's.
    pub name: String,
    pub agent: AgentSpec,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BadLine {
    /// From 1.
    pub number: usize,
    /// Whose line it seems to be. It may be empty.
    pub name: String,
    pub cause: Error,
}

impl fmt::Display for BadLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.number)?;
        if !self.name.is_empty() {
            write!(f, " ({})", quoted(&self.name))?;
        }
        write!(f, ": {}", self.cause)
    }
}

/// Fails only if the roster as a whole is too long.
pub(crate) fn parse(text: &str) -> Result<Roster> {
    Limit::FILE.check(text.len() as u64)?;
    let mut roster = Roster::default();
    for (number, line) in (1..).zip(text::tidy(text).lines().map(str::trim)) {
        let is_comment = line.starts_with('#') && !line[1..].starts_with(|c: char| c == '/' || c.is_ascii_digit());
        // A spreadsheet saves an empty row as its separators.
        if is_comment || line.chars().all(is_separator) {
            continue;
        }
        let (name, written) = split(line);
        if roster == Roster::default() && is_heading(&written) {
            continue;
        }
        match roster.read_entrant(&name, &written) {
            Ok(entrant) => roster.entrants.push(entrant),
            Err(cause) => {
                roster.bad_lines.push(BadLine { number, name: name.chars().take(LONGEST_NAME).collect(), cause });
            }
        }
        if roster.entrants.len() > MOST_ENTRANTS {
            return Err(bad_input!("line {number}: a roster may have at most {MOST_ENTRANTS} entrants"));
        }
        if roster.bad_lines.len() > MOST_ENTRANTS {
            return Err(bad_input!("over {MOST_ENTRANTS} lines are wrong; the first is {}", roster.bad_lines[0]));
        }
    }
    Ok(roster)
}

impl Roster {
    fn read_entrant(&self, name: &str, written: &str) -> Result<Entrant> {
        let agent = read_agent(written)?;
        if name.chars().count() > LONGEST_NAME {
            return Err(bad_input!("a name may have at most {LONGEST_NAME} characters"));
        }
        let mut name = name.replace(char::is_control, " ").trim().to_owned();
        if name.is_empty() {
            name = agent.to_string();
        }
        if self.entrants.iter().any(|entrant| entrant.name == name) {
            return Err(bad_input!("an earlier line has the same name"));
        }
        Ok(Entrant { name, agent })
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

fn is_heading(second_column: &str) -> bool {
    ["agent", "spec", "link", "url"].iter().any(|heading| second_column.eq_ignore_ascii_case(heading))
}

/// The name and the agent as written. Both may hold every separator, so the agent is found by how it starts.
fn split(line: &str) -> (String, String) {
    let start = agent_start(line);
    let name = line[..start].trim_end_matches(is_separator);
    // As in `Ada - linear`.
    let name = name.strip_suffix(" -").unwrap_or(name);
    let written = line[start..].trim_matches(|c| is_separator(c) && c != '=');
    (unquote(name), unquote(written))
}

fn agent_start(line: &str) -> usize {
    // A name in quotes holds no agent, whatever it looks like.
    let skipped = if line.starts_with('"') { quoted_length(line) } else { 0 };
    let after_separators = line[skipped..].match_indices(is_separator).map(|(at, sign)| skipped + at + sign.len());
    let later = after_separators.take(LONGEST_NAME).find(|&start| starts_like_agent(&line[start..]));
    // `Linear: heuristic` is an entrant called Linear, but in `tbp:command=bot linear` nothing is a name.
    let is_all_agent = starts_like_agent(line)
        && (later.is_none_or(|start| line[..start].contains('=')) || read_agent(&unquote(line)).is_ok());
    if is_all_agent {
        return 0;
    }
    // If there is no agent to be found, the likeliest split gives the most useful message.
    let after_first = |separators: &[char]| line[skipped..].find(separators).map(|at| skipped + at + 1);
    later.or_else(|| after_first(&SEPARATORS)).or_else(|| after_first(&[' '])).unwrap_or(0)
}

fn starts_like_agent(text: &str) -> bool {
    let text = text.trim_start_matches(['"', '<']);
    let word = text.split([':', '"', ',', ';', '\t']).next().unwrap_or_default().trim_end();
    let is_name = DESIGNS.iter().map(|design| design.name).chain(["tbp"]).any(|name| word.eq_ignore_ascii_case(name));
    let is_shorthand = text[word.len()..].starts_with(':') && word.parse::<AgentSpec>().is_ok();
    is_name || is_shorthand || ["http://", "https://", "#/"].iter().any(|start| text.starts_with(start))
}

/// The length of the field in double quotes that `line` starts with. Within it, a quote is written twice.
fn quoted_length(line: &str) -> usize {
    let mut is_open = false;
    for (at, sign) in line.char_indices() {
        if sign == '"' {
            is_open = !is_open;
        } else if !is_open {
            return at;
        }
    }
    line.len()
}

fn unquote(field: &str) -> String {
    let field = field.trim();
    match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(inside) => inside.replace("\"\"", "\""),
        None => field.to_owned(),
    }
}

fn read_agent(written: &str) -> Result<AgentSpec> {
    if written.is_empty() {
        return Err(bad_input!("there is no agent after the name"));
    }
    let Some(start) = written.find("#/") else { return written.parse() };
    let link = Link::parse(written[start..].trim_end_matches('>'))?;
    let mut agents = Vec::new();
    for spec in link.all("seat").chain(link.all("agent")) {
        let agent: AgentSpec = spec.parse()?;
        if !agents.contains(&agent) {
            agents.push(agent);
        }
    }
    match <[AgentSpec; 1]>::try_from(agents) {
        Ok([agent]) => Ok(agent),
        Err(agents) => Err(bad_input!("the link has {} agents; share one alone", agents.len())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::testing::{refusal, resaved};

    /// Each entrant as `name | agent`.
    fn entrants(roster: &Roster) -> Vec<String> {
        roster.entrants.iter().map(|entrant| format!("{} | {}", entrant.name, entrant.agent)).collect()
    }

    #[test]
    fn a_line_is_read_as_people_and_spreadsheets_write_it() {
        let cases = [
            ("Ada: heuristic:h=5,v=2", "Ada | heuristic:h=5,v=2"),
            ("Ada = heuristic:h=5,v=2", "Ada | heuristic:h=5,v=2"),
            ("Ada Lovelace\theuristic:h=5,v=2\t", "Ada Lovelace | heuristic:h=5,v=2"),
            ("Ada,heuristic:h=5,v=2,,", "Ada | heuristic:h=5,v=2"),
            ("Zoë;h5:c10:v2", "Zoë | heuristic:h=5,v=2"),
            ("#1 Ada - Linear", "#1 Ada | linear"),
            ("\"Lovelace, \"\"linear\"\"\",\"heuristic:h=5,v=2\"", "Lovelace, \"linear\" | heuristic:h=5,v=2"),
            ("Linear: heuristic", "Linear | heuristic"),
            ("Linear Larry linear", "Linear Larry | linear"),
            ("=1+1, substate", "=1+1 | substate"),
            ("linear:preset=dt10", "linear:preset=dt10 | linear:preset=dt10"),
            ("heuristic:h5:c10:v2", "heuristic:h=5,v=2 | heuristic:h=5,v=2"),
            ("Ada https://example.org/x/#/arena?v=1&seed=3&seat=heuristic%3Av=2", "Ada | heuristic:v=2"),
            ("Ada: <https://example.org/#/play?agent=linear:preset=dt10>", "Ada | linear:preset=dt10"),
            ("#/arena?seat=substate&seat=substate", "substate | substate"),
        ];
        for (line, expected) in cases {
            assert_eq!(entrants(&parse(line).unwrap()), [expected], "{line}");
        }
    }

    #[test]
    fn headings_comments_and_empty_rows_are_passed_over_however_it_was_saved() {
        for bytes in resaved("# Class 7\nname,agent\n1,linear\n,\n2,heuristic:v=5\n") {
            let roster = parse(&text::decode(&bytes).unwrap()).unwrap();
            assert_eq!(entrants(&roster), ["1 | linear", "2 | heuristic:v=5"]);
            assert_eq!(roster.bad_lines, []);
        }
    }

    #[test]
    fn a_bad_line_is_named_and_the_rest_are_kept() {
        let cases = [
            ("Bo: heurstic:v=5", "(`Bo`): unknown agent `heurstic`; did you mean `heuristic`?"),
            ("Bo: heuristic:v=lots", "(`Bo`): `v`: `lots` is not a finite number"),
            ("Bo:", "(`Bo`): there is no agent"),
            ("Ada: substate", "(`Ada`): an earlier line has the same name"),
            ("Bo: tbp:command=stacklab bot --agent linear", "(`Bo`): `tbp:`"),
            ("tbp:command=stacklab bot --agent linear", "only on the command line"),
            ("Bo: substate:brain=t.brain", "only on the command line"),
            ("Bo: #/arena?seat=linear&seat=substate", "(`Bo`): the link has 2 agents"),
            (&format!("{}: linear", "o".repeat(81)), "at most 80 characters"),
        ];
        for (line, cause) in cases {
            let roster = parse(&format!("Ada: linear\n\n{line}\nCy: heuristic")).unwrap();
            assert_eq!(entrants(&roster), ["Ada | linear", "Cy | heuristic"], "{line}");
            let message = roster.bad_lines[0].to_string();
            assert!(message.starts_with("line 3") && message.contains(cause), "{line}: {message}");
        }
    }

    #[test]
    fn a_roster_has_at_most_64_entrants() {
        let roster = |count| parse(&(0..count).map(|number| format!("{number}: linear\n")).collect::<String>());
        assert_eq!(roster(64).unwrap().entrants.len(), 64);
        assert!(refusal(roster(65)).contains("at most 64 entrants"));
        assert!(refusal(parse(&"prose\n".repeat(65))).contains("the first is line 1"));
    }
}
