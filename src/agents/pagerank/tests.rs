use std::collections::BTreeMap;

use super::layout::{CLASSES, TableLayout};
use super::links::Graph;
use super::stack::hole_free_run;
use super::*;
use crate::engine::{Piece, Random, Stream};

fn built(range: u8, ranking: Ranking, steps: usize) -> Builder {
    let mut builder = Builder::new(TableKey { range, ranking }, steps).unwrap();
    for _ in 0..steps {
        builder.step();
    }
    builder
}

#[test]
fn ids_read_as_in_the_source() {
    let heights = [2, 2, 3, 1, 1, 1, 0, 0, 1];
    let mut reached = Vec::new();
    stack::snug_drops(&heights, Piece::O, |at, after| reached.push((at.left(), Surface::of(&after, 4).unwrap().id())));
    assert_eq!(Surface::of(&heights, 4).unwrap().id(), "45244345");
    assert!(reached.contains(&(6, "45244543".to_owned())));
}

#[test]
fn the_graph_has_the_known_number_of_links() {
    for (range, expected) in [(2, 3_066_125), (3, 49_819_721), (4, 385_271_397)] {
        let layout = TableLayout::new(range);
        let graph = Graph::new(&layout);
        let mut count = 0;
        for block in (0..CLASSES).flat_map(|class| layout.blocks(class)) {
            let (side, width) = (layout.side, layout.bands[block.right].len());
            let without_spare = |len: usize| len / side * width + len % side;
            for links in Piece::ALL.into_iter().flat_map(|piece| graph.links(piece, block)) {
                let listed: usize = links.cells().map(|(from, _)| without_spare(from.len())).sum();
                count += if links.is_central { listed } else { 2 * listed };
            }
        }
        assert_eq!(count, expected);
    }
}

#[test]
fn the_flat_surface_has_the_known_ranks() {
    let known: [&[f32]; 3] = [
        &[0.3338525, 0.0792763, 0.0183471, 0.0042402],
        &[0.5774913, 0.344731, 0.1940357, 0.1085953],
        &[0.6534106, 0.5236948, 0.3906353, 0.2881251, 0.2120476],
    ];
    for (range, ranks) in (2..).zip(known) {
        let mut builder = Builder::new(TableKey { range, ranking: Ranking::Survival }, 45).unwrap();
        for expected in ranks {
            for _ in 0..9 {
                builder.step();
            }
            assert!((builder.exact_rank(Surface([range; 8])).unwrap() - expected).abs() < 1e-5, "range {range}");
        }
    }
}

#[test]
fn the_fast_builder_equals_the_plain_one_on_every_surface_of_range_two() {
    let all: Vec<Surface> = (0..5_u32.pow(8))
        .map(|id| Surface(std::array::from_fn(|i| (id / 5_u32.pow(7 - i as u32) % 5) as u8)))
        .collect();
    let index = |surface: Surface| surface.0.iter().fold(0, |id, &digit| id * 5 + usize::from(digit));
    let mut builder = Builder::new(TableKey { range: 2, ranking: Ranking::Survival }, 12).unwrap();
    let mut ranks = vec![1.0; all.len()];
    let mut compared = 0;
    for step in 1..=12 {
        ranks = all.iter().map(|&surface| plain::step(surface, 2, |to| ranks[index(to)])).collect();
        builder.step();
        for (fast, plain) in
            all.iter().zip(&ranks).filter_map(|(&surface, plain)| Some((builder.exact_rank(surface)?, *plain)))
        {
            assert_eq!(fast, plain);
            compared += usize::from(step > 3);
        }
    }
    assert_eq!(compared, all.len());
    assert_eq!(builder.exact_rank(Surface([2; 8])), Some(plain::flat_rank(2, 12)));
}

#[test]
fn the_fast_builder_equals_the_plain_one_on_a_sample_of_range_four() {
    fn rank(surface: Surface, steps: usize, known: &std::cell::RefCell<BTreeMap<(usize, [u8; 8]), f32>>) -> f32 {
        let cached = known.borrow().get(&(steps, surface.0)).copied().or((steps == 0).then_some(1.0));
        let value = cached.unwrap_or_else(|| plain::step(surface, 4, |to| rank(to, steps - 1, known)));
        known.borrow_mut().insert((steps, surface.0), value);
        value
    }
    let (builder, known) = (built(4, Ranking::Survival, 4), Default::default());
    let mut random = Random::new(Stream::Lab, 1, 0);
    let surfaces = std::iter::repeat_with(|| Surface(std::array::from_fn(|_| random.below(9) as u8)));
    for (surface, fast) in surfaces.filter_map(|surface| Some((surface, builder.exact_rank(surface)?))).take(200) {
        assert_eq!(fast, rank(surface, 4, &known));
    }
}

#[test]
fn a_table_holds_each_surfaces_rank_over_the_mean_of_its_class() {
    let surface = |id: u32| Surface(std::array::from_fn(|place| (id / 5_u32.pow(place as u32) % 5) as u8));
    let builder = built(2, Ranking::Survival, 9);
    let last_class: Vec<(Surface, f32)> =
        (0..5_u32.pow(8)).map(surface).filter_map(|surface| Some((surface, builder.exact_rank(surface)?))).collect();
    let mean = last_class.iter().map(|&(_, rank)| f64::from(rank)).sum::<f64>() / last_class.len() as f64;
    let table = builder.finish();
    let half_a_byte = 0.501 * table.scales[0].sqrt();
    for (surface, exact) in last_class {
        let error = table.rank(surface).sqrt() - (exact / mean as f32).sqrt();
        assert!(error.abs() <= half_a_byte, "{}", surface.id());
    }
}

#[test]
fn hole_free_runs_are_as_long_as_in_the_trials() {
    let trials: [(u8, Ranking, &[f64]); 3] = [
        (4, Ranking::Survival, &[26.0, 57.8, 143.0, 364.0]),
        (2, Ranking::Survival, &[6.7, 9.7, 13.6, 18.7]),
        (3, Ranking::Links, &[7.7, 12.5, 16.9]),
    ];
    for (range, ranking, runs) in trials {
        let table = built(range, ranking, Builder::STEPS).finish();
        let mut random = Random::new(Stream::Pieces, 1, 0);
        for (preview, expected) in runs.iter().enumerate() {
            let mean = (0..1000)
                .map(|_| hole_free_run(&table, preview, u64::MAX, || Piece::ALL[random.below(7)]))
                .sum::<u64>() as f64
                / 1e3;
            assert!((0.9..1.15).contains(&(mean / expected)), "range {range}, preview {preview}: {mean}");
        }
        assert!(table.gallery.best[0].1 > 1.0);
        assert!(table.gallery.worst[0].1 < 1.0);
    }
}
