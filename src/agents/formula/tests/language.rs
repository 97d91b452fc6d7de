use super::{YOKOTA, formula};
use crate::agents::formula::language::parser::{MAX_BYTES, parse};
use crate::agents::formula::language::plain::Evaluation;
use crate::agents::formula::lookups::Lookups;
use crate::agents::formula::scenes;
use crate::engine::testing::field;
use crate::formats::testing::{refusal, resaved};
use crate::lab::testing::spec;
use crate::text;

/// Heights 2, 2, 2, 2 and then zeros, with two holes under two covers, on 20 rows.
fn value(text: &str) -> f32 {
    let scene = scenes::standing(&field("XXXX....../X.X.......").board(), 20, &Lookups::default());
    Evaluation::new(&parse(text).unwrap_or_else(|error| panic!("{text}: {error}")), &scene).score()
}

fn error(text: &str) -> String {
    spec("formula").with_source(text).expect_err(text).to_string()
}

#[test]
fn expressions_have_their_usual_values() {
    let cases = [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("8 - 2 - 1", 5.0),
        ("8 / 2 / 2", 2.0),
        ("-2^2", -4.0),
        ("2 * -3 - -1", -5.0),
        ("2^-2 + 2^(-1) + 5^0", 1.75),
        ("2 × 3 − 2**2", 2.0),
        ("1.5e1 + .5 + 25E-2", 15.75),
        ("(1 < 2) + (2 <= 2) + (2 > 2) + (3 >= 2) + (1 == 1) + (1 != 1)", 4.0),
        ("1 or 1 and 0", 1.0),
        ("not 1 > 2 AND 5", 1.0),
        ("not not 7", 1.0),
        ("if(holes, 1, 1 / 0) + IF(0, 1, 10)", 11.0),
        ("min(3, 1, 2) + max(3, 5) + abs(-2) + sqrt(9)", 11.0),
        ("columns(height) + columns(1)", 18.0),
        ("highest(x * height) - lowest(height - 1)", 7.0),
        ("columns(left) + columns(right * (x == 9))", 48.0),
        ("cells(1) + cells(filled) * 10 + cells(hole * x) * 100 + cells(covers * y) * 1000", 2468.0),
        ("mean = columns(height) / rows; columns(height > mean)", 4.0),
        ("holes = holes * 3\nscore = Holes", 6.0),
        ("min = 3\nx = 2\nscore = min(min, columns(x))", 3.0),
        ("score = 1 +\n 2 # two\n - (3\n* 4)", -9.0),
        ("w = 4\n-w * holes", -8.0),
        ("score = 5\nlater = score + 1", 5.0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text), expected, "{text}");
    }
}

#[test]
fn yokotas_worked_penalties_come_out() {
    let penalty = |v| -10.0 * value(formula(YOKOTA).with("h", 1.0).unwrap().with("v", v).unwrap().source().unwrap());
    assert_eq!(penalty(0.0), 4.0);
    assert!((penalty(1.0) - 4.899).abs() < 1e-3);
}

#[test]
fn an_error_gives_its_place_its_cause_and_the_nearest_name() {
    let cases = [
        ("w = 1\r\nscore = w × hoels", "line 2, column 13: unknown name `hoels`; did you mean `holes`?"),
        ("weight = 1\nscore = wieght", "line 2, column 9: unknown name `wieght`; did you mean `weight`?"),
        ("colums(height)", "line 1, column 1: unknown function `colums`; did you mean `columns`?"),
        ("-holez", "unknown name `holez`; did you mean `holes`?"),
        ("-bump", "column 2: unknown name `bump`; did you mean `bumpiness`?"),
        ("-hole", "`hole` has a value only inside `cells`; did you mean `holes`?"),
        ("columns(y)", "column 9: `y` has a value only inside `cells`"),
        ("height", "only inside `columns`"),
        ("columns(cells(1))", "column 9: `columns`, `highest`, `lowest` and `cells` do not nest"),
        ("score = t\nt = holes", "line 1, column 9: `t` is used before it is defined"),
        ("t = t + 1\nscore = t", "`t` is used before it is defined"),
        ("w = 1\nW = 2\nscore = w", "line 2, column 1: `W` is defined twice"),
        ("score = holes\nwells", "line 2, column 1: this is a second score"),
        ("w = 1\n", "line 1, column 6: there is no score"),
        ("", "line 1, column 1: there is no score"),
        ("t = 1 +\nscore = t", "line 1, column 7: a value must follow `+`"),
        ("t = (1 + 2\nscore = t", "line 1, column 5: this bracket is never closed"),
        ("1 + 2)", "column 6: this bracket was never opened"),
        ("2 holes", "column 3: an operator such as `*` is missing before `holes`"),
        ("holes(2)", "`holes` is not a function"),
        ("sqrt", "`sqrt` is a function"),
        ("if(1, 2)", "`if` takes three values, not 2"),
        ("min()", "a value is missing before `)`"),
        ("if(holes = 0, 1, 2)", "write `==` to compare"),
        ("1 < holes < 3", "join two comparisons with `and`"),
        ("holes^0.5", "column 7: an exponent must be a whole number"),
        ("holes^17", "an exponent must be a whole number"),
        ("n = 2\nholes^n", "an exponent must be a whole number"),
        ("2^3^2", "a power of a power needs brackets"),
        ("w = 1,5\nscore = w", "column 6: write decimals with a point"),
        ("1.2.3", "`1.2.3` is not a number"),
        ("w = 1e39\nscore = w", "`1e39` is too large"),
        ("w = 1 [3, 2]\nscore = w", "a range goes from a lower number to a higher one"),
        ("w = 1 [3\nscore = w", "a range is written `[low, high]`"),
        ("holes $ 2", "column 7: `$` has no meaning"),
        ("beam = 3\nscore = beam", "`beam` is a setting of the agent"),
        ("range = 3\nscore = surface_rank", "`range` is a setting of the agent"),
        ("t = holes\nscore = t\ndraw t", "line 3, column 6: `t` is no term over columns or cells"),
    ];
    for (text, expected) in cases {
        assert!(error(text).contains(expected), "{text}: {}", error(text));
    }
    let text = "# é\n-hoels";
    assert_eq!(&text[parse(text).unwrap_err().span], "hoels");
}

#[test]
fn a_file_saved_in_any_usual_way_means_the_same() {
    for bytes in resaved(YOKOTA) {
        assert_eq!(value(&text::decode(&bytes).unwrap()), value(YOKOTA));
    }
}

/// WebAssembly has a stack of 1 MB. Less than that is enough even for code that is not optimised.
#[test]
fn the_limits_hold_and_need_little_stack() {
    let check = || {
        let nested = |open: &str, depth| format!("{}holes{}", open.repeat(depth), ")".repeat(depth));
        assert_eq!([value(&nested("(", 64)), value(&nested("-abs(", 64))], [2.0, -2.0]);
        for text in [nested("(", 65), nested("2^(", 65), "(".repeat(MAX_BYTES)] {
            assert!(error(&text).contains("brackets may nest at most 64 deep"));
        }
        let longest = format!("1{} ", "+1".repeat(MAX_BYTES / 2 - 1));
        assert_eq!(value(&longest), 8192.0);
        assert!(formula(&longest).build().is_ok());
        assert!(error(&format!("{longest}é")).contains("a formula may be at most 16 KB"));
        assert_eq!(value(&format!("{}1", "-".repeat(10_001))), -1.0);
        assert_eq!(value(&format!("{}1", "not ".repeat(4_001))), 0.0);
    };
    std::thread::Builder::new().stack_size(768 << 10).spawn(check).unwrap().join().unwrap();
}

#[test]
fn a_formula_that_would_hold_up_a_worker_is_refused() {
    let over_cells = |terms| format!("t = 1\nslow = cells(y{})\nscore = slow", "+hole".repeat(terms));
    assert!(error(&over_cells(250)).starts_with("line 2, column 1: too slow: the formula takes 100401 steps"));

    let heavy = formula(&over_cells(240)).with("lookahead", 6.0).unwrap();
    assert!(refusal(heavy.with("beam", 7.0)).starts_with("too slow: `lookahead=6` with `beam=7` visits 43 boards"));
    assert!(refusal(heavy.with("hold", 1.0)).contains("too slow"));
    assert!(spec("formula:lookahead=6,beam=64,hold=on").with_source(&over_cells(240)).is_err());

    // No value on the way to these settings is refused.
    let narrow = heavy.with("beam", 1.0).unwrap().with("hold", 1.0).unwrap();
    assert_eq!(spec(&narrow.to_string()), narrow);
}
