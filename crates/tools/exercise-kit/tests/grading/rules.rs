//! What an answer's source may say.

use rstest::rstest;

use crate::grade_source;

const RULES: &str = r#"
    imports = ["given"]

    [[rule]]
    forbids = ["for", "Attack::all", ".ray()", "rival()"]
    purpose = "Write it yourself."

    [[rule]]
    function = "search"
    needs = [".any()"]
    purpose = "Practise `any`."
"#;
const SEARCH: &str = "pub fn search() -> bool { (0..8).any(|it| it > 1) }";

#[rstest]
#[case::comments_and_strings(r#"/* for */ const A: &str = "for super::x"; // Attack::all"#)]
#[case::a_longer_name("fn form(ray: u8) { x.rays(); Attack::new(); }")]
#[case::a_variable_of_that_name("fn a() { let rival = 1; b(rival) }")]
#[case::a_test("#[test] fn mine() { for _ in Attack::all(b) {} }")]
#[case::a_module_of_tests("#[cfg(test)] mod tests { use super::*; fn slow() { for _ in a {} } }")]
#[case::an_import_of_the_starter("use crate::given::{attack, lines};")]
#[case::its_own_items("mod a { use crate::exercise::*; pub(crate) fn b() { super::c() } }")]
#[case::a_private_macro("macro_rules! twice { () => {} } // macro_export")]
#[case::deep_brackets(&format!("{}{}", "(".repeat(50_000), ")".repeat(50_000)))]
fn this_is_allowed(#[case] code: &str) {
    let graded = grade_source(&format!("{code}\n{SEARCH}"), RULES, Vec::new);
    assert!(graded.succeeded, "{}", graded.report);
}

#[rstest]
#[case::a_keyword(
    "fn a() { for _ in b {} }",
    "That works, but it uses `for`. Write it yourself."
)]
#[case::a_path("fn a() { Attack :: r#all(b) }", "`Attack::all`")]
#[case::a_call("fn a() { b.ray(c, d) }", "`.ray()`")]
#[case::a_method_by_its_path("fn a() { b.map(Square::ray) }", "`.ray()`")]
#[case::another_name("use b::{Attack as A, C}; fn a() { A::all(b) }", "`Attack::all`")]
#[case::a_type_alias("type A = b::Attack; fn a() { <A>::all(b) }", "`Attack::all`")]
#[case::a_function_as_a_value("fn a() { b.and_then(rival) }", "`rival()`")]
#[case::a_method_in_a_macro("macro_rules! m { ($n:ident) => { a.$n() } } m!(ray);", "`.ray()`")]
#[case::a_test_that_is_used("#[cfg(test)] mod a { fn b() { for _ in c {} } } use a::b;", "`for`")]
#[case::the_check("fn a() { super::Tally::of(b) }", "`super::Tally`")]
#[case::all_of_it("use super::*;", "`super::*`")]
#[case::from_the_root("use crate::mistakes::right;", "`crate::mistakes`")]
#[case::from_a_module("mod a { use super::super::Tally; }", "`super::Tally`")]
#[case::in_braces("mod a { use super::{b, super::Tally}; }", "reaches outside")]
#[case::by_an_alias("mod a { use super::super as up; }", "reaches outside")]
#[case::by_a_macro("mod a { macro_rules! up { () => { super::b } } }", "`super::b`")]
#[case::as_a_crate("extern crate self as up;", "reaches outside")]
#[case::the_kit("use exercise_kit::boards;", "`exercise_kit`")]
#[case::another_file(r#"#[path = "mistakes.rs"] mod a;"#, "`#[path]`")]
#[case::an_exported_macro("#[r#macro_export] macro_rules! a { () => {} }", "exports a macro")]
#[case::a_leaked_macro(
    "#![cfg_attr(all(), macro_use)] macro_rules! a { () => {} }",
    "exports"
)]
#[case::behind_a_shebang("#!/bin/sh \"\nuse super::a; // \"", "`super::a`")]
fn this_is_not(#[case] code: &str, #[case] words: &str) {
    let graded = grade_source(&format!("{code}\n{SEARCH}"), RULES, Vec::new);
    assert!(!graded.succeeded && graded.says(words), "{}", graded.report);
}

#[rstest]
#[case::itself(SEARCH, true)]
#[case::by_a_helper("fn search() { helper() } fn helper() { a.any(b) }", true)]
#[case::only_elsewhere("fn search() { a.find(b) } fn other() { a.any(b) }", false)]
fn a_function_must_use_what_it_needs(#[case] source: &str, #[case] passes: bool) {
    let graded = grade_source(source, RULES, Vec::new);
    assert_eq!(graded.succeeded, passes, "{}", graded.report);
    assert_eq!(graded.says("`search` does not use `.any()`"), !passes);
}
