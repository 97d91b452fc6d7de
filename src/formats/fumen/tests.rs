use proptest::prelude::*;

use super::page::colour;
use super::*;
use crate::engine::testing::{any_board, any_piece, cases, field, shared};
use crate::engine::{Field, Orientation, Piece, Placement, board_text};
use crate::formats::testing::refusal;
use crate::formats::{position, sequence};

fn pages(text: &str) -> crate::error::Result<Vec<Page>> {
    let mut pages = Vec::new();
    decode(text, |page| pages.push(page.clone())).map(|()| pages)
}

fn assert_the_oracle_agrees(ours: &[Page]) {
    let text = encode(ours.to_vec());
    assert_eq!(pages(&text).unwrap(), ours);
    let theirs = ::fumen::Fumen::decode(&text).unwrap();
    assert_eq!(pages(&theirs.encode()).unwrap(), ours);
    assert_eq!(theirs.pages.len(), ours.len());
    for (theirs, ours) in theirs.pages.iter().zip(ours) {
        let colours: Vec<_> = ours.field.rows[..FUMEN_ROWS].iter().map(|row| row.map(colour)).collect();
        assert_eq!(theirs.field.map(|row| row.map(|cell| cell as usize))[..], colours);
        let piece = theirs.piece.map(|p| format!("{:?} {} {} {:?}", p.kind, p.x, p.y, p.rotation).to_lowercase());
        assert_eq!(piece, ours.piece.map(|piece| piece.to_string().to_lowercase()));
        assert_eq!(theirs.comment, ours.comment);
    }
}

#[test]
#[ignore = "needs the data in ../shared"]
fn shared_data_the_specified_fumens_decode() {
    let data = shared("fumen.json");
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&data).unwrap() {
        let text = case["fumen"].as_str().unwrap();
        let pages = pages(text).unwrap();
        assert_eq!(serde_json::json!(board_text::rows(&pages[0].field)), case["rows_top_to_bottom"], "{text}");
        assert_eq!(pages.len(), case["pages"]);
        if let Some(rows) = case.get("last_page_rows_top_to_bottom") {
            assert_eq!(&serde_json::json!(board_text::rows(&pages.last().unwrap().field)), rows);
        }
        if let Some(piece) = case.get("page0_piece") {
            assert_eq!(&serde_json::json!(pages[0].piece), piece);
        }
        if let Some(comment) = case.get("comment") {
            let position = position::read(text, 1).unwrap().0;
            assert_eq!(pages[0].comment.as_deref(), comment.as_str());
            assert_eq!(sequence::write(position.held.as_slice()), case["hold"]);
            assert_eq!(
                sequence::write(&position.queue),
                format!("{}{}", case["current"].as_str().unwrap(), case["next"].as_str().unwrap())
            );
        }
    }
}

#[test]
fn pasted_forms_all_load() {
    let forms = [
        "\u{feff} v115@+gww\r\nveAgH\r\n",
        "D115@+gwwve?AgH",
        "v115@+gww\u{200b}veAgH",
        "https://example.org/?m115@+gwwveAgH#top",
        "https://example.org/?d=v115%40%2BgwwveAgH&x=1",
        "[a board](https://example.org/?d115@+gwwveAgH)",
        "[v115@+gwwveAgH](https://example.org/?d115@+gwwveAgH)",
        "https://example.org/?d=v115@ gwwveAgH",
        "Try v115@+gwwveAgH and see what you think",
        "Is v115@+gww\nveAgH any good?",
        "Here: https://example.org/?v115@+gwwveAgH. It is a TSD, I think!",
        "ask me@example.org about v115@ gwwveAgH please",
        "テト譜 v115@+gwwveAgHです",
    ];
    for text in forms {
        assert_eq!(board_text::rows(&pages(text).unwrap()[0].field)[0], ".T........", "{text}");
    }
}

#[test]
fn a_damaged_fumen_is_refused_and_never_cut_short() {
    let cases = [
        ("v115@vhBxSJAAA", "outside the field"),
        ("v115@vhAAg", "cut off"),
        ("v115@", "cut off"),
        ("https://example.org/ycfjueav", "a short link"),
        ("v105@7eAA4G", "version 115 or 110"),
        ("v115@9gI8Ae*I8AeI8AeI8KeAgH", "`*` at character 7"),
        ("v115@HhD8FeC8CeH8AeE8JeFLJ*vhBTtBAAA", "`*` at character 22"),
        ("v115@HhD8FeC8CeH8AeE8JeFLJ\nvhBTtBA", "page 3: the data is cut off"),
        ("v115@vhAAgH or v115@+gwwveAgH", "several fumens"),
    ];
    for (text, cause) in cases {
        let message = refusal(pages(text));
        assert!(message.contains(cause), "{text}: {message}");
    }
}

/// The expected values are what tetris-fumen 1.1.3 reads.
#[test]
fn version_110_and_a_last_run_that_is_too_long_are_read() {
    let first_rows = |text| board_text::rows(&pages(text).unwrap()[0].field);
    assert_eq!(first_rows("v115@bhD8QeAgH"), ["XXXX......"]);
    assert_eq!(first_rows("v110@neF3tbA4G"), ["XXXXXX...."]);
    assert_eq!(first_rows("https://example.org/?m110%40neF3tbA4G"), ["XXXXXX...."]);
}

#[test]
fn a_piece_may_reach_above_the_field() {
    let piece = pages("v115@vhAJiH").unwrap()[0].piece.unwrap();
    assert_eq!((piece.piece, piece.top()), (Piece::I, 24));
    assert_eq!(pages("v115@vhBJiHAAA").unwrap()[1].field.height(), FUMEN_ROWS);
}

/// The hold and the queue on a page, as `I/OLS`.
fn pieces_on_page(text: &str, page: usize) -> String {
    let (position, _) = position::read(text, page).unwrap();
    format!("{}/{}", sequence::write(position.held.as_slice()), sequence::write(&position.queue))
}

#[test]
#[ignore = "needs the data in ../shared"]
fn shared_data_quizzes_have_their_holds_and_queues() {
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&shared("quizzes.json")).unwrap() {
        let found = pieces_on_page(case["fumen"].as_str().unwrap(), case["page"].as_u64().unwrap() as usize);
        let expected = format!("{}/{}", case["hold"].as_str().unwrap_or_default(), case["queue"].as_str().unwrap());
        assert_eq!(found, expected, "{}", case["name"]);
    }
}

#[test]
fn a_quiz_follows_the_pieces_from_page_to_page() {
    // The comment, the pieces that are played, and what is left after them.
    let cases = [
        ("#Q=[](Z)LJS", "Z", "/LJS"),
        ("#Q=[](Z)LJS", "L", "Z/JS"),
        ("#Q=[I](Z)LJS", "I", "Z/LJS"),
        ("#Q=[I](Z)LJS", "L", "I/ZLJS"),
        ("#Q=[T](O)", "O", "/T"),
        ("#Q=[T](O)", "OT", "/"),
        ("#Q= [I] (O) L S then spin", "", "I/OLS"),
        ("#Q=[](I)O;#Q=[T](S)Z", "I", "/O"),
        ("#Q=[](I)O;#Q=[T](S)Z", "IO", "T/SZ"),
        ("#Q=[](I)O;#Q=[T](S)Z", "IOT", "S/Z"),
        ("#Q=[](I);well done", "I", "/"),
    ];
    for (comment, played, left) in cases {
        let place = |piece| Some(Placement { piece, orientation: Orientation::North, x: 4, y: 5 });
        let pieces = sequence::parse(played).unwrap().into_iter().map(place).chain([None]);
        let mut pages: Vec<Page> = pieces.map(|piece| Page { piece, locks: true, ..Page::default() }).collect();
        pages[0].comment = Some(comment.to_owned());
        assert_eq!(pieces_on_page(&encode(pages), played.len() + 1), left, "{comment} after {played}");
    }
}

#[test]
fn all_28_orientations_agree_with_an_independent_implementation() {
    for (piece, orientation) in Piece::ALL.into_iter().flat_map(|piece| Orientation::ALL.map(|turn| (piece, turn))) {
        let placement = Placement { piece, orientation, x: 4, y: 5 };
        let mut after = Field::default();
        after.place(placement);
        let first = Page { piece: Some(placement), locks: true, ..Page::default() };
        assert_the_oracle_agrees(&[first, Page { field: after, locks: true, ..Page::default() }]);
    }
    assert_the_oracle_agrees(&vec![Page { locks: true, ..Page::default() }; 200]);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn pages_round_trip(list in proptest::collection::vec((any_board(20), any_piece(), 2..8_i8, any::<bool>(), proptest::option::of("[a-z #=%é字]{1,9}")), 1..5)) {
        let page = |(board, piece, x, locks, comment): (crate::engine::Board, _, _, _, _)| {
            Page { field: field(&board.to_string()), piece: Some(Placement { piece, orientation: Orientation::East, x, y: 20 }), comment, locks }
        };
        assert_the_oracle_agrees(&list.into_iter().map(page).collect::<Vec<_>>());
    }
}
