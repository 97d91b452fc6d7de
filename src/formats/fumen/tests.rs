use proptest::prelude::*;

use super::*;
use crate::engine::testing::{any_board, any_piece, cases, field, shared};
use crate::formats::{board, position, sequence};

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
        assert_eq!(theirs.comment.clone().unwrap_or_default(), ours.comment);
    }
}

#[test]
fn the_specified_fumens_decode() {
    let Some(data) = shared("fumen.json") else { return };
    for case in serde_json::from_str::<Vec<serde_json::Value>>(&data).unwrap() {
        let text = case["fumen"].as_str().unwrap();
        let pages = pages(text).unwrap();
        assert_eq!(serde_json::json!(board::rows(&pages[0].field)), case["rows_top_to_bottom"], "{text}");
        assert_eq!(pages.len(), case["pages"]);
        if let Some(rows) = case.get("last_page_rows_top_to_bottom") {
            assert_eq!(&serde_json::json!(board::rows(&pages.last().unwrap().field)), rows);
        }
        if let Some(piece) = case.get("page0_piece") {
            assert_eq!(&serde_json::json!(pages[0].piece), piece);
        }
        if let Some(comment) = case.get("comment") {
            let position = position::read(text, 1).unwrap().0;
            assert_eq!(&pages[0].comment, comment);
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
        "https://example.org/?m115@+gwwveAgH#top",
        "https://example.org/?d=v115%40%2BgwwveAgH&x=1",
        "[a board](https://example.org/?d115@+gwwveAgH)",
    ];
    for text in forms {
        assert_eq!(board::rows(&pages(text).unwrap()[0].field)[0], ".T........", "{text}");
    }
    assert!(pages("v115@vhBxSJAAA").unwrap_err().to_string().contains("outside the field"));
    assert!(pages("v115@vhAAg").unwrap_err().to_string().contains("cut off"));
    assert!(pages("v110@7eAA4G").unwrap_err().to_string().contains("version 115"));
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
    fn pages_round_trip(list in proptest::collection::vec((any_board(20), any_piece(), 2..8_i8, any::<bool>(), "[a-z #=%é字]{0,9}"), 1..5)) {
        let page = |(board, piece, x, locks, comment): (crate::engine::Board, _, _, _, _)| {
            Page { field: field(&board.to_string()), piece: Some(Placement { piece, orientation: Orientation::East, x, y: 20 }), comment, locks }
        };
        assert_the_oracle_agrees(&list.into_iter().map(page).collect::<Vec<_>>());
    }
}
