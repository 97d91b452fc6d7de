//! Every released command gives the same JSON. It may give more fields, but no released one may change.

use serde_json::Value;

use crate::expected;

/// Fields that depend on the clock or the computer. Only their presence is checked.
const UNSTEADY: [&str; 4] = ["second", "simd", "thread", "speedup"];

/// Run in this order in one folder, so a line may read what an earlier one wrote.
const EXPERIMENTS: [&str; 17] = [
    "stacklab run --agent linear --max-pieces 60 --budget on --preview 0",
    "stacklab run --agent h11:c10:v0 --rules research --height 7 --games 12 --seed 5 --first-game 3",
    "stacklab run --agent linear:preset=bcts --preview 1 --hold off --randomizer history --rising on --games 2",
    "printf 'IOTSZJL IOTSZJL\\n' > a.txt; printf '0123456654' > b.txt; stacklab run --agent linear --sequence a.txt --sequence b.txt",
    "stacklab compare --agent heuristic --agent linear --rules research --height 7 --games 40",
    "stacklab compare --agent substate --agent substate:cull=4 --agent pagerank:range=2 --rules guideline --max-pieces 80 --games 3",
    "stacklab sweep --agent heuristic --param v=0:20:3 --rules research --height 6 --games 4",
    "stacklab sweep --agent linear --param holes=-1,1 --param preset=dt10,bcts --rules research --height 6 --games 3",
    "stacklab sweep --preset yokota --games 1 --max-pieces 30",
    "stacklab tune --agent h1:c9:v9 --keys h,c,v --rules research --height 6 --games 4 --generations 3 --population 6 --test-games 8",
    "stacklab tune --agent linear:preset=dellacherie --measure score --keys holes,landing --spread 0.5 --max-pieces 30 --games 2 --generations 2 --population 4 --test-games 3",
    "stacklab train --agent substate:range=2 --max-pieces 3000 --out table.brain",
    "stacklab train --agent substate:learner=td --max-pieces 3000 --seed 4 --height 10 --out td.brain",
    "stacklab run --agent substate:brain=table.brain --rules research --games 3",
    "stacklab run --agent substate:brain=td.brain,cull=2 --rules research --games 3",
    "stacklab run --agent 'tbp:command=stacklab bot --agent linear' --max-pieces 40",
    "stacklab bench --games 1",
];

const MATCHES: [&str; 6] = [
    "stacklab match --agent linear:preset=versus,lookahead=2,beam=3 --agent pagerank:range=2 --agent heuristic --agent substate --games 2",
    "stacklab match --agent linear:preset=versus,beam=2 --agent linear:preset=champion --max-pieces 40 --games 3",
    "stacklab match --agent linear:attack=20 --agent heuristic:search=original --agent substate:learner=td --rising on --games 2",
    "stacklab match --agent linear --agent heuristic --rules research --height 10 --games 4 --seed 9",
    "stacklab match --contest race --agent linear --agent pagerank:range=2 --agent heuristic --games 2",
    "stacklab match --contest survival --agent substate --agent heuristic --games 3 --first-game 3",
];

const TOOLS: [&str; 13] = [
    "printf 'XXXX......\\nX.X....LL.\\n' > board.txt; stacklab inspect board.txt",
    "stacklab inspect board.txt --agent heuristic:v=5 --piece OT",
    "stacklab inspect board.txt --agent linear:preset=champion --piece S",
    "stacklab inspect board.txt --agent substate --piece Z",
    "stacklab inspect board.txt --agent substate:learner=td --piece O",
    "stacklab inspect - --agent pagerank:range=2 --piece I --rules guideline < board.txt",
    "stacklab inspect 'v115@9gI8AeI8AeI8AeI8KeAgH' --agent pagerank:range=2 --piece I",
    "stacklab inspect v115@HhD8FeC8CeH8AeE8JeFLJvhBTtBAAA --page 2",
    "stacklab ranks --range 2 --steps 10",
    "stacklab ranks --range 2 --steps 5 --ranking links",
    "stacklab stack --agent pagerank:range=2 --preview 2 --games 30 --seed 3 --first-game 2 --max-pieces 25",
    "stacklab run --agent linear --max-pieces 30 --replay a.json > /dev/null; stacklab replay a.json --fumen",
    "stacklab run --agent heuristic --max-pieces 30 --replay b.json > /dev/null; stacklab replay a.json b.json",
];

/// Replaces what differs from run to run with null.
fn blank_unsteady_fields(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(blank_unsteady_fields),
        Value::Object(fields) => {
            for (key, field) in fields {
                if UNSTEADY.iter().any(|word| key.contains(word)) {
                    *field = Value::Null;
                }
                blank_unsteady_fields(field);
            }
        }
        _ => {}
    }
}

/// Lists each released value that is missing or different. `path` says where in the JSON the two are.
fn find_changes(path: &str, released: &Value, found: &Value, changes: &mut Vec<String>) {
    match (released, found) {
        (Value::Object(released), Value::Object(found)) => {
            for (key, value) in released {
                match found.get(key) {
                    Some(field) => find_changes(&format!("{path}/{key}"), value, field, changes),
                    None => changes.push(format!("{path}/{key} is gone")),
                }
            }
        }
        (Value::Array(released), Value::Array(found)) if released.len() == found.len() => {
            for (index, (released, found)) in released.iter().zip(found).enumerate() {
                find_changes(&format!("{path}/{index}"), released, found, changes);
            }
        }
        _ if released == found || differ_by_rounding(released, found) => {}
        _ => changes.push(format!("{path} was {:.200}, and is {:.200}", released.to_string(), found.to_string())),
    }
}

/// A mean or an interval may be summed in another order.
fn differ_by_rounding(released: &Value, found: &Value) -> bool {
    match (released.as_f64(), found.as_f64()) {
        (Some(a), Some(b)) => released.is_f64() && found.is_f64() && (a - b).abs() <= 1e-10 * a.abs().max(1.0),
        _ => false,
    }
}

fn check_commands(file: &str, lines: &[&str]) {
    let folder = expected::folder();
    let mut results = Vec::new();
    for line in lines {
        let mut result = folder.json(line);
        blank_unsteady_fields(&mut result);
        results.push(result.to_string());
    }
    let mut report = String::new();
    for (index, released) in expected::lines(file, &results).iter().enumerate() {
        let mut changes = Vec::new();
        find_changes("", &released.parse().unwrap(), &results[index].parse().unwrap(), &mut changes);
        if !changes.is_empty() {
            changes.truncate(5);
            report += &format!("\n{}\n  {}", lines[index], changes.join("\n  "));
        }
    }
    assert!(report.is_empty(), "released JSON has changed:{report}");
}

#[test]
fn experiments() {
    check_commands("experiments.jsonl", &EXPERIMENTS);
}

#[test]
fn matches() {
    check_commands("matches.jsonl", &MATCHES);
}

#[test]
fn tools() {
    check_commands("tools.jsonl", &TOOLS);
}
