//! The part of an arena's link that makes it a challenge.

use crate::agents::AgentSpec;
use crate::error::Result;
use crate::formats::link::Link;
use crate::lab::challenge::Challenge;
use crate::text;

/// The first seat of the arena is the entrant.
#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeSetup {
    pub challenge: &'static Challenge,
    /// Someone's agent, which takes the place of the challenge's own rivals and target.
    pub to_beat: Option<AgentSpec>,
    /// The seed on which the entrant was judged, as it is now.
    pub judged: Option<u64>,
}

impl ChallengeSetup {
    pub(super) const KEYS: [&str; 3] = ["challenge", "beat", "judged"];

    pub fn of(challenge: &'static Challenge) -> Self {
        Self { challenge, to_beat: None, judged: None }
    }

    pub fn rivals(&self) -> Vec<AgentSpec> {
        self.to_beat.clone().map_or_else(|| self.challenge.rivals(), |rival| vec![rival])
    }

    pub(super) fn from_link(link: &Link) -> Result<Option<Self>> {
        let Some(id) = link.get("challenge") else { return Ok(None) };
        Ok(Some(Self {
            challenge: Challenge::find(id)?,
            to_beat: link.get("beat").map(str::parse).transpose()?,
            judged: link.get("judged").map(|seed| text::whole("the seed", seed, 0..=u64::MAX)).transpose()?,
        }))
    }

    pub(super) fn add_to(&self, link: &mut Link) {
        link.add("challenge", self.challenge.id);
        if let Some(rival) = &self.to_beat {
            link.add("beat", rival);
        }
        if let Some(seed) = self.judged {
            link.add("judged", seed);
        }
    }

    /// The shortest link to it. With no entrant, its reader starts from the challenge's own.
    pub fn link(&self, entrant: Option<&AgentSpec>) -> Link {
        let mut link = Link::new("arena");
        self.add_to(&mut link);
        if let Some(entrant) = entrant {
            link.add("seat", entrant);
        }
        link
    }

    /// Stored passes and attempts may hold a link to the lab, with `job=challenge`. This is the same in the arena.
    pub fn link_from_lab(link: &Link) -> Option<Link> {
        if link.view != "lab" || !link.get("job")?.eq_ignore_ascii_case("challenge") {
            return None;
        }
        let mut arena = Link::new("arena");
        arena.add("challenge", link.get("challenge").unwrap_or("outlast"));
        for (key, lab_key) in [("judged", "seed"), ("seat", "agent")] {
            if let Some(value) = link.get(lab_key).filter(|value| !value.trim().is_empty()) {
                arena.add(key, value);
            }
        }
        Some(arena)
    }
}
