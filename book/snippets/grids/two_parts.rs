fn main() {
    let input = "#..\n.#.\n\nmove 2,-13\nmove 1,4\n";
    let (map, orders) = input.split_once("\n\n").expect("a blank line");
    println!("{} rows", map.lines().count());

    for line in orders.lines() {
        let words: Vec<&str> = line.split([' ', ',']).collect();
        let down: i64 = words[1].parse().expect("a number");
        let right: i64 = words[2].parse().expect("a number");
        println!("{words:?} gives {down} and {right}");
    }
}
