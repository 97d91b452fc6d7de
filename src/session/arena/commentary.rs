//! Who leads and why, in words. Every claim is computed from the standings.

use strum::VariantArray;

use super::standings::{Standing, Standings};
use crate::engine::Contest;
use crate::session::stage::PointSource;
use crate::session::wording::{count, counted, listed};

/// A line must earn this many times as much before that is given as the reason for a lead.
const CLEARLY_MORE: f64 = 1.15;

/// `PageRank leads`, `You win`, or `A tie between A and B`.
pub fn headline(standings: &Standings) -> String {
    let leaders: Vec<&str> = standings.leaders().iter().map(|standing| standing.badge.name.as_str()).collect();
    let has_ended = standings.is_final;
    if let [alone] = &standings.seats[..] {
        return if has_ended { "The game is over".to_owned() } else { format!("{} plays alone", alone.badge.name) };
    }
    let Some(leader) = standings.sole_leader() else {
        return match (has_ended, leaders.len() == standings.seats.len()) {
            (true, _) => format!("A tie between {}", listed(&leaders)),
            (false, true) => "Level so far".to_owned(),
            (false, false) => format!("{} are level", listed(&leaders)),
        };
    };
    let name = &leader.badge.name;
    match (has_ended, standings.contest.info().has_winner) {
        (false, _) => format!("{name} lead{}", s_for(leader)),
        (true, true) => format!("{name} win{}", s_for(leader)),
        (true, false) => format!("{name} got furthest"),
    }
}

/// The rest of the sentence that the headline begins.
pub fn reason(standings: &Standings) -> String {
    let ranked = standings.ranked();
    let [first, second, ..] = ranked[..] else {
        return ranked.first().map_or(String::new(), |alone| format!("{}.", output(standings.contest, alone)));
    };
    if standings.pieces() == 0 {
        return "every board gets the same pieces in the same order.".to_owned();
    }
    if standings.contest == Contest::Dig {
        return dig_lead(first, second);
    }
    let is_won_by_lasting = matches!(standings.contest, Contest::Survival | Contest::Battle);
    if second.is_out() && (first.pieces > second.pieces || is_won_by_lasting && !first.is_out()) {
        return format!("{} topped out after {}.", object(second), counted(second.pieces, "piece"));
    }
    match standings.contest {
        _ if standings.went_to_tie_break => tie_break(standings, first, second),
        Contest::Race if first.place < second.place => race_lead(first, second),
        Contest::Race => format!("each has {}.", counted(first.score, "point")),
        Contest::Open if first.place < second.place => more_lines(first, second),
        Contest::Open if first.is_out() || second.is_out() => {
            format!("each has cleared {}.", counted(first.lines, "line"))
        }
        _ if first.is_out() => format!("the last of them topped out after {}.", counted(first.pieces, "piece")),
        Contest::Battle if first.place < second.place => garbage_sent(first, second),
        _ if first.place < second.place && first.tally > second.tally => {
            let unit = standings.contest.info().unit;
            format!(
                "{} {} {unit}, against {} for {}.",
                has(first),
                count(first.tally),
                count(second.tally),
                object(second)
            )
        }
        _ => safest(standings),
    }
}

fn dig_lead(first: &Standing, second: &Standing) -> String {
    let (pieces, rival) = (counted(first.pieces, "piece"), object(second));
    let cleared = format!("{} cleared the garbage in {pieces}", pronoun(first));
    let rivals_rows = counted(second.rows_left, "row");
    match (first.has_cleared(), second.has_cleared()) {
        (true, true) if first.place == second.place => format!("each cleared the garbage in {pieces}."),
        (true, true) => format!("{cleared}, against {} for {rival}.", count(second.pieces)),
        (true, false) if second.is_out() => format!("{cleared}; {rival} topped out with {rivals_rows} left."),
        (true, false) => format!("{cleared}, with {rivals_rows} left for {rival}."),
        _ if first.place == second.place => format!("each has {rivals_rows} left."),
        _ => {
            let own = counted(first.rows_left, "row");
            format!("{} {own} left, against {} for {rival}.", has(first), count(second.rows_left))
        }
    }
}

/// Names the largest part of the gap: the leader's extra lines, or what it made of as many lines as its rival's.
fn race_lead(first: &Standing, second: &Standing) -> String {
    let extra_lines = first.lines as f64 - second.lines as f64;
    let earned_by_line = points_a_line(if second.lines > 0 { second } else { first });
    if extra_lines * earned_by_line >= (first.score - second.score) as f64 / 2.0 {
        return more_lines(first, second);
    }
    if first.lines > 0 && second.lines > 0 && points_a_line(first) >= CLEARLY_MORE * points_a_line(second) {
        let [own, others] = [first, second].map(|standing| count(points_a_line(standing).round() as u64));
        let who = pronoun(first);
        let comparison = format!("a line earns {who} {own} points, against {others} for {}", object(second));
        return match strength(first, second) {
            Some((verb, rest)) => format!("{comparison}, because {who} {verb}{} {rest}.", s_for(first)),
            None => format!("{comparison}."),
        };
    }
    let gain =
        |source: &&PointSource| first.counts.points.from(**source) as i64 - second.counts.points.from(**source) as i64;
    let source = *PointSource::VARIANTS.iter().max_by_key(gain).unwrap_or(&PointSource::Drops);
    let [own, others] = [first, second].map(|standing| count(standing.counts.points.from(source)));
    let name = match source {
        PointSource::FourLines => "four-line clears",
        PointSource::SmallClears => "small clears",
        PointSource::Spins => "T-spins",
        PointSource::BackToBack => "big clears in a row",
        PointSource::Combos => "bonuses for several clears in a row",
        PointSource::PerfectClears => "perfect clears",
        PointSource::Drops => "long drops",
    };
    format!("{name} have earned {} {own} points, against {others} for {}.", pronoun(first), object(second))
}

/// What a cleared line has earned, leaving out the points for dropping pieces.
fn points_a_line(standing: &Standing) -> f64 {
    (standing.score - standing.counts.points.from(PointSource::Drops)) as f64 / standing.lines.max(1) as f64
}

/// The kind of play by which a leader's lines earn most over its rival's, as a verb and the rest of the phrase.
fn strength(first: &Standing, second: &Standing) -> Option<(&'static str, &'static str)> {
    let kinds = [
        (PointSource::FourLines, ("clear", "four at a time")),
        (PointSource::Spins, ("spin", "T pieces into gaps")),
        (PointSource::Combos, ("get", "bonuses for several clears in a row")),
        (PointSource::PerfectClears, ("clear", "the whole board")),
    ];
    let a_line = |standing: &Standing, source| standing.counts.points.from(source) as f64 / standing.lines as f64;
    let gain = |source| a_line(first, source) - a_line(second, source);
    let (source, words) = kinds.into_iter().max_by(|a, b| gain(a.0).total_cmp(&gain(b.0)))?;
    let gap = points_a_line(first) - points_a_line(second);
    (gain(source) >= gap / 2.0).then_some(words)
}

fn more_lines(first: &Standing, second: &Standing) -> String {
    let (own, others) = (counted(first.lines, "line"), count(second.lines));
    format!("{} cleared {own}, against {others} for {}.", has(first), object(second))
}

fn garbage_sent(first: &Standing, second: &Standing) -> String {
    let (own, others) = (counted(first.attack, "row"), count(second.attack));
    format!("{} sent {own} of garbage, against {others} for {}.", has(first), object(second))
}

fn tie_break(standings: &Standings, first: &Standing, second: &Standing) -> String {
    format!(
        "more than one was standing after {}, so the garbage sent decides, {} to {}.",
        counted(standings.limit, "piece"),
        counted(first.attack, "row"),
        count(second.attack)
    )
}

/// While places are level, the height of the stacks says who is in danger.
fn safest(standings: &Standings) -> String {
    let mut standing: Vec<&Standing> = standings.seats.iter().filter(|seat| !seat.is_out()).collect();
    standing.sort_by_key(|seat| seat.height);
    match standing[..] {
        _ if standings.is_final => format!("they lasted all {}.", counted(standings.pieces(), "piece")),
        [lowest, .., highest] if lowest.height < highest.height => format!(
            "the lowest stack is {}, at {}; the highest is {}, at {}.",
            possessive(lowest),
            counted(lowest.height.into(), "row"),
            possessive(highest),
            highest.height
        ),
        _ => "their stacks are equally high.".to_owned(),
    }
}

fn output(contest: Contest, standing: &Standing) -> String {
    if contest == Contest::Dig {
        return format!(
            "{} of garbage cleared with {}",
            counted(standing.tally, "row"),
            counted(standing.pieces, "piece")
        );
    }
    let (points, lines) = (counted(standing.score, "point"), counted(standing.lines, "line"));
    format!("{points} and {lines} from {}", counted(standing.pieces, "piece"))
}

fn object(standing: &Standing) -> &str {
    if standing.badge.is_visitor { "you" } else { &standing.badge.name }
}

fn possessive(standing: &Standing) -> String {
    if standing.badge.is_visitor { "yours".to_owned() } else { format!("{}'s", standing.badge.name) }
}

fn pronoun(standing: &Standing) -> &'static str {
    if standing.badge.is_visitor { "you" } else { "it" }
}

fn has(standing: &Standing) -> &'static str {
    if standing.badge.is_visitor { "you have" } else { "it has" }
}

/// The ending of a verb whose subject is this seat.
fn s_for(standing: &Standing) -> &'static str {
    if standing.badge.is_visitor { "" } else { "s" }
}
