fn main() {
    let map = [['.'; 2]; 5];
    println!("{} rows of {}", map.len(), map[0].len());
}
