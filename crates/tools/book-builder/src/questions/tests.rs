use anyhow::Result;
use itertools::Itertools;
use rstest::rstest;

use super::order::deal;
use super::{Question, fairness, text};

fn choice_between(id: usize, texts: &[&str], right: usize) -> Question {
    let option = |(place, text): (usize, &&str)| {
        let is_right = place == right;
        format!("{{ id = '{place}', text = '{text}', right = {is_right} }}")
    };
    let options = texts
        .iter()
        .enumerate()
        .map(option)
        .collect::<Vec<_>>()
        .join(", ");
    let table = format!("prompt = '?'\nanswer = '!'\nmisconception = '.'\noptions = [{options}]");
    Question {
        id: id.to_string(),
        ..toml::from_str(&table).unwrap()
    }
}

/// Checks thirty questions, whose keys take these places and these lengths in turn.
fn check(places: &[usize], lengths: &[usize]) -> Result<()> {
    let question = |id: usize| {
        let (place, length) = (places[id % places.len()], lengths[id % lengths.len()]);
        let mut texts = ["x", "xx", "xxx"];
        texts.swap(place, length - 1);
        choice_between(id, &texts, place)
    };
    fairness::check((0..30).map(question).collect::<Vec<_>>().iter())
}

#[test]
fn evenly_spread_keys_pass() {
    check(&[0, 1, 2], &[2, 3, 1]).unwrap();
}

#[rstest]
#[case(&[0], &[1, 2, 3], "picking the first option gets 30 of the 30")]
#[case(&[1, 2], &[1, 2, 3], "avoiding the first option gets 15 of the 30")]
#[case(&[0, 1, 2], &[3, 3, 3, 2, 1], "picking the longest option gets 18")]
#[case(&[0, 1, 2], &[1, 1, 1, 2, 3], "picking the shortest option gets 18")]
#[case(&[0, 1, 2], &[2, 2, 2, 1, 3], "avoiding the longest or shortest option gets 18")]
fn a_rule_that_pays_is_named(
    #[case] places: &[usize],
    #[case] lengths: &[usize],
    #[case] cause: &str,
) {
    let error = check(places, lengths).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}

fn texts(question: &Question) -> Vec<&str> {
    question.options.iter().map(|it| &*it.text).collect()
}

#[test]
fn keys_that_were_all_written_first_are_spread_evenly() {
    let written = |id: usize| choice_between(id, &["Yes", "No", "Maybe"], 0);
    let mut questions = (0..12).map(written).collect_vec();
    deal(&mut questions);
    let places = questions.iter().map(Question::key_place).counts();
    assert_eq!(places.into_values().collect_vec(), [4, 4, 4]);
}

#[test]
fn numbers_ascend_and_an_ordered_question_stays_as_written() {
    let mut questions = [
        choice_between(0, &["1,000.", "`7`", "−2"], 0),
        choice_between(1, &["Never", "Sometimes", "Often", "Always"], 0),
    ];
    questions[1].ordered = true;
    deal(&mut questions);
    assert_eq!(texts(&questions[0]), ["−2", "`7`", "1,000."]);
    assert_eq!(
        texts(&questions[1]),
        ["Never", "Sometimes", "Often", "Always"]
    );
}

#[rstest]
#[case("44. The scan.", r"44\. The scan.")]
#[case("44.", r"44\.")]
#[case("One.\n\n2) Two.\n\nEnd.", "One.\n\n2\\) Two.\n\nEnd.")]
#[case("- 1", r"\- 1")]
#[case("{{#fact lines}}. Rows.", r"{{#fact lines}}\. Rows.")]
#[case("1. One\n2. Two", "1. One\n2. Two")]
#[case("```\n1. One\n```", "```\n1. One\n```")]
fn only_a_real_list_stays_a_list(#[case] written: &str, #[case] escaped: &str) {
    assert_eq!(text::without_false_lists(written), escaped);
}
