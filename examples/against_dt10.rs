//! Tries out a new agent: a weighted sum of features, against the published dt10 on the same games.
//!
//! Run it with `cargo run --release --example against_dt10`.

use stacklab::{Agent, AgentSpec, Choice, Comparison, Error, Features, View};

const WEIGHTS: [(&str, f64); 4] = [("landing", -1.0), ("holes", -6.0), ("row_transitions", -1.0), ("well_runs", -1.0)];

struct Mine;

impl Agent for Mine {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error> {
        let mut best = None;
        for mv in view.moves() {
            let features = Features::of_move(view, mv);
            let mut score = if view.is_fatal(mv) { -1e6 } else { 0.0 };
            for (key, weight) in WEIGHTS {
                score += weight * features.get(key)?;
            }
            if best.is_none_or(|(_, best_score)| score > best_score) {
                best = Some((mv, score));
            }
        }
        best.map(|(mv, _)| Choice::own(mv)).ok_or_else(|| Error::Forfeit("there is no move".to_owned()))
    }
}

fn main() -> Result<(), Error> {
    let mut dt10 = "linear:preset=dt10".parse::<AgentSpec>()?.build()?;
    let difference = Comparison::new("research:height=8".parse()?).games(100).run(&mut Mine, &mut *dt10)?;
    println!("Mean lines: {:?}. {difference}", difference.means());
    Ok(())
}
