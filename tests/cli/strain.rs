//! Very many games and very large files.

use crate::common::Folder;

/// Runs a line, and gives the most memory that any of its processes held, in megabytes.
fn peak_megabytes(folder: &Folder, line: &str) -> u64 {
    let script = "import resource, subprocess, sys\n\
        subprocess.run(sys.argv[1], shell=True, check=True, stdout=subprocess.DEVNULL)\n\
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss\n\
        print(peak >> (20 if sys.platform == 'darwin' else 10))";
    folder.write("peak.py", script);
    folder.text(&format!("python3 peak.py '{line}'")).trim().parse().unwrap()
}

#[test]
fn a_million_games_take_under_100_mb() {
    let line = "stacklab run --agent linear:lookahead=0 --rules research --max-pieces 1 --games 1000000";
    let peak = peak_megabytes(&Folder::new(), line);
    assert!(peak < 100, "{peak} MB");
}

#[test]
fn a_large_replay_takes_a_few_times_its_size() {
    const MEGABYTES: usize = 30;
    let sample = include_str!("../samples/replay-v1.json");
    let unknown_field = sample.replacen('{', &format!("{{\"notes\":[{}0],", "[0],".repeat(MEGABYTES << 18)), 1);
    let empty_events = sample.replacen("\"hold\",", &"\"\",".repeat((MEGABYTES << 20) / 3), 1);
    for (replay, code) in [(unknown_field, 0), (empty_events, 2)] {
        let folder = Folder::new();
        folder.write("big.json", replay);
        let peak = peak_megabytes(&folder, &format!("stacklab replay big.json 2>/dev/null; [ $? = {code} ]"));
        assert!(peak < 4 * MEGABYTES as u64, "{peak} MB");
    }
}
