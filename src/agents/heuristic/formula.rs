//! The heuristic as a formula.

use super::config::{Config, SearchKind};
use super::greed::{BEAM_WIDTH, BURN_COST, FADING_GREED, FADING_ROWS, HOLE_COST, PATIENCE, STEP_COST, WELL_COST};
use crate::agents::Settings;
use crate::agents::beam::Reach;
use crate::agents::source::Translation;

pub(super) fn translate(settings: &Settings) -> Option<Translation> {
    let config = Config::of(settings);
    let text = if config.is_extended() && config.greed > 0.0 { with_greed(&config) } else { yokotas(&config) };
    let reach = if config.is_extended() {
        Reach { lookahead: config.depth - 1, width: BEAM_WIDTH, hold: config.hold }
    } else if config.depth > 1 || config.search == SearchKind::Original {
        // It looks beyond every first move, and the widest beam holds them all.
        Reach { lookahead: 1, width: 256, hold: false }
    } else {
        Reach::ONE_PIECE
    };
    Some(Translation { text, reach })
}

fn yokotas(&Config { height, crevasse, cover_up, search, divisor, .. }: &Config) -> String {
    let note = if search == SearchKind::Original { "# A formula's search is the full one, not his own.\n" } else { "" };
    format!(
        "# Yokota's penalty\n{note}\
         h = {height} [0, 30]\n\
         c = {crevasse} [0, 30]\n\
         v = {cover_up} [0, 30]\n\
         tall     = columns((h * height)^2)\n\
         crevasse = columns(if(min(left, right) - height >= 3, (c * min(left, right))^2, 0))\n\
         cover    = cells(covers * (v * (y + 1))^2)\n\
         score    = lines - sqrt(tall + crevasse + cover) / {divisor}\n"
    )
}

fn with_greed(&Config { height, crevasse, cover_up, greed, divisor, .. }: &Config) -> String {
    let [base, by_greed, by_square] = PATIENCE;
    format!(
        "# Yokota's penalty, with greed\n\
         h = {height} [0, 30]\n\
         c = {crevasse} [0, 30]\n\
         v = {cover_up} [0, 30]\n\
         greed = {greed} [0, 100]\n\
         # Ours: wait for four lines while the stack is low.\n\
         stacked  = cells(filled) / 10 + lines\n\
         patience = ({base} + {by_greed} * greed + {by_square} * greed^2) * rows / 20\n\
         eager    = max(0, min(1, greed / {FADING_GREED}, (patience - stacked) / {FADING_ROWS}))\n\
         well     = columns(if(x == 9, height, 0))\n\
         rough    = columns(if(x < 8, abs(height - right), 0))\n\
         waste    = {BURN_COST} * burn + {WELL_COST} * well + {STEP_COST} * abs(c) * rough + {HOLE_COST} * abs(v) * holes\n\
         # Yokota's, but a well that is kept on purpose is no crevasse.\n\
         tall     = columns((h * height)^2)\n\
         crevasse = columns(if(min(left, right) - height >= 3 and (x < 9 or eager == 0), (c * min(left, right))^2, 0))\n\
         cover    = cells(covers * (v * (y + 1))^2)\n\
         score    = lines - sqrt(tall + crevasse + cover) / {divisor} - eager * waste\n"
    )
}
