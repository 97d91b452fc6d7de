//! `stacklab bot`: one of our agents as a bot for another host.

use clap::Args;
use serde_json::json;

use crate::agents::{Agent, roles};
use crate::cli::machine::Machine;
use crate::cli::{players, terminal};
use crate::engine::{Aim, DigRows, Move, Rules, View};
use crate::error::Result;
use crate::formats::bot::{FromBot, FromHost, Situation, lines};

/// The most moves in a suggestion. The others are for a host whose rules refuse the first.
const SUGGESTED: usize = 8;

/// Offer an agent to another program by the Tetris Bot Protocol
#[derive(Args)]
#[command(after_help = "Example:\n  stacklab run --agent 'tbp:command=stacklab bot --agent linear' --max-pieces 100")]
pub(crate) struct BotArgs {
    /// Who plays
    #[arg(long, value_name = "AGENT", default_value_t = roles::opponent().to_string())]
    agent: String,
}

pub(super) fn run(machine: &Machine, args: BotArgs) -> Result<()> {
    let player = players::parse(&args.agent)?;
    say(&FromBot::Info {
        name: format!("Stacklab {}", player.spec()?),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        author: "The Stacklab authors".to_owned(),
        features: Vec::new(),
    })?;
    let mut agent = player.frozen().build(machine)?;
    let mut game: Option<Situation> = None;
    for (number, line) in (1..).zip(lines(std::io::stdin().lock())) {
        let place = format!("message {number}");
        match (FromHost::parse(&line).map_err(|error| error.at(&place))?, &mut game) {
            (FromHost::Rules { .. }, _) => say(&FromBot::Ready)?,
            (FromHost::Start(start), _) => game = Some(*start),
            (FromHost::Stop, _) => game = None,
            (FromHost::Quit, _) => break,
            (FromHost::NewPiece { piece }, Some(game)) => game.queue.push(piece),
            (FromHost::Play { mv }, Some(game)) => game.play(mv).map_err(|error| error.at(&place))?,
            (FromHost::Suggest { .. }, Some(game)) => {
                let moves = suggest(&mut *agent, game).iter().map(|mv| json!(mv)).collect();
                say(&FromBot::Suggestion { moves })?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn say(message: &FromBot) -> Result<()> {
    terminal::print(message.to_line().as_bytes())
}

fn suggest(agent: &mut dyn Agent, game: &Situation) -> Vec<Move> {
    let (current, preview, held) = match (game.queue.split_first(), game.hold) {
        (Some((&current, preview)), held) => (current, preview, held),
        (None, Some(held)) => (held, &[][..], None),
        (None, None) => return Vec::new(),
    };
    let view = View {
        rules: &Rules::GUIDELINE,
        board: &game.field.board(),
        current,
        held,
        can_hold: true,
        preview: &preview[..preview.len().min(Rules::MAX_PREVIEW)],
        // The count of pieces is not known here, so neither is the place in the bag.
        scripted: true,
        chain: game.chain(),
        pending: 0,
        dig: DigRows::default(),
        aim: Aim::Battle,
        lines: 0,
        pieces: 0,
        agent_seed: 0,
    };
    let ranked = agent.explain(&view).candidates;
    // For a host without hold, the best move of the current piece is always among them.
    let without_hold = ranked.iter().skip(SUGGESTED).find(|candidate| candidate.mv.placement.piece == current);
    ranked.iter().take(SUGGESTED).chain(without_hold).map(|candidate| candidate.mv).collect()
}
