//! The reference: every name, with an example that is worked out on a tiny board.

use super::pictures::picture;
use crate::agents::formula::language::names::{Function, Name};
use crate::agents::formula::language::parser::parse;
use crate::agents::formula::language::plain::Evaluation;
use crate::agents::formula::lookups::Lookups;
use crate::agents::formula::{drawing, scenes};
use crate::agents::path::Path;
use crate::agents::source::ReferenceEntry;
use crate::engine::{Chain, Move};

pub fn reference() -> Vec<ReferenceEntry> {
    let mut entries = Vec::new();
    for function in Function::ALL {
        entries.push(entry("Functions", function.key(), function.help(), function.example()));
    }
    for name in Name::all() {
        let mut entry = entry(group(name), name.key(), name.help(), example(name));
        if matches!(name, Name::SurfaceRank | Name::LearnedValue) {
            entry.value = None;
        }
        entries.push(entry);
    }
    entries
}

fn group(name: Name) -> &'static str {
    match name {
        Name::X | Name::Height | Name::Left | Name::Right => "Of a column",
        Name::Y | Name::Filled | Name::Hole | Name::Covers => "Of a cell",
        Name::Total(_) => "Of the move",
        Name::Feature(feature) if !feature.is_of_board() => "Of the move",
        Name::Feature(_) | Name::Rows => "Of the board",
        Name::SurfaceRank | Name::LearnedValue => "From the other designs",
    }
}

fn example(name: Name) -> &'static str {
    match name {
        Name::X => "columns(x)",
        Name::Height => "columns(height)",
        Name::Left => "columns(left > height)",
        Name::Right => "columns(right > height)",
        Name::Y => "cells(y)",
        Name::Filled => "cells(filled)",
        Name::Hole => "cells(hole)",
        Name::Covers => "cells(covers)",
        _ => name.key(),
    }
}

fn entry(group: &'static str, name: &'static str, help: &'static str, example: &'static str) -> ReferenceEntry {
    let formula = parse(example).expect("a test reads every example");
    let mut picture = picture(name);
    let lookups = Lookups::default();
    let scene = match picture.piece {
        Some(at) => scenes::after(&Path::new(picture.board, Chain::default()), Move::plain(at), picture.rows, &lookups),
        None => scenes::standing(&picture.board, picture.rows, &lookups),
    };
    picture.marks.extend(drawing::marks(&formula, &scene));
    let value = Some(Evaluation::new(&formula, &scene).score().into());
    ReferenceEntry { group, name, help, example, picture, value }
}
