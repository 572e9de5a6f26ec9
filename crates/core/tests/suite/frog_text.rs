//! Frog text by kind. Each form gives the clean text's rows, or the error that names its fault.

use hopcross_core::{Error, Puzzle};

use crate::support::{find_both_rows, frog_reader};

fn rows(start: &str, goal: &str) -> Result<[String; 2], Error> {
    Puzzle::frogs(start, goal, 3).map(|puzzle| [puzzle.start(), puzzle.goal()])
}

#[track_caller]
fn assert_all_read_as(expected: [&str; 2], texts: &[&str]) {
    let misread: Vec<_> = texts
        .iter()
        .filter(|text| {
            let expected = expected.map(String::from);
            rows(text, "") != Ok(expected.clone()) || find_both_rows(text) != Some(expected)
        })
        .map(|text| format!("{text:?} => {:?}", rows(text, "")))
        .collect();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[track_caller]
fn assert_sample(texts: &[&str]) {
    assert_all_read_as(["*WWBB", "WWBB*"], texts);
}

#[test]
fn line_ends_and_invisible_characters() {
    assert_sample(&[
        "*WWBB\rWWBB*\r",
        "*WWBB\u{2028}WWBB*",
        "*WWBB\r\nWWBB*\r\n\u{1A}",
        "\u{200B}*WW\u{200D}BB\u{A0}\n\u{3000}WWBB*\u{FE0F}",
        "*WWBB\\nWWBB*\\n",
    ]);
}

#[test]
fn other_marks_for_the_empty_cup() {
    for mark in ["_", "0", ".", "-", "#", "O", "o", "□", "★", "﹡", "空", "&#42;", "%2A"] {
        assert_sample(&[&format!("{mark}WWBB\nWWBB{mark}")]);
    }
    assert_sample(&["_WWBB\nWWBB*"]);
}

#[test]
fn other_ways_to_write_frogs() {
    assert_sample(&[
        "01122\n11220",
        "＊ｗｗｂｂ\nｗｗｂｂ＊",
        "∗𝑊𝑊𝐵𝐵\n𝑊𝑊𝐵𝐵∗",
        "*⚪⚪⚫⚫\n⚪⚪⚫⚫*",
        "empty white white black black\nwhite white black black empty",
        "空杯子、白色青蛙、白色青蛙、黑色青蛙、黑色青蛙\n白蛙，白蛙，黑蛙，黑蛙，空杯",
    ]);
    assert_all_read_as(
        ["*RGYP", "PYGR*"],
        &["*rgyp pygr*", "空红绿黄紫\n紫黄绿红空", "03456\n65430"],
    );
}

#[test]
fn cups_written_one_by_one() {
    assert_sample(&[
        "*,W,W,B,B\nW,W,B,B,*",
        "*;W;W;B;B\nW;W;B;B;*",
        "*\tW\tW\tB\tB\nW\tW\tB\tB\t*",
        "0 1 1 2 2\n1 1 2 2 0",
        "| * | W | W | B | B |\n|---|---|---|---|---|\n| W | W | B | B | * |",
        "* W W B B -> W W B B *",
    ]);
    assert_all_read_as(["W*B", "B*W"], &["W,,B\nB,,W", "W * B\nB * W"]);
}

#[test]
fn rows_in_source_code() {
    assert_sample(&[
        "['*', 'W', 'W', 'B', 'B']\n['W', 'W', 'B', 'B', '*']",
        "[None, 1, 1, 2, 2], [1, 1, 2, 2, None]",
        "array([0, 1, 1, 2, 2])\narray([1, 1, 2, 2, 0])",
        "[0. 1. 1. 2. 2.]\n[1. 1. 2. 2. 0.]",
        "0.0,1.0,1.0,2.0,2.0\n1.0,1.0,2.0,2.0,0.0",
        "start = \"*WWBB\"\nend = \"WWBB*\"",
        "string s = \"*WWBB\", t = \"WWBB*\";",
        "solve('*WWBB', 'WWBB*')",
        "[\"*WWBB\", \"WWBB*\"]",
        "{\"kind\": \"frogs\", \"start\": \"*WWBB\", \"goal\": \"WWBB*\"}",
        "{\"goal\": \"WWBB*\", \"start\": \"*WWBB\", \"reach\": 3}",
    ]);
}

#[test]
fn markup() {
    assert_sample(&[
        "```text\n*WWBB\nWWBB*\n```",
        "`*WWBB` → `WWBB*`",
        "> *WWBB\n> WWBB*",
        "- *WWBB\n- WWBB*",
        "* *WWBB\n* WWBB*",
        "1. *WWBB\n2. WWBB*",
        "**Start:** *WWBB\n**Goal:** WWBB*",
        "<pre>*WWBB<br>WWBB*</pre>",
        "$\\texttt{*WWBB} \\to \\texttt{WWBB*}$",
    ]);
}

#[test]
fn two_empty_cups_are_not_bold_type() {
    assert_all_read_as(["**W", "**W"], &["**W -> **W", "**W->**W", "**W to **W", "**W,**W"]);
    assert_all_read_as(["**WB", "BW**"], &["**WB -> BW**", "**WB BW**", "**WB\nBW**"]);
}

#[test]
fn both_rows_on_one_line() {
    for between in ["\t", ",", "，", ", ", ";", " / ", " | ", "=>", "→", " - ", " to ", "变成"]
    {
        assert_sample(&[&format!("*WWBB{between}WWBB*")]);
    }
}

#[test]
fn headings_labels_and_answers() {
    assert_sample(&[
        "Sample Input 1\n*WWBB\nWWBB*\nSample Output 1\n2",
        "输入 #1 复制\n*WWBB\nWWBB*\n输出 #1 复制\n2",
        "【样例输入】\n*WWBB\nWWBB*\n【样例输出】\n2",
        "例如：\n输入：\n*WWBB\nWWBB*\n\n则程序应该输出：\n2",
        "青蛙跳杯子\n初始局面：*WWBB\n目标局面：WWBB*",
        "Goal: WWBB*\nStart: *WWBB",
        "From *WWBB to WWBB*.",
        "从*WWBB到WWBB*。",
        "start,goal\n*WWBB,WWBB*",
        "*WWBB\nWWBB*\n-1",
    ]);
}

#[test]
fn words_and_years_in_a_sentence_are_not_rows() {
    assert_sample(&[
        "P8673 [蓝桥杯 2017] 青蛙跳杯子\n*WWBB\nWWBB*",
        "// a sample, set by the contest in 2017\n*WWBB\nWWBB*",
        "*WWBB\nWWBB*\n————————\n版权声明：遵循CC 4.0 BY-SA版权协议\n链接：https://example.com/details/12345678",
        "the first is 01122\nthe second is 11220",
    ]);
    assert_eq!(rows("*WWBB\nWWBB\nWWBB*", ""), Err(Error::ExtraRow { rows: 3 }));
}

#[test]
fn two_fields_take_the_same_forms() {
    for (start, goal) in
        [(" *wwbb ", "ＷＷＢＢ＊"), ("start: *WWBB", "[1,1,2,2,0]"), ("*WWBB\nWWBB*", " ")]
    {
        assert_eq!(rows(start, goal), Ok(["*WWBB".into(), "WWBB*".into()]));
    }
}

#[test]
fn a_mistyped_cup_is_named_and_never_skipped() {
    for (text, row, cup, symbol) in [
        ("*WWXB\nWWBB*", 1, 4, "X"),
        ("*WWBB\nWWB8*", 2, 4, "8"),
        ("* W Q B B\nW W B B *", 1, 3, "Q"),
        ("*W0BB\nW0BB*", 1, 3, "0"),
        ("*WW🐸B\nWWBB*", 1, 4, "🐸"),
        ("[0, 1, 7]\n[7, 1, 0]", 1, 3, "7"),
        ("*W\u{1B}B\nWWB*", 1, 3, "\u{FFFD}"),
    ] {
        let expected = Error::UnknownSymbol { row, cup, symbol: symbol.into() };
        assert_eq!(rows(text, ""), Err(expected), "{text:?}");
    }
}

#[test]
fn punctuation_in_place_of_a_cup_is_named_in_either_row() {
    let marks = ('!'..='~').filter(|c| c.is_ascii_punctuation() && !"*_".contains(*c));
    for mark in marks.chain("。（）【】，；：“’、＝～".chars()) {
        for cup in 1..=7 {
            let mut typed: Vec<char> = "WWW*BBB".chars().collect();
            typed[cup - 1] = mark;
            let typed = String::from_iter(typed);
            if cup == 4 && ".-#".contains(mark) || typed.contains("\\*") {
                continue; // Other ways to write the empty cup.
            }
            let named = |row| Err(Error::UnknownSymbol { row, cup, symbol: mark.into() });
            assert_eq!(rows(&typed, "BBB*WWW"), named(1), "{typed}");
            assert_eq!(rows("BBB*WWW", &typed), named(2), "{typed}");
            assert_eq!(rows(&format!("{typed}\nBBB*WWW"), ""), named(1), "{typed}");
            assert_eq!(find_both_rows(&typed), None, "{typed}");
        }
    }
}

#[test]
fn punctuation_around_rows_is_not_blamed_for_another_fault() {
    for text in ["*WWB;\n*WBB;", "\"*WWB\"\n\"*WBB\"", "*WWB,*WBB", "[*WWB] -> [*WBB]"] {
        assert_eq!(rows(text, "").unwrap_err().code(), "frog-mismatch", "{text}");
    }
    assert_eq!(rows("*WB,W*BB", "").unwrap_err().code(), "length-mismatch");
}

#[test]
fn a_text_is_shared_out_only_if_it_clearly_holds_both_rows() {
    for text in
        ["WWW BBB", "WW* BBB", "WW*BB BB*W", "WWW*BBB\n", "Start:\nWWW(BBB", "W*B\nB*W\nWB*"]
    {
        assert_eq!(find_both_rows(text), None, "{text:?}");
    }
    for both in [["WWBB", "WWBB"], ["WWW(BBB", "BBB*WWW"], ["*WXB", "WWB*B"]] {
        assert_eq!(find_both_rows(&both.join("\n")), Some(both.map(String::from)));
    }
    let find_one_row = frog_reader().tidy;
    assert_eq!(find_one_row(" ｗｗ_ｂ").as_deref(), Some("WW*B"));
    assert_eq!(["WWX*", "W*B B*W", ""].map(find_one_row), [None, None, None]);
}

#[test]
fn of_several_faults_the_first_in_the_documented_order_is_reported() {
    let long = "W".repeat(65);
    for (start, goal, expected) in [
        ("", "*WXB", Error::MissingRow { row: 1 }),
        ("*WXB", "", Error::MissingRow { row: 2 }),
        ("*WXB\n*WB", "WB", Error::ExtraRow { rows: 3 }),
        (&long, "*WXB", Error::UnknownSymbol { row: 2, cup: 3, symbol: "X".into() }),
        ("WB", &long, Error::TooManyCups { row: 2, cups: 65, limit: 64 }),
        ("*WB", "WW", Error::NoEmptyCup { row: 2 }),
        ("*WB", "*W", Error::LengthMismatch { start: 3, goal: 2 }),
        ("*WB", "*WW", Error::FrogMismatch { symbol: 'W', start: 1, goal: 2 }),
    ] {
        assert_eq!(rows(start, goal), Err(expected));
    }
}

#[test]
fn the_limits_are_64_cups_and_half_a_megabyte() {
    let row = format!("*{}", "W".repeat(63));
    assert_eq!(rows(&row, &row), Ok([row.clone(), row]));
    assert_eq!(rows(&" ".repeat(500_001), ""), Err(Error::TooMuchText { limit: 500_000 }));
}
