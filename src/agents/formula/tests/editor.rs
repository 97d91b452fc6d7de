use crate::agents::Mark;
use crate::agents::formula::LANGUAGE;
use crate::agents::formula::language::names::{Function, Name};
use crate::agents::source::Style;

#[test]
fn a_text_with_errors_is_highlighted_all_the_same() {
    let text = "w = 2 # é\nscore = cells(hole and not hoels * (W $\ndraw score";
    let pieces = (LANGUAGE.highlight)(text);
    let styled = pieces.iter().filter(|piece| piece.style != Style::Plain);
    let styled: Vec<String> = styled.map(|piece| format!("{}:{}", &text[piece.span.clone()], piece.style)).collect();
    assert_eq!(
        styled.join(" "),
        "w:own 2:number # é:comment score:own cells:function hole:builtin and:keyword not:keyword hoels:unknown \
         W:own $:unknown draw:keyword score:own"
    );
}

/// The word to replace and the choices, where `|` is the position.
fn completions(marked: &str) -> (String, Vec<String>) {
    let text = marked.replace('|', "");
    let found = (LANGUAGE.complete)(&text, marked.find('|').unwrap());
    (text[found.span].to_owned(), found.choices.into_iter().map(|choice| choice.text).collect())
}

#[test]
fn completion_offers_what_has_a_value_there() {
    let choices = |marked| completions(marked).1;
    assert_eq!(completions("Hollow = 1\nscore = -HOL|x + 1").0, "HOLx");
    assert_eq!(choices("Hollow = 1\nscore = -HOL|x + 1")[..3], ["Hollow", "holes", "hole_depth"]);
    assert_eq!(choices("cells(abs(1) + (fil|"), ["filled"]);
    assert!(choices("cells(1) + fil|").is_empty());
    assert!(choices("columns(fil|").is_empty());
    assert_eq!(choices("a = columns(\nb = lef|"), [""; 0]);
    assert_eq!(choices("lowe|"), ["lowest("]);
    assert!(choices("columns(lowe|").is_empty());
    assert!(choices("zebra = zeb|").is_empty());
    assert!(choices("# hol|").is_empty());
    assert!(choices("1|").is_empty());
    assert!(choices("# note\n2 * |").contains(&"holes".to_owned()));
}

#[test]
fn the_reference_works_out_every_name_on_its_picture() {
    let entries = (LANGUAGE.reference)();
    assert_eq!(entries.len(), Name::all().count() + Function::ALL.len());
    for entry in &entries {
        let needs_table = entry.group == "From the other designs";
        assert_eq!(needs_table, entry.value.is_none(), "{}", entry.name);
        assert!(entry.value != Some(0.0), "{}", entry.name);
        assert_eq!(entry.picture.board.full_rows(), 0, "{}", entry.name);
        assert_eq!(entry.picture.piece.is_some(), entry.group == "Of the move", "{}", entry.name);
    }
    let entry = |name| entries.iter().find(|entry| entry.name == name).unwrap();
    for name in ["holes", "hole", "covers", "hole_depth", "cover_gaps", "top_cover", "max_height", "column_transitions"]
    {
        let marked = entry(name).picture.marks.iter().filter(|mark| matches!(mark, Mark::Area { .. })).count();
        assert_eq!(entry(name).value, Some(marked as f64), "{name}");
    }
    assert_eq!(["lines", "eroded", "attack", "well_runs"].map(|name| entry(name).value.unwrap()), [2.0, 2.0, 4.0, 6.0]);
}
