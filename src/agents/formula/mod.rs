//! The agent that a visitor writes: it plays the move for which a formula is greatest. docs/formulas.md is its manual.
//!
//! | Part | Job |
//! | --- | --- |
//! | `language` | Reads and checks a text, and says plainly what it means |
//! | `fast` | Scores all of a piece's moves together |
//! | `config`, `cost` | The parameters, and the bound on what a decision may cost |
//! | `lookups`, `scenes` | What the built-in names describe |
//! | `explain`, `drawing` | Shows the terms |
//! | `editor` | Highlighting, completion and the reference |

mod config;
mod cost;
mod drawing;
mod editor;
mod explain;
mod fast;
mod language;
mod lookups;
mod scenes;

#[cfg(test)]
mod tests;

use self::config::Config;
use self::explain::Explainer;
use self::fast::FormulaScorer;
use self::language::program::Formula;
use self::language::rewrite;
use self::lookups::Lookups;
use super::beam::{Beam, Reach, Score, Trace};
use super::path::Path;
use super::source::{Example, Language};
use super::{Agent, Choice, Design, Explanation, ModelId, Models, Settings, missing};
use crate::engine::{Move, View};
use crate::error::Result;

pub const DESIGN: Design = Design {
    nickname: "Plays your formula",
    legend: "The numbers are the drawn term's value at each column or cell.",
    presets: &[("Yokota", ""), ("Dellacherie", "example=dellacherie"), ("All three designs", "example=blend")],
    language: Some(&LANGUAGE),
    needs: lookups::needs,
    ..Design::new("formula", "Formula", "Your own: write what makes a board good", Config::params, build)
};

const LANGUAGE: Language = Language {
    // A spec that gives no text means the first, so that one must never change.
    examples: &[
        Example { key: "yokota", title: "Yokota's penalty", text: include_str!("examples/yokota.txt") },
        Example { key: "dellacherie", title: "Dellacherie's features", text: include_str!("examples/dellacherie.txt") },
        Example { key: "blend", title: "All three designs", text: include_str!("examples/blend.txt") },
    ],
    check: config::check_text,
    with_constant: rewrite::with_constant,
    with_drawn: rewrite::with_drawn,
    check_cost: cost::check,
    outline: editor::outline::outline,
    highlight: editor::highlight::highlight,
    complete: editor::complete::complete,
    reference: editor::reference::reference,
};

fn build(settings: &Settings, models: Models) -> Result<Box<dyn Agent>> {
    let formula = config::formula(settings);
    for id in lookups::needs(settings) {
        let is_given = match id {
            ModelId::Learned(recipe) => models.learned.as_ref().is_some_and(|table| table.kind().0 == recipe.kind()),
            _ => models.ranks.is_some(),
        };
        if !is_given {
            return Err(missing(&format!("the {}", id.title())));
        }
    }

    let Config { beam, hold, lookahead } = Config::of(settings);
    let search = Beam::new(Reach { lookahead, width: beam, hold }, FormulaScorer::new(&formula, Lookups::new(models)));
    Ok(Box::new(FormulaAgent { text: settings.source().unwrap_or_default().to_owned(), formula, search }))
}

struct FormulaAgent {
    text: String,
    formula: Formula,
    search: Beam<FormulaScorer>,
}

impl FormulaAgent {
    /// The move to play and its score, if that is simply the current piece's best move.
    fn without_search(&mut self, view: &View<'_>) -> Option<(Move, f32)> {
        let Beam { reach, scorer, .. } = &mut self.search;
        if reach.needs_search(view) || scorer.run(view.rules, &Path::new(*view.board, view.chain), view.current) == 0 {
            return None;
        }
        let best = scorer.mv(scorer.best());
        (!view.is_fatal(best)).then(|| (best, scorer.move_scores()[scorer.best()]))
    }
}

impl Agent for FormulaAgent {
    fn choose(&mut self, view: &View<'_>) -> Result<Choice> {
        let (mv, score) = match self.without_search(view) {
            Some(best) => best,
            None => {
                self.search.run(view, None).map(|best| (best.first, best.score)).ok_or_else(|| missing("a move"))?
            }
        };
        // If not even the best score is finite, the formula had no say in this move.
        Ok(if score.is_finite() { Choice::own(mv) } else { Choice::fallback(mv) })
    }

    fn explain(&mut self, view: &View<'_>) -> Explanation {
        let mut trace = Trace::default();
        let Some(best) = self.search.run(view, Some(&mut trace)) else { return Explanation::default() };
        let lookups = &self.search.scorer.lookups;
        Explainer { text: &self.text, formula: &self.formula, lookups, view }.explain(trace, best.first)
    }
}
