//! Numbers and lists as the page words them.

use crate::agents::AgentSpec;
use crate::text::grouped;

/// `12,345`.
pub fn count(value: u64) -> String {
    grouped(value as f64, 0)
}

/// `1 game` or `2 games`.
pub fn counted(value: u64, noun: &str) -> String {
    format!("{} {noun}{}", count(value), if value == 1 { "" } else { "s" })
}

/// A number in a few characters: `12.5k`.
pub fn compact(value: f64) -> String {
    const UNITS: [(f64, &str); 4] = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    let (unit, suffix) = UNITS.into_iter().find(|(unit, _)| value.abs() >= *unit).unwrap_or((1.0, ""));
    // A sweep's ticks may be thousandths.
    let decimals = if value.abs() < 0.1 { 6 } else { 2 };
    format!("{}{suffix}", grouped(value / unit, decimals).trim_end_matches('0').trim_end_matches('.'))
}

/// `A`, `A and B`, or `A, B and C`.
pub fn listed(names: &[&str]) -> String {
    match names {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// The start of a text, short enough for a title.
pub fn shortened(text: &str) -> String {
    const MAX_CHARACTERS: usize = 100;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Messages and help put names between backticks, as a terminal would. The page puts them in quotation marks.
pub fn with_quotes(text: &str) -> String {
    let mut text = text.to_owned();
    while text.matches('`').nth(1).is_some() {
        text = text.replacen('`', "“", 1).replacen('`', "”", 1);
    }
    text
}

/// `1st`, `2nd` and so on, for the places of a match.
pub fn ordinal(place: usize) -> String {
    let suffix = match place {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{place}{suffix}")
}

/// Minutes and seconds, cut off after so many decimals: `1:07.3`.
pub fn clock(seconds: f64, decimals: u32) -> String {
    let ticks_a_second = 10_u64.pow(decimals);
    // The allowance keeps a rounding error from costing a whole tick.
    let ticks = (seconds * ticks_a_second as f64 + 1e-6) as u64;
    let whole = ticks / ticks_a_second;
    let minutes_and_seconds = format!("{}:{:02}", whole / 60, whole % 60);
    if decimals == 0 {
        return minutes_and_seconds;
    }
    format!("{minutes_and_seconds}.{:0width$}", ticks % ticks_a_second, width = decimals as usize)
}

/// A number with a true minus sign.
pub fn decimal(value: impl Into<f64>, decimals: usize) -> String {
    grouped(value.into(), decimals).replace('-', "−")
}

/// With a plus sign too.
pub fn signed(value: impl Into<f64>, decimals: usize) -> String {
    let value = value.into();
    format!("{}{}", if value > 0.0 { "+" } else { "" }, decimal(value, decimals))
}

/// What a link that holds this agent cannot bring along.
pub fn left_out_of_spec(spec: &AgentSpec) -> Option<&'static str> {
    spec.own_network().map(|_| "It names your network, but does not carry it. Send its file too: Mine exports that.")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_lists_and_times_read_as_people_write_them() {
        assert_eq!([counted(1, "game"), counted(1200, "game")], ["1 game", "1,200 games"]);
        assert_eq!([listed(&["A", "B"]), listed(&["A", "B", "C"])], ["A and B", "A, B and C"]);
        assert_eq!([clock(67.39, 1), clock(59.999, 2), clock(120.0, 0)], ["1:07.3", "0:59.99", "2:00"]);
        assert_eq!([compact(0.0), compact(100.0), compact(12_500.0)], ["0", "100", "12.5k"]);
    }

    #[test]
    fn backticks_become_quotation_marks_in_pairs() {
        assert_eq!(with_quotes("`a`, `b` or `"), "“a”, “b” or `");
    }
}
