//! The heuristic as a formula.

use super::config::{Config, Search};
use crate::agents::Settings;
use crate::agents::source::Translation;

pub(super) fn translate(settings: &Settings) -> Option<Translation> {
    let Config { height, crevasse, cover_up, search, depth, divisor } = Config::of(settings);
    let note = if search == Search::Original { "# A formula's search is the full one, not his own.\n" } else { "" };
    let text = format!(
        "# Yokota's penalty\n{note}\
         h = {height} [0, 30]\n\
         c = {crevasse} [0, 30]\n\
         v = {cover_up} [0, 30]\n\
         tall     = columns((h * height)^2)\n\
         crevasse = columns(if(min(left, right) - height >= 3, (c * min(left, right))^2, 0))\n\
         cover    = cells(covers * (v * (y + 1))^2)\n\
         score    = lines - sqrt(tall + crevasse + cover) / {divisor}\n"
    );
    // The heuristic looks beyond every first move, and the widest beam holds them all.
    let looks_ahead = depth > 1 || search == Search::Original;
    let settings = if looks_ahead { vec![("beam", 256.0), ("lookahead", 1.0)] } else { Vec::new() };
    Some(Translation { text, settings })
}
