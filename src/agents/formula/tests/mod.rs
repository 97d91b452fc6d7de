mod editor;
mod fast;
mod language;
mod play;
mod specs;

use crate::agents::{Agent, AgentSpec};
use crate::lab::Player;
use crate::lab::testing::{TestHost, spec};

/// Yokota's penalty, with no ranges given.
const YOKOTA: &str = "\
# Yokota's penalty
h = 11
c = 10
v = 0
tall     = columns((h * height)^2)
crevasse = columns(if(min(left, right) - height >= 3, (c * min(left, right))^2, 0))
cover    = cells(covers * (v * (y + 1))^2)
score    = lines - sqrt(tall + crevasse + cover) / 10
";

fn formula(text: &str) -> AgentSpec {
    spec("formula").with_source(text).unwrap()
}

fn agent(spec: &AgentSpec) -> Box<dyn Agent> {
    Player::from(spec.clone()).build(&TestHost::default()).unwrap()
}
