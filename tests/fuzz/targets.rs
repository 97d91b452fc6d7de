use serde::Deserialize;
use serde_json::json;

use super::runner::{fuzz, fuzz_bytes};
use crate::agents::pagerank::{Ranking, TableKey};
use crate::agents::{AgentSpec, CRC, Layer, Model, ModelId, Network, brain};
use crate::engine::testing::game;
use crate::engine::{Move, Rules, board_text};
use crate::formats::bot::{FromBot, FromHost, RandomizerState, Situation};
use crate::formats::link::Link;
use crate::formats::ranks::{BlankTable, Header};
use crate::formats::{position, replay, roster, sequence};

#[test]
fn specs() {
    let good = ["linear:preset=dt10,holes=-2.5,beam=3", "h11:c10:v0.5", "substate: learner=td, cull=off", "pagerank"];
    fuzz(
        &[&good[..], &["network:model=0badf00d,hold=on", "formula:text=w=2%0A-w*holes,w=3,lookahead=1"]].concat(),
        |text| {
            let Ok(spec) = text.parse::<AgentSpec>() else { return false };
            assert_eq!(spec.to_string().parse(), Ok(spec));
            true
        },
    );
}

#[test]
fn rules() {
    fuzz(&["research:height=10,hold=on,preview=2", "tetrix:rising=1", "guideline:randomizer=history"], |text| {
        let Ok(rules) = text.parse::<Rules>() else { return false };
        assert_eq!(rules.to_string().parse(), Ok(rules));
        true
    });
}

#[test]
fn boards() {
    let good = [
        "+----------+\n|XX..T     |\n|XXXX.XXXXX|\n----",
        "# TSS\n  ..LL......\n  XXXX.XXXXX",
        "4\n__X\n\nXX_X",
        "```\n0,0,1,0,0,0,0,0,0,0\n1 1 1 0 1 1 1 1 1 1\n```",
        "⬛🟥⬛\n🟩🟩⬛\u{fe0f}🟦",
    ];
    fuzz(&good, |text| {
        let Ok(field) = board_text::parse(text) else { return false };
        assert_eq!(board_text::parse(&board_text::rows(&field).join("\n")), Ok(field));
        true
    });
}

#[test]
fn sequences() {
    let in_utf16: Vec<u8> = "\u{feff}IJL\r\nOST".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let good = [b"0123456, 0123".as_slice(), b"[\"I\", \"J\"]", "# café\ni-j l\u{a0}\nOST".as_bytes(), &in_utf16];
    fuzz_bytes(&good, |bytes| {
        let Ok(pieces) = sequence::read(bytes) else { return false };
        assert_eq!(sequence::parse(&sequence::write(&pieces)), Ok(pieces));
        true
    });
}

#[test]
fn fumens() {
    let good = [
        "v115@HhD8FeC8CeH8AeE8JeFLJvhBTtBAAA",
        "see https://example.org/?m115%40RhF8DeF8NeAgWZAFLDmClcJSAVDVSAVG88A4W88A5G?+tC6AAAA, please",
        "v115@vhCTJYVAFLDmClcJSAVztSAVG88A4W88AZAAAAVwBA?AA",
        "v115@vhBJiHAAA",
    ];
    fuzz(&good, |text| {
        let Ok((_, pages)) = position::read(text, 1) else { return false };
        let (last, _) = position::read(text, pages).unwrap();
        // Damage may have made it a board, which can be taller than a fumen.
        if text.contains("115") {
            assert_eq!(position::read(&last.to_fumen(), 1), Ok((last, 1)));
        }
        true
    });
}

#[test]
fn links() {
    let good: Vec<&str> = include_str!("../samples/links-v1.txt").lines().collect();
    fuzz(&good, |text| {
        let Ok(link) = Link::parse(text) else { return false };
        // A view is one of a few plain words, and so is never escaped.
        let link = Link { view: "arena".to_owned(), ..link };
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
        true
    });
}

#[test]
fn rosters() {
    let good = [
        "agent;name;remarks\nlinear;Ada;\"a\nb\"\n\nh1:c2;Bo",
        "\"Zoë, \"\"Z\"\"\",\"heuristic:h=5,v=2\"\nBo: h1:c2\nCy <https://example.org/#/play?agent=linear>",
    ];
    fuzz(&good, |text| {
        let Ok(read) = roster::parse(text) else { return false };
        let line =
            |entrant: &roster::Entrant| format!(",\"{}\",{}\n", entrant.name.replace('"', "\"\""), entrant.agent);
        let written = "number,name,agent\n".to_owned() + &read.entrants.iter().map(line).collect::<String>();
        assert!(roster::parse(&written).unwrap().entrants == read.entrants, "{written}");
        true
    });
}

#[test]
fn replays() {
    let good = [include_bytes!("../samples/replay-v1.json").as_slice(), include_bytes!("../samples/replay-v2.json")];
    fuzz_bytes(&good, |bytes| {
        let Ok(played) = replay::read_match(bytes) else { return false };
        assert_eq!(replay::read_match(replay::write_match(&played).as_bytes()), Ok(played));
        true
    });
}

/// The checksum is made right after the damage, or nothing behind it would be reached.
#[test]
fn learned_tables() {
    let (without_checksum, _) = include_bytes!("../samples/td-v1.brain").split_last_chunk::<4>().unwrap();
    fuzz_bytes(&[without_checksum], |bytes| {
        let file = [bytes, &CRC.checksum(bytes).to_le_bytes()].concat();
        let Ok(table) = brain::read(&file) else { return false };
        assert!(brain::write(&table) == file);
        true
    });
}

/// Whatever is accepted must play.
#[test]
fn networks() {
    let hidden = Layer { inputs: 11, outputs: 2, weights: vec![0.5; 22], biases: vec![1.0, -1.0] };
    let last = Layer { inputs: 2, outputs: 1, weights: vec![-1.0, 3e38], biases: vec![0.0] };
    let good = Network::new(&[hidden, last], &["holes", "heights"]).unwrap();
    let (spec, game) = ("network".parse().unwrap(), game("research", "XXXX..X...", "T"));
    fuzz_bytes(&[good.bytes()], |bytes| {
        let Ok(network) = Network::read(bytes) else { return false };
        let choice = network.agent(&spec).unwrap().choose(&game.view()).unwrap();
        assert_eq!(game.check(choice.chosen()), Ok(()));
        true
    });
}

/// A cache is a line of JSON and the table's bytes. Whatever is accepted must be the table that was stored.
#[test]
fn cached_rank_tables() {
    let key = TableKey { range: 1, ranking: Ranking::Survival };
    let built = Model::build(ModelId::Ranks(key)).unwrap();
    let stored = built.ranks().unwrap();
    let header = serde_json::to_vec(&Header::of(stored)).unwrap();
    fuzz_bytes(&[&[&header[..], b"\n", &stored.bytes].concat()], |file| {
        let Some(line_end) = file.iter().position(|&byte| byte == b'\n') else { return false };
        let Ok(header) = serde_json::from_slice::<Header>(&file[..line_end]) else { return false };
        let mut blank = BlankTable::new(key).unwrap();
        if std::io::Read::read_exact(&mut &file[line_end + 1..], blank.bytes_mut()).is_err() {
            return false;
        }
        let Some(table) = header.complete(blank) else { return false };
        let read = table.ranks().unwrap();
        assert_eq!((read.scales, &read.gallery), (stored.scales, &stored.gallery));
        assert!(read.bytes == stored.bytes);
        true
    });
}

const MOVE: &str = r#"{"location":{"type":"T","orientation":"east","x":4,"y":1},"spin":"none"}"#;

fn situation() -> Situation {
    Situation::new(&game("guideline", "XXXX..XXXX", "TIOSZL").view(), None, RandomizerState::default())
}

#[test]
fn messages_from_a_host() {
    let start = json!({ "type": "start", "board": [[null, "G", null, null, null, null, null, null, null, "I"]],
        "hold": "T", "queue": ["I", "O"], "combo": 3, "back_to_back": true });
    let play = format!(r#"{{"type":"play","move":{MOVE}}}"#);
    fuzz(&[&start.to_string(), &play, r#"{"type":"new_piece","piece":"S"}"#], |line| {
        let Ok(message) = FromHost::parse(line) else { return false };
        assert_eq!(FromHost::parse(&message.to_line()).as_ref(), Ok(&message));
        if let FromHost::Play { mv } = message {
            play_or_change_nothing(mv);
        }
        true
    });
}

#[test]
fn messages_from_a_bot() {
    let suggestion = format!(r#"{{"type":"suggestion","moves":[{MOVE}],"move_info":{{"nodes":5}}}}"#);
    let info = r#"{"type":"info","name":"A","version":null,"features":["stacklab_moves"]}"#;
    fuzz(&[&suggestion, info, r#"{"type":"error","reason":"unsupported_rules"}"#], |line| {
        let Ok(Some(message)) = FromBot::parse(line) else { return false };
        let FromBot::Suggestion { moves } = &message else {
            assert_eq!(FromBot::parse(&message.to_line()), Ok(Some(message)));
            return true;
        };
        for mv in moves.iter().filter_map(|value| Move::deserialize(value).ok()) {
            play_or_change_nothing(mv.canonical());
        }
        true
    });
}

fn play_or_change_nothing(mv: Move) {
    let mut after = situation();
    let is_played = after.play(mv).is_ok();
    assert_eq!(is_played, after != situation());
}

#[test]
fn formulas() {
    let default: AgentSpec = "formula".parse().unwrap();
    let language = default.design.language.unwrap();
    let good = [
        default.source().unwrap(),
        "Größe = −2 [-5, 5]; t = highest(x×left) ** -2 # é\r\nscore = t\n  - Größe * if(not holes or t ≥ 1e1, 1, .5)\ndraw t",
        "-holes",
    ];
    let game = game("research", "XX.X......", "O");
    fuzz(&good, |text| {
        let pieces: String = (language.highlight)(text).into_iter().map(|piece| &text[piece.span]).collect();
        assert_eq!(pieces, text);
        assert!(text.get((language.complete)(text, text.len() / 2).span).is_some());
        let spec = match default.with_source(text) {
            Ok(spec) => spec,
            Err(error) => {
                assert!(text.get(error.span).is_some());
                return false;
            }
        };
        assert_eq!(spec.to_string().parse().as_ref(), Ok(&spec));
        assert!(game.check(spec.build().unwrap().choose(&game.view()).unwrap().chosen()).is_ok());
        true
    });
}
