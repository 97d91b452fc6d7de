//! A worker's side of the protocol, with no browser in it: it answers each request within a short slice of time.

use crate::agents::pagerank::seeded_run;
use crate::agents::pagerank::thumb::rules_of_thumb;
use crate::agents::{LearnedTable, Model, ModelBuilder, ModelId, OwnModel, TablePicture, built_in_model, roles};
use crate::engine::{Rules, Start};
use crate::error::{Error, Result};
use crate::lab::twin::Twin;
use crate::lab::{Deadline, Host, LiveAgent, LiveAgents, Player, Setup};
use crate::protocol::{MoveRequest, Outcome, Reply, Request, Thought, Work};

const SLICE_SECONDS: f64 = 0.04;
/// Shorter, so that a slider acts at once even at top speed.
const THINKING_SECONDS: f64 = 0.015;
/// More than the largest class needs at once. Beyond it, the oldest that is no rank table is dropped.
const MAX_MODELS: usize = 128;

/// The models and the clock that agents are given here.
struct WorkerHost {
    clock: Box<dyn Fn() -> f64>,
    /// The latest comes last.
    models: Vec<(ModelId, Model)>,
}

impl WorkerHost {
    fn find(&self, id: ModelId) -> Option<&Model> {
        self.models.iter().find(|(known, _)| *known == id).map(|(_, model)| model)
    }
}

impl Host for WorkerHost {
    fn model(&self, id: ModelId) -> Result<Model> {
        self.find(id).cloned().ok_or_else(|| Error::Failed(format!("the {} is not ready", id.title())))
    }

    fn now(&self) -> f64 {
        (self.clock)()
    }
}

pub struct Service {
    host: WorkerHost,
    builder: Option<ModelBuilder>,
    seated: LiveAgents,
    in_experiments: LiveAgents,
}

/// A reply, and the table that was finished on the way to it, if one was.
pub struct Answer {
    pub reply: Reply,
    pub built: Option<(ModelId, Model)>,
}

impl Service {
    /// `clock` gives seconds.
    pub fn new(clock: Box<dyn Fn() -> f64>) -> Self {
        let host = WorkerHost { clock, models: Vec::new() };
        Self { host, builder: None, seated: LiveAgents::default(), in_experiments: LiveAgents::default() }
    }

    /// Whether a table is neither here nor being built.
    pub fn lacks(&self, id: ModelId) -> bool {
        self.host.find(id).is_none() && self.builder.as_ref().is_none_or(|builder| builder.id() != id)
    }

    #[cfg(test)]
    pub fn seated_agents(&self) -> usize {
        self.seated.count()
    }

    pub fn add_model(&mut self, id: ModelId, model: Model) {
        let models = &mut self.host.models;
        if models.len() >= MAX_MODELS
            && let Some(oldest) = models.iter().position(|(_, model)| model.ranks().is_none())
        {
            models.remove(oldest);
        }
        models.push((id, model));
    }

    pub fn answer(&mut self, request: Request) -> Answer {
        let Request { ticket, work, .. } = request;
        let Some(table) = self.first_model_to_build(&work) else {
            return Answer { reply: Reply::Done { ticket, outcome: self.perform(work) }, built: None };
        };
        let reply = match self.build_slice(table) {
            Ok(progress) => Reply::Building { table, progress },
            Err(error) => Reply::Done { ticket, outcome: Err(error) },
        };
        Answer { reply, built: self.host.find(table).map(|model| (table, model.clone())) }
    }

    /// Takes the tables that the work needs from those that are built in, as far as that goes.
    fn first_model_to_build(&mut self, work: &Work) -> Option<ModelId> {
        for id in work.needed_models() {
            if self.host.find(id).is_none() {
                let Some(model) = built_in_model(id) else { return Some(id) };
                self.add_model(id, model);
            }
        }
        None
    }

    /// Builds on at a table, and says how far it is.
    fn build_slice(&mut self, id: ModelId) -> Result<f64> {
        let mut builder = match self.builder.take().filter(|builder| builder.id() == id) {
            Some(builder) => builder,
            None => ModelBuilder::new(id)?,
        };
        let until = self.host.now() + SLICE_SECONDS;
        while !builder.is_done() {
            builder.step();
            if !builder.is_done() && self.host.now() > until {
                let progress = builder.progress();
                self.builder = Some(builder);
                return Ok(progress);
            }
        }
        self.add_model(id, builder.finish());
        Ok(1.0)
    }

    fn perform(&mut self, work: Work) -> Result<Outcome> {
        match work {
            Work::Prepare(_) => Ok(Outcome::Prepared),
            Work::Think(turn) => self.think(*turn).map(Outcome::Thought),
            Work::Explain { game, player } => Ok(Outcome::Explained(player.build(&self.host)?.explain(&game.view()))),
            Work::Appraise { game, played } => Ok(Outcome::Appraised(roles::appraise(&game.view(), &played))),
            Work::Advance(mut task) => {
                task.advance(&self.host, &mut self.in_experiments, self.host.now() + SLICE_SECONDS)?;
                Ok(Outcome::Advanced(task))
            }
            Work::TablePicture { player, chosen } => self.table_picture(&player, &chosen).map(Outcome::Pictured),
            Work::Stack { table, preview, runs } => {
                let table = self.host.model(ModelId::Ranks(table))?;
                let rules = Rules { preview: preview as u8, ..Rules::RESEARCH };
                let run =
                    |nth| Some(seeded_run(table.ranks()?, &Start::new(rules, Setup::DEFAULT_SEED, nth), u64::MAX));
                Ok(Outcome::Stacked((0..runs).filter_map(run).collect()))
            }
            Work::RulesOfThumb(table) => {
                let table = self.host.model(ModelId::Ranks(table))?;
                Ok(Outcome::RulesOfThumb(table.ranks().map(rules_of_thumb).unwrap_or_default()))
            }
            Work::Imitate(turns) => Twin::fit(&turns).map(Outcome::Imitated),
        }
    }

    fn think(&mut self, turn: MoveRequest) -> Result<Thought> {
        let MoveRequest { seat, mut game, player, max_moves, wants_insight } = turn;
        let mut seated = self.seated.take(seat as usize, &player, &self.host)?;
        let mut thought = Thought::default();
        let began = self.host.now();
        let mut deadline = Deadline::new(&self.host, began + THINKING_SECONDS);
        let mut explaining_seconds = 0.0;
        for number in 1..=max_moves {
            let is_last = number == max_moves || deadline.has_passed();
            if is_last && wants_insight {
                let before = self.host.now();
                thought.insight = Some(seated.agent.explain(&game.view()).insight);
                explaining_seconds = self.host.now() - before;
            }
            let choice = seated.agent.choose(&game.view())?;
            thought.push(choice);
            game.apply(choice.mv);
            if is_last || game.end().is_some() {
                break;
            }
        }
        thought.seconds = self.host.now() - began - explaining_seconds;
        thought.table = catch_up_with_learning(&mut seated);
        self.seated.put_back(seated);
        Ok(thought)
    }

    fn table_picture(&self, player: &Player, chosen: &[usize]) -> Result<TablePicture> {
        let model = match player.own_model() {
            Some(own) => Some(Model::from(own.model.clone())),
            None => player.needed_models().pop().map(|id| self.host.model(id)).transpose()?,
        };
        let picture = model.and_then(|model| model.table_picture(chosen));
        picture.ok_or_else(|| Error::Failed("this agent has no table".to_owned()))
    }
}

/// A learner's new table. The page sends it back with the next turn, and the agent must be known by it then.
fn catch_up_with_learning(live: &mut LiveAgent) -> Option<LearnedTable> {
    let spec = live.player.spec().ok().filter(|spec| spec.is_learning())?.clone();
    let table = spec.learned_table_of(&*live.agent)?;
    let name = live.player.own_model().map(|own| own.name.clone()).unwrap_or_default();
    live.player = Player::Agent(spec, Some(OwnModel { name, model: table.clone().into() }));
    Some(table)
}
