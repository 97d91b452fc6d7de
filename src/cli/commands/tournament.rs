//! `stacklab match`: every agent against every other.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use crate::cli::files::Destination;
use crate::cli::machine::Machine;
use crate::cli::options::GameArgs;
use crate::cli::output::{Format, Output};
use crate::cli::{files, players, terminal};
use crate::engine::{Contest, Rules};
use crate::error::{Error, Result, bad_input};
use crate::formats::replay;
use crate::formats::roster::{BadLine, ColumnChoice, Roster, Table};
use crate::lab::Player;
use crate::lab::challenge::{Assignment, HandIn, Marking};
use crate::lab::defaults::Request;
use crate::lab::tournament::{BoutChoice, Tournament};
use crate::text::{self, Limit};

/// Hold a round-robin tournament, or mark a class
#[derive(Args)]
#[command(
    after_help = "Examples:\n  stacklab match --contest battle --agent pagerank --agent linear:preset=versus\n  stacklab match --contest dig --dig 10 --agent linear --agent heuristic\n  stacklab match --contest race --roster class.txt --csv\n  stacklab match --assignment '#/arena?challenge=greed' --roster class.txt --csv"
)]
pub(crate) struct MatchArgs {
    /// Who plays; give two or more
    #[arg(long, value_name = "AGENT", required_unless_present = "roster")]
    agent: Vec<String>,
    /// What the standings call each --agent, in the same order
    #[arg(long, value_name = "NAME", requires = "agent")]
    name: Vec<String>,
    /// A list or a spreadsheet of up to 64 entrants, each with a name and an agent or a link. Any --agent joins them
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The roster's column of names, by heading or by number from 1; `1,2` joins two [default: the evident one]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    name_column: Vec<String>,
    /// The roster's column of agents or links, by heading or by number from 1 [default: the evident one]
    #[arg(long, value_name = "COLUMN", requires = "roster")]
    agent_column: Vec<String>,
    /// Mark each agent at the assignment of this link, on 200 games whose seed follows from all the agents
    #[arg(long, value_name = "LINK", conflicts_with_all = ["contest", "replay"])]
    assignment: Option<String>,
    /// Save a bout as a replay; `-` prints it in place of the result
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Which bout to save: `lost` for the first that the first --agent loses, or its place in the JSON's `games`, from 0
    /// [default: the first that a bot forfeits, or else the very first]
    #[arg(long, value_name = "lost|N", requires = "replay")]
    bout: Option<String>,
    #[arg(long, value_name = "NAME", help = contest_help())]
    contest: Option<String>,
    #[command(flatten)]
    game: GameArgs,
}

fn contest_help() -> String {
    let mut contests = Vec::new();
    for contest in Contest::with_a_winner() {
        contests.push(format!("{contest} ({})", contest.info().default_pieces));
    }
    format!(
        "The contest, which sets the default of --max-pieces: {} [default: battle; dig with --dig]",
        contests.join(", ")
    )
}

pub(super) fn run(machine: &Machine, args: MatchArgs) -> Result<Option<Output>> {
    let chosen: Option<Contest> = args.contest.as_deref().map(str::parse).transpose()?;
    let request = args.game.request(Rules::GUIDELINE)?;
    if args.name.len() > args.agent.len() {
        return Err(bad_input!("each --name goes with an --agent, and there are more names than agents"));
    }
    let roster = args.roster.as_ref().map(|path| read_roster(path, &args, machine.format)).transpose()?;
    let players = players::parse_all(&args.agent)?;
    if let Some(link) = &args.assignment {
        let hand_ins = hand_ins(roster.as_ref(), players, &args.name);
        let mut output = mark(machine, Assignment::parse(link)?, hand_ins, &request)?;
        if let Some(roster) = &roster {
            describe_roster(roster, &mut output);
        }
        return Ok(Some(output));
    }

    let has_rows_to_dig = request.rules.is_some_and(|rules| rules.dig > 0);
    let contest = chosen.unwrap_or(if has_rows_to_dig { Contest::Dig } else { Contest::Battle });
    let setup = request.settle_contest(contest, 20);
    let mut job = match &roster {
        Some(roster) => Tournament::of_roster(contest, setup, roster, players)?,
        None => Tournament::new(contest, setup, &players)?,
    };
    if !args.name.is_empty() {
        let entrants = roster.iter().flat_map(|roster| &roster.entrants);
        let names: Vec<String> = entrants.map(|entrant| entrant.name.clone()).chain(args.name).collect();
        job = job.named(&names);
    }
    let destination = args.replay.as_deref().map(Destination::new).transpose()?;
    if destination.is_some() {
        let first_agent = roster.as_ref().filter(|_| !args.agent.is_empty()).map_or(0, |roster| roster.entrants.len());
        job.keep_replay(match args.bout.as_deref() {
            None => BoutChoice::Forfeited,
            Some(word) if word.eq_ignore_ascii_case("lost") => BoutChoice::LostBy(first_agent),
            Some(number) => BoutChoice::Nth(text::whole("--bout, unless it is `lost`,", number, 0..=u64::MAX)?),
        })?;
    }

    let mut output = machine.run(&mut job)?;
    if let Some(roster) = &roster {
        describe_roster(roster, &mut output);
    }
    let (Some(destination), Some((game, bout))) = (destination, job.replay()) else { return Ok(Some(output)) };
    if args.bout.is_some() && !job.has_found_bout() {
        terminal::note("the first agent lost no bout, so the very first is saved");
    }
    output
        .findings
        .push(format!("The replay is of game {game}. To watch it, open the file in the page, under Replays."));
    output.json["replay_game"] = game.into();
    destination.save((replay::write_match(&bout) + "\n").as_bytes(), output)
}

/// A roster's pupils, and then each --agent under its --name, in the place of any pupil of that name.
fn hand_ins(roster: Option<&Roster>, players: Vec<Player>, names: &[String]) -> Vec<HandIn> {
    let mut hand_ins = roster.map(HandIn::all_of).unwrap_or_default();
    for (index, player) in players.into_iter().enumerate() {
        let name = names.get(index).cloned().unwrap_or_else(|| player.label());
        hand_ins.retain(|hand_in| names.get(index) != Some(&hand_in.name));
        hand_ins.push(HandIn { name, player: Ok(player) });
    }
    hand_ins
}

fn mark(machine: &Machine, assignment: Assignment, hand_ins: Vec<HandIn>, request: &Request) -> Result<Output> {
    let Request { rules: None, max_pieces: None, first_game: 0, games, seed, .. } = *request else {
        return Err(bad_input!("an assignment has its own rules and length, so give it only --games and --seed"));
    };
    if !request.sequences.is_empty() {
        return Err(bad_input!("an assignment is marked on seeded games, so it takes no --sequence"));
    }
    machine.run(&mut Marking::new(assignment, hand_ins, games.unwrap_or(Marking::DEFAULT_GAMES), seed)?)
}

fn read_roster(path: &Path, args: &MatchArgs, format: Format) -> Result<Roster> {
    let choice = ColumnChoice { name: &args.name_column.join(","), agent: &args.agent_column.join(",") };
    let with_flags = |error: Error| bad_input!("{error}; choose the columns with --name-column and --agent-column");
    let roster = files::read_as(path, Limit::FILE, |bytes| {
        let table = Table::read(&text::decode(bytes)?, &choice.headings())?;
        Roster::of(&table, &table.columns(choice).map_err(with_flags)?)
    })?;
    if let Some(taken) = roster.columns_taken.as_ref().filter(|_| format == Format::Csv) {
        terminal::note(taken);
    }
    // Said before the games, so that the roster can be mended without waiting for them. If too few are left to play, the
    // error names the first.
    for line in roster.bad_lines.iter().filter(|_| roster.entrants.len() + args.agent.len() >= 2) {
        terminal::note(format_args!("{}: left out {line}", path.display()));
    }
    Ok(roster)
}

fn describe_roster(roster: &Roster, output: &mut Output) {
    output.findings.extend(roster.columns_taken.clone());
    let line_json = |line: &BadLine| json!({ "line": line.number, "name": line.name, "cause": line.cause.to_string() });
    output.json["bad_lines"] = roster.bad_lines.iter().map(line_json).collect();
    output.json["columns"] = roster.columns_taken.clone().into();
}
