use proptest::prelude::*;

use super::{YOKOTA, formula};
use crate::agents::{AgentSpec, Domain};
use crate::engine::testing::cases;
use crate::formats::link::Link;
use crate::formats::roster;
use crate::formats::testing::refusal;
use crate::lab::testing::spec;

#[test]
fn every_constant_is_a_main_slider() {
    let spec = formula("Low = -0.4\nh = 11\nv = 0\ngiven = 2 [-1, 4]\nterm = 1 + 1\nscore = 7");
    let sliders = spec.params().iter().filter(|param| param.main && param.is_weight());
    let sliders: Vec<_> = sliders.map(|param| (&*param.key, &*param.label, param.domain)).collect();
    let weight = |min, max, step| Domain::Weight { min, max, step };
    assert_eq!(
        sliders,
        [
            ("low", "Low", weight(-1.0, 0.0, 0.001)),
            ("h", "h", weight(0.0, 30.0, 0.1)),
            ("v", "v", weight(-10.0, 10.0, 0.1)),
            ("given", "given", weight(-1.0, 4.0, 0.01)),
        ]
    );
}

#[test]
fn moving_a_slider_rewrites_its_number_and_keeps_its_range() {
    let moved = |key, value| {
        let spec = formula("W  = − 11 # mine\r\nv=0.50[0,1]\nscore = W * v").with(key, value).unwrap();
        assert_eq!(spec.values()[spec.index_of(key).unwrap()], value);
        spec.source().unwrap().to_owned()
    };
    assert_eq!(moved("w", -12.5), "W  = -12.5 # mine\r\nv=0.50[0,1]\nscore = W * v");
    assert_eq!(moved("w", -1.0), "W  = -1 [-30, 0] # mine\r\nv=0.50[0,1]\nscore = W * v");
    assert_eq!(moved("v", 7.0), "W  = − 11 # mine\r\nv=7[0,1]\nscore = W * v");
    assert_eq!(moved("v", 0.5), "W  = − 11 # mine\r\nv=0.50[0,1]\nscore = W * v");
}

#[test]
fn an_edit_keeps_the_search_settings_and_takes_the_sliders_from_the_text() {
    let edited = spec("formula:h=5,lookahead=2,hold=on").with_source("h = 7\n-h * holes").unwrap();
    assert_eq!(edited.to_string(), "formula:text=h%20=%207%0A-h%20*%20holes,hold=on,lookahead=2");
    assert_eq!(edited.label(), "formula hold=on lookahead=2 h=7");
    assert_eq!(spec("formula:v=2").label(), "formula \"Yokota's penalty\" h=11 c=10 v=2");
    assert!(spec("linear").source().is_none());
    assert!(spec("linear").with_source("holes").is_err());
}

#[test]
fn specs_are_read_as_people_write_them() {
    assert_eq!(spec("formula:example=yokota").to_string(), "formula");
    assert_eq!(spec("Formula: W=3, TEXT = w = 2; -w * holes"), formula("w = 3; -w * holes"));
    let cases = [
        ("formula:file=mine.txt", "only on the command line"),
        ("formula:text=-hoels", "line 1, column 2: unknown name `hoels`; did you mean `holes`?"),
        ("formula:text=min(holes,3)", "a comma inside `text=` is written `%2C`"),
        ("formula:text=%C3", "not UTF-8"),
        ("formula:text=1,example=blend", "only one of"),
        ("formula:example=blnd", "did you mean `blend`?"),
        ("formula:text=weight=1;weight,wieght=2", "did you mean `weight`?"),
        ("linear:text=1", "unknown linear key"),
    ];
    for (text, cause) in cases {
        assert!(refusal(text.parse::<AgentSpec>()).contains(cause), "{text}");
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_formula_survives_specs_links_json_and_rosters(
        comment in "[ -~\u{a0}-\u{ff}\t😀]{0,30}",
        changes in proptest::collection::vec((0..6_usize, prop_oneof![-9.0..9.0, (0..6).prop_map(f64::from)]), 0..6),
    ) {
        let mut written = formula(&format!(" {YOKOTA}#{comment}"));
        for (index, value) in changes {
            written.set(index, value).ok();
        }
        let mut link = Link::new("arena");
        link.add("seat", &written);
        prop_assert_eq!(&spec(Link::parse(&link.to_string()).unwrap().get("seat").unwrap()), &written);
        prop_assert_eq!(&serde_json::from_value::<AgentSpec>(serde_json::json!(written)).unwrap(), &written);
        prop_assert_eq!(&roster::parse(&format!("Ada, {written}")).unwrap().entrants[0].agent, &written);
    }
}
