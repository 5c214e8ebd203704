fn shout(mut text: String) -> String {
    text.push('!');
    println!("text = {text:?}");
    text
}

fn main() {
    let first = String::from("hi");
    let second = first;
    println!("second = {second:?}");
    let mut third = shout(second);
    println!("third = {third:?}");
    third = shout(third);
    println!("third = {third:?}");
    let names = vec![third, "yo".to_owned()];
    let mut lengths = Vec::new();
    for name in names {
        lengths.push(name.len());
        println!("name = {name:?}");
        println!("lengths = {lengths:?}");
    }
    let late;
    if lengths.len() > 1 {
        late = "many";
    } else {
        late = "few";
    }
    println!("late = {late:?}");
}
