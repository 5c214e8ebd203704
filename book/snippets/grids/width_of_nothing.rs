fn main() {
    let mut map: Vec<Vec<char>> = Vec::new();
    for line in "".lines() {
        map.push(line.chars().collect());
    }
    println!("{}", map[0].len());
}
