// ANCHOR: fill
fn fill(map: &mut [Vec<char>], row: usize, col: usize) {
    if row >= map.len() || col >= map[row].len() || map[row][col] != '#' {
        return;
    }
    map[row][col] = 'o';
    fill(map, row, col + 1);
    if col > 0 {
        fill(map, row, col - 1);
    }
    fill(map, row + 1, col);
    if row > 0 {
        fill(map, row - 1, col);
    }
}
// ANCHOR_END: fill

fn main() {
    let lines = ["##..#", ".##.#", "##..."];
    let mut map = lines.map(|line| Vec::from_iter(line.chars()));
    fill(&mut map, 0, 0);
    for line in map {
        println!("{}", String::from_iter(line));
    }
}
