fn longest<'a>(first: &'a str, second: &'a str) -> &'a str {
    if first.len() >= second.len() {
        first
    } else {
        second
    }
}

fn main() {
    let mut text = String::from("héllo\t世界");
    text += " \"x\"";
    println!("text = {text:?}");
    let other = text.to_uppercase() + "!";
    let best = longest(&text, &other);
    println!("best = {best:?}");
    let mut letters = text.chars();
    let first = letters.next();
    println!("first = {first:?}");
    println!("letters = {letters:?}");
    let joined = other + &text;
    println!("joined = {joined:?}");
    text.clear();
    println!("text = {text:?}");
}
