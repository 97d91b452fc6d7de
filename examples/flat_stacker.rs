//! A whole agent: it avoids holes and keeps the surface flat.
//!
//! Run it with `cargo run --release --example flat_stacker`.

use stacklab::{Agent, Candidate, Choice, Error, Explanation, Game, Move, Rules, View};

struct FlatStacker;

fn judge(view: &View<'_>, mv: Move) -> Candidate {
    let (board, _) = view.board().after(mv.placement());
    let heights = board.heights().map(f64::from);
    let bumps: f64 = heights.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum();
    let terms = [
        ("Holes", -4.0 * f64::from(board.holes())),
        ("Bumps", -bumps),
        ("Height", -heights.iter().sum::<f64>()),
        ("Ends the game", if view.is_fatal(mv) { -1e6 } else { 0.0 }),
    ];
    Candidate::new(mv, terms)
}

impl Agent for FlatStacker {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice, Error> {
        let best = self.explain(view).candidates().first().map(Candidate::scored);
        best.map(Choice::own).ok_or_else(|| Error::Failed("there is no move".to_owned()))
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut candidates: Vec<Candidate> = view.moves().into_iter().map(|mv| judge(view, mv)).collect();
        candidates.sort_by(|a, b| b.score().total_cmp(&a.score()));
        Explanation::new(candidates)
    }
}

fn play(agent: &mut dyn Agent) -> Result<Game, Error> {
    let mut game = Game::new(Rules::GUIDELINE, 1);
    while game.end().is_none() && game.pieces() < 1000 {
        game.play(agent.choose(&game.view())?.chosen())?;
    }
    Ok(game)
}

fn main() -> Result<(), Error> {
    let game = play(&mut FlatStacker)?;
    println!("{} lines from {} pieces", game.lines(), game.pieces());
    Ok(())
}

#[test]
fn it_survives_a_thousand_pieces() {
    assert!(play(&mut FlatStacker).unwrap().lines() > 390);
}
