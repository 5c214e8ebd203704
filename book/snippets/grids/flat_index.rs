fn main() {
    let positions = (0..4).flat_map(|row| (0..7).map(move |col| (row, col)));
    println!("{}", positions.take_while(|&pos| pos != (2, 3)).count());
}
