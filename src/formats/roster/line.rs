//! One line of a roster as people type it: a name, almost any separator, and an agent or a link.

use crate::agents::{AgentSpec, DESIGNS};
use crate::error::{Result, bad_input};
use crate::formats::link::Link;

pub(super) const MAX_NAME_LENGTH: usize = 80;
/// The name of a seat that holds the agent which its link's reader is to improve on.
pub const TO_BEAT: &str = "To beat";
/// Any of these, or a space, may stand between a name and its agent.
const SEPARATORS: [char; 5] = ['\t', ',', ';', ':', '='];

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// The name and the agent as written. Both may hold every separator, so the agent is found by how it starts.
pub(super) fn split(line: &str) -> (String, String) {
    let start = agent_start(line);
    let name = line[..start].trim_end_matches(is_separator);
    // As in `Ada - linear`.
    let name = name.strip_suffix(" -").unwrap_or(name);
    let written = line[start..].trim_matches(|c| is_separator(c) && c != '=');
    (unquote(name), unquote(written))
}

/// Whether a line is mere words, none of which is an agent. `written` is what [`split`] took for one.
pub(super) fn is_name_alone(line: &str, written: &str) -> bool {
    !line.contains(SEPARATORS) && !starts_like_agent(written) && read_agent(written).is_err()
}

fn agent_start(line: &str) -> usize {
    // A name in quotes holds no agent, whatever it looks like.
    let skipped = if line.starts_with('"') { quoted_length(line) } else { 0 };
    let after_separators = line[skipped..].match_indices(is_separator).map(|(at, sign)| skipped + at + sign.len());
    let later = after_separators.take(MAX_NAME_LENGTH).find(|&start| starts_like_agent(&line[start..]));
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

/// Whether a cell seems meant as an agent or a link to one, though it may be mistyped.
pub(super) fn is_agent_like(cell: &str) -> bool {
    // A link may have lost its `https://`.
    starts_like_agent(cell) || cell.split_once("#/").is_some_and(|(site, _)| !site.contains(is_separator))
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

pub(super) fn read_agent(written: &str) -> Result<AgentSpec> {
    if written.is_empty() {
        return Err(bad_input!("there is no agent"));
    }
    let Some(start) = written.find("#/") else {
        let is_link = written.starts_with("http://") || written.starts_with("https://");
        return if is_link {
            Err(bad_input!("the link is cut short: it has no part from `#` on"))
        } else {
            written.parse()
        };
    };
    let link = Link::parse(written[start..].trim_end_matches('>'))?;
    let mut agents = Vec::new();
    for spec in link.all("seat").chain(link.all("agent")) {
        let agent: AgentSpec = spec.parse()?;
        if !agents.contains(&agent) {
            agents.push(agent);
        }
    }
    // In a challenge or an assignment, all seats but the first are rivals.
    if link.get("challenge").is_some() || agents.iter().any(|agent| agent.name() == Some(TO_BEAT)) {
        agents.truncate(1);
    }
    match <[AgentSpec; 1]>::try_from(agents) {
        Ok([agent]) => Ok(agent),
        Err(agents) => Err(bad_input!("the link has {} agents; Share has a link to each one alone", agents.len())),
    }
}
