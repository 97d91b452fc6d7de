//! `stacklab bot`: one of our agents as a bot for another host.

use std::io::Write;

use super::messages::{FromBot, FromHost, Situation, lines};
use crate::agents::Agent;
use crate::engine::{Move, Rules, View};
use crate::error::{Result, bad_input};
use crate::lab::{Host, Player};

/// The most moves in a suggestion. The others are for a host whose rules refuse the first.
const SUGGESTED: usize = 8;

pub(crate) fn serve(host: &dyn Host, player: &Player) -> Result<()> {
    // A host that has gone closes our input too, which ends the loop.
    let say = |message: FromBot| writeln!(std::io::stdout(), "{}", serde_json::json!(message)).unwrap_or_default();
    let name = format!("Stacklab {}", player.spec()?);
    say(FromBot::Info {
        name,
        version: env!("CARGO_PKG_VERSION").to_owned(),
        author: "The Stacklab authors".to_owned(),
        features: Vec::new(),
    });
    let mut agent = player.frozen().build(host)?;
    let mut situation: Option<Situation> = None;
    for (number, line) in (1..).zip(lines(std::io::stdin().lock())) {
        let place = format!("message {number}");
        match (serde_json::from_str(&line).map_err(|error| bad_input!("{place}: {error:.200}"))?, &mut situation) {
            (FromHost::Rules { .. }, _) => say(FromBot::Ready),
            (FromHost::Start(start), _) => situation = Some(start),
            (FromHost::Stop, _) => situation = None,
            (FromHost::Quit, _) => break,
            (FromHost::NewPiece { piece }, Some(situation)) => situation.queue.push(piece),
            (FromHost::Play { mv }, Some(situation)) => situation.play(mv).map_err(|error| error.at(place))?,
            (FromHost::Suggest, Some(situation)) => {
                say(FromBot::Suggestion {
                    moves: suggest(&mut *agent, situation).iter().map(|mv| serde_json::json!(mv)).collect(),
                });
            }
            _ => {}
        }
    }
    Ok(())
}

fn suggest(agent: &mut dyn Agent, situation: &Situation) -> Vec<Move> {
    let Some((&current, preview)) = situation.queue.split_first() else { return Vec::new() };
    let view = View {
        rules: &Rules::GUIDELINE,
        board: &situation.board,
        current,
        held: situation.hold,
        can_hold: true,
        preview: &preview[..preview.len().min(Rules::MAX_PREVIEW)],
        chain: situation.chain(),
        pending: 0,
        lines: 0,
        pieces: 0,
        agent_seed: 0,
    };
    let ranked = agent.explain(&view).candidates;
    // For a host without hold, the best move of the current piece is always among them.
    let without_hold = ranked.iter().skip(SUGGESTED).find(|candidate| candidate.mv.placement.piece == current);
    ranked.iter().take(SUGGESTED).chain(without_hold).map(|candidate| candidate.mv).collect()
}
