//! What an answer's source may say. The rules are in the exercise's `about.toml`.

mod tokens;

use course_catalog::{About, Rule};

use crate::report::BrokenRule;
use tokens::{item_at, starts_with};

/// Does the answer reach the code that checks it, beyond the modules that its starter imports?
pub fn reaching_out(source: &str, about: &About) -> Option<BrokenRule> {
    let tokens = tokens::of(source);
    let has = |word: &str| tokens.iter().any(|token| token == word);
    let leaks_macros = (0..tokens.len()).any(|at| {
        let attribute = tokens[at..].iter().take_while(|token| *token != "]");
        starts_with(&tokens[at..], "# ! [") && { attribute }.any(|token| token == "macro_use")
    });
    if has("macro_rules") && (leaks_macros || has("macro_export")) {
        return Some(BrokenRule::ExportsAMacro);
    }
    let reaches = |code: &str| Some(BrokenRule::ReachesTheCheck(code.to_owned()));
    // The ends of the modules that the present token is in, and of any macro's definition.
    let (mut modules, mut macro_end) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        modules.retain(|&end| at < end);
        let (before, rest) = tokens.split_at(at);
        let is_visibility = before.ends_with(&["pub", "("].map(String::from))
            || before.ends_with(&["(", "in"].map(String::from));
        // A macro's code runs wherever it is used.
        let depth = if at < macro_end { 0 } else { modules.len() };
        let path = match token.as_str() {
            "mod" => {
                modules.push(item_at(&tokens, at).end);
                continue;
            }
            "macro_rules" => {
                macro_end = item_at(&tokens, at).end;
                continue;
            }
            "exercise_kit" => return reaches(token),
            "include" if starts_with(rest, "include !") => return reaches("include!"),
            "#" if starts_with(rest, "# [ path") => return reaches("#[path]"),
            "crate" if before.last().is_some_and(|it| it == "extern") && rest[1] != "self" => {
                continue;
            }
            "crate" | "super" if is_visibility => continue,
            "crate" => &rest[1..],
            "super" => {
                // In `super::{a, super::b}` the second one starts from the first.
                let start = before.iter().rposition(|it| it == "use" || it == ";");
                let is_a_use = start.is_some_and(|start| before[start] == "use");
                let in_path = before.iter().rev().take_while(|it| match is_a_use {
                    true => *it != "use",
                    false => *it == "super" || *it == "::",
                });
                if in_path.filter(|it| *it == "super").count() < depth {
                    continue;
                }
                &rest[1..]
            }
            _ => continue,
        };
        let mut allowed = about.imports.iter().map(String::as_str).chain(["exercise"]);
        if !allowed.any(|module| starts_with(path, &format!(":: {module}"))) {
            let shown = path.iter().take(2).filter(|_| path[0] == "::");
            return reaches(&(token.clone() + &String::from_iter(shown.cloned())));
        }
    }
    None
}

/// The first of the exercise's rules that the answer breaks. The learner's own tests are free.
pub fn shortcut(source: &str, about: &About) -> Option<BrokenRule> {
    let tokens = without_aliases(without_tests(tokens::of(source)));
    about.rules.iter().find_map(|rule| broken(rule, &tokens))
}

fn broken(rule: &Rule, tokens: &[String]) -> Option<BrokenRule> {
    let code = match &rule.function {
        Some(function) => code_of(function, tokens),
        None => tokens.to_vec(),
    };
    let has = |pattern: &&String| uses(&code, pattern);
    let purpose = rule.purpose.clone();
    if let Some(code) = rule.forbids.iter().find(has).cloned() {
        return Some(BrokenRule::Uses { code, purpose });
    }
    let code = rule.needs.first()?.clone();
    let function = rule.function.clone();
    let lacks = BrokenRule::Lacks {
        code,
        function,
        purpose,
    };
    (!rule.needs.iter().any(|it| has(&it))).then_some(lacks)
}

fn uses(code: &[String], pattern: &str) -> bool {
    let has = |words: &[&str]| code.windows(words.len()).any(|window| window == words);
    let wanted = tokens::of(pattern);
    match Vec::from_iter(wanted.iter().map(String::as_str))[..] {
        // A method can also be named by its path, as in `Square::ray`, or given to a macro.
        [".", name, "(", ")"] => {
            has(&[".", name, "("]) || has(&["::", name]) || has(&[".", "$"]) && has(&[name])
        }
        // A function can be passed by its name, unless a variable has that name.
        [name, "(", ")"] => {
            let is_bound = ["let", "mut", "for", "|"].iter().any(|it| has(&[it, name]));
            has(&[name, "("]) || has(&[name]) && !is_bound && !has(&[name, ":"])
        }
        [owner, "::", name] => has(&[owner, "::", name]) || has(&[owner, ">", "::", name]),
        ref words => has(words),
    }
}

/// The body of a function, and of each function or macro of the answer that it leads to.
fn code_of(function: &str, tokens: &[String]) -> Vec<String> {
    let mut code = vec![function.to_owned()];
    let mut unused = Vec::from_iter((2..tokens.len()).filter(|&at| {
        ["fn", "const", "static"].contains(&tokens[at - 1].as_str())
            || tokens[at - 2] == "macro_rules"
    }));
    unused.extend((starts_with(tokens, "fn")).then_some(1));
    while let Some(index) = unused.iter().position(|&at| code.contains(&tokens[at])) {
        let name = unused.swap_remove(index);
        code.extend_from_slice(&tokens[item_at(tokens, name + 1)]);
    }
    code
}

/// After `use Attack as Other` or `type Other = Attack`, spells each `Other` as `Attack`.
fn without_aliases(mut tokens: Vec<String>) -> Vec<String> {
    let mut aliases = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let item = || &tokens[item_at(&tokens, at)];
        if token == "use" {
            let renamed = item().windows(3).filter(|three| three[1] == "as");
            aliases.extend(renamed.map(|three| (three[0].clone(), three[2].clone())));
        } else if token == "type"
            && let [_, alias, .., name, _] = item()
            && name.starts_with(char::is_uppercase)
        {
            aliases.push((name.clone(), alias.clone()));
        }
    }
    for (name, alias) in aliases {
        let uses = tokens.iter_mut().filter(|it| **it == alias && alias != "_");
        uses.for_each(|token| token.clone_from(&name));
    }
    tokens
}

/// Leaves out each test, and each module of tests, unless the other code names it.
fn without_tests(mut tokens: Vec<String>) -> Vec<String> {
    let marks = ["# [ test ]", "# [ rstest", "# [ cfg ( test ) ]"];
    let mut at = 0;
    while at < tokens.len() {
        if marks.iter().any(|mark| starts_with(&tokens[at..], mark)) {
            let item = item_at(&tokens, at);
            let mut words = tokens[item.clone()].iter();
            let keyword = words.find(|it| *it == "fn" || *it == "mod");
            let name = keyword.and(words.next());
            let outside = || tokens[..at].iter().chain(&tokens[item.end..]);
            if name.is_some_and(|name| outside().all(|token| token != name)) {
                tokens.drain(item);
                continue;
            }
        }
        at += 1;
    }
    tokens
}
