use std::collections::HashMap;

fn main() {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for word in "a b a c b a".split(' ') {
        let count = counts.entry(word.to_owned()).or_insert(0);
        *count += 1;
        println!("count = {count:?}");
        println!("counts = {counts:?}");
    }
    *counts.entry("z".into()).or_default() += 7;
    println!("counts = {counts:?}");
    if let Some(count) = counts.get_mut("a") {
        *count = 0;
    }
    println!("counts = {counts:?}");
    counts.retain(|_, count| *count > 0);
    println!("counts = {counts:?}");
    let mut words: Vec<&str> = counts.keys().map(String::as_str).collect();
    words.sort();
    let first = words[0];
    words.remove(0);
    println!("first = {first:?}");
    println!("words = {words:?}");
}
