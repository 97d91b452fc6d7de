//! What a teacher sets a class: a challenge, or a contest with an agent to improve on. It is written as an arena's link.

use super::rung::{Challenge, Conditions, Target};
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::roster::TO_BEAT;

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub(super) link: Link,
    pub(super) conditions: Conditions,
    pub(super) rivals: Vec<AgentSpec>,
    pub(super) target: Target,
    challenge: Option<&'static Challenge>,
}

impl Assignment {
    /// Reads a whole address, or the part from its `#`.
    pub fn parse(address: &str) -> Result<Self> {
        let link = address.find("#/").map(|start| Link::parse(&address[start..])).transpose()?;
        let link = link.filter(|link| link.view == "arena");
        let read = || Self::from_link(link.ok_or_else(|| bad_input!("it must be a link to the arena, from Share"))?);
        read().map_err(|error| error.at("the assignment"))
    }

    fn from_link(link: Link) -> Result<Self> {
        if let Some(id) = link.get("challenge") {
            let challenge = Challenge::find(id)?;
            let to_beat: Option<AgentSpec> = link.get("beat").map(str::parse).transpose()?;
            let (rivals, target) = challenge.rivals_and_target(to_beat.as_ref());
            return Ok(Self { link, conditions: challenge.conditions, rivals, target, challenge: Some(challenge) });
        }
        let seats: Vec<AgentSpec> = link.all("seat").map(str::parse).collect::<Result<_>>()?;
        let start = seats.iter().find(|seat| seat.name() == Some(TO_BEAT)).or(seats.first());
        let start = start.ok_or_else(|| bad_input!("it names no challenge, and no agent to start from"))?;
        let conditions = Conditions::in_link(&link)?;
        let target = if conditions.contest.info().sends_garbage { Target::Wins(50.0) } else { Target::BeatRival };
        Ok(Self { link, conditions, rivals: vec![start.with_name(None)], target, challenge: None })
    }

    /// What must be done to pass, in a sentence.
    pub fn goal(&self) -> String {
        match self.challenge {
            Some(challenge) if self.link.get("beat").is_none() => challenge.goal.to_owned(),
            _ => format!("{}: beat {}.", self.conditions.contest.info().title, self.rivals[0].label()),
        }
    }

    /// Refuses an agent that may not enter, and says why.
    pub(super) fn admit(&self, spec: &AgentSpec) -> Result<()> {
        if let Some(challenge) = self.challenge {
            return challenge.admit(spec);
        }
        let design = self.rivals[0].design;
        if spec.is(design) || spec.source().is_some() {
            return Ok(());
        }
        Err(bad_input!("this assignment is for `{}` or a formula, not for `{}`", design.name, spec.design.name))
    }
}
