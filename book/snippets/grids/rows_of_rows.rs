fn main() {
    let (rows, cols) = (2, 5);
    let mut map = vec![vec!['.'; cols]; rows];
    map[1][3] = '#';
    println!("{} rows of {}", map.len(), map[0].len());

    map.push("##".chars().collect());
    for row in &map {
        println!("{}", String::from_iter(row));
    }
}
