//! The ladder of challenges in the arena: the one on show, its judging, and the visitor's passes.

use serde::{Deserialize, Serialize};

use super::state::{Arena, Judging};
use crate::agents::AgentSpec;
use crate::error::{Result, bad_input};
use crate::formats::link::Link;
use crate::formats::roster::TO_BEAT;
use crate::lab::challenge::{Attempt, CHALLENGES, Challenge, Status};
use crate::session::context::{Context, Route};
use crate::session::setups::{ArenaSetup, ChallengeSetup};
use crate::session::storage::{Kind, Label, Storage, Value};
use crate::session::workers::Runner;

/// A challenge that the visitor has passed. Its tag is the challenge's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub challenge: String,
    /// The judgement in words.
    pub sentence: String,
    /// The link that checks it, with the agent and the seed.
    pub link: String,
}

impl Value for Pass {
    fn label(&self) -> Label {
        let title = Challenge::find(&self.challenge).map_or(&*self.challenge, |challenge| challenge.title);
        Label {
            kind: Kind::Pass,
            title: format!("Passed: {title}"),
            detail: self.sentence.clone(),
            tag: self.challenge.clone(),
        }
    }
}

pub fn has_passed(challenge: &Challenge, storage: &Storage) -> bool {
    !storage.tagged(Kind::Pass, challenge.id).is_empty()
}

/// The agent of the visitor's latest pass.
pub(super) fn passing_agent(challenge: &Challenge, storage: &Storage) -> Option<AgentSpec> {
    let pass: Pass = storage.tagged(Kind::Pass, challenge.id).first()?.read().ok()?;
    let link = Link::parse_kept(&pass.link).ok()?;
    let link = ChallengeSetup::link_from_lab(&link).unwrap_or(link);
    ArenaSetup::from_link(&link).ok()?.seats.into_iter().next()
}

/// The first challenge after this one that has not been passed, going round to the start of the ladder.
pub fn next_challenge(after: Option<&Challenge>, storage: &Storage) -> Option<&'static Challenge> {
    let first = CHALLENGES.iter().position(|challenge| Some(challenge) == after).map_or(0, |index| index + 1);
    CHALLENGES[first..].iter().chain(&CHALLENGES[..first]).find(|challenge| !has_passed(challenge, storage))
}

/// What views may see.
impl Arena {
    pub fn challenge(&self) -> Option<&ChallengeSetup> {
        self.challenge.as_ref()
    }

    pub fn attempt(&self) -> Option<&Runner<Attempt>> {
        self.judging.as_ref().map(|judging| &judging.runner)
    }

    /// The link that seats the entrant against its reader's agent.
    pub fn link_to_beat(&self) -> Option<Link> {
        let entrant = self.entrant();
        let to_beat = Some(entrant.with_name(entrant.name().or(Some(TO_BEAT))));
        Some(ChallengeSetup { challenge: self.challenge()?.challenge, to_beat, judged: None }.link(None))
    }

    fn entrant(&self) -> &AgentSpec {
        self.entries()[0].agent.spec()
    }
}

impl Arena {
    /// Opens a challenge as a new arena. An agent that the visitor has worked on goes along, if it may.
    pub(super) fn open_challenge(&self, challenge: &'static Challenge, cx: &mut Context<'_>) {
        let entrant = self.entrant();
        let may_go =
            if challenge.sliders().is_some() { challenge.admit(entrant).is_ok() } else { entrant.source().is_some() };
        let is_worked_on = self.challenge().is_none_or(|setup| setup.challenge.start() != *entrant);
        // A pass of one challenge would give the next one's answer away, unless it is a formula to build on.
        let is_wanted = self.challenge().is_none() || challenge.sliders().is_none();
        let mut link =
            ChallengeSetup::of(challenge).link(Some(entrant).filter(|_| may_go && is_worked_on && is_wanted));
        link.add("speed", self.setup.speed);
        cx.mark_history();
        cx.navigate(Route::Open(link));
    }

    /// Judges the entrant on a fresh seed.
    pub(super) fn judge(&mut self, cx: &Context<'_>) -> Result<()> {
        self.judge_on(cx.fresh_seed(), true)
    }

    /// Takes on a challenge. A judgement that comes with it is played again, and gives the same result.
    pub(super) fn set_challenge(&mut self, setup: Option<ChallengeSetup>) {
        self.judging = None;
        self.challenge = setup;
        if let Some(seed) = self.challenge.as_mut().and_then(|setup| setup.judged.take()) {
            // An agent that may not enter has no judgement, and Judge says why.
            self.judge_on(seed, false).ok();
        }
    }

    fn judge_on(&mut self, seed: u64, is_own: bool) -> Result<()> {
        if self.entries()[0].agent.player().own_model().is_some() {
            return Err(bad_input!("a challenge takes no table of your own, so that anyone can check it"));
        }
        let entrant = self.entrant().clone();
        let Some(setup) = &mut self.challenge else { return Ok(()) };
        let attempt = Attempt::new(setup.challenge, &entrant, setup.to_beat.as_ref(), seed)?;
        setup.judged = Some(seed);
        self.judging = Some(Judging { runner: Runner::new(attempt), is_to_keep: is_own && setup.to_beat.is_none() });
        Ok(())
    }

    /// A judgement is of one agent, and a challenge is of one contest. Call this when either may have changed.
    pub(super) fn keep_challenge_true(&mut self, entrant_has_changed: bool) {
        let Some(setup) = self.challenge.clone() else { return };
        let default = ArenaSetup::for_challenge(setup.clone(), Some(self.entrant().clone()));
        if !self.setup.is_same_test_as(&default.round) || self.arena_setup().seats != default.seats {
            self.set_challenge(None);
        } else if entrant_has_changed {
            self.set_challenge(Some(ChallengeSetup { judged: None, ..setup }));
        }
    }

    pub(super) fn keep_pass(&mut self, cx: &mut Context<'_>) {
        let has_passed =
            |judging: &Judging| judging.is_to_keep && judging.runner.job().judgement().status == Status::Passed;
        let (Some(setup), true) = (&self.challenge, self.judging.as_ref().is_some_and(has_passed)) else { return };
        let link = setup.link(Some(self.entrant())).to_string();
        if let Some(judging) = &mut self.judging {
            judging.is_to_keep = false;
            cx.add(&Pass { challenge: setup.challenge.id.to_owned(), sentence: judging.runner.job().sentence(), link });
        }
    }
}
