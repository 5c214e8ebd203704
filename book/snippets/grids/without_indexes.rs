fn cell(map: &[Vec<char>], row: usize, col: usize) -> Option<&char> {
    map.get(row)?.get(col)
}

fn main() {
    let map = vec![vec!['.', '#', '.'], vec!['.', '.', '#']];

    for (row, line) in map.iter().enumerate() {
        for (col, &mark) in line.iter().enumerate() {
            if mark == '#' {
                println!("a wall at ({row}, {col})");
            }
        }
    }
    println!("{:?} {:?}", cell(&map, 1, 2), cell(&map, 2, 1));
    println!("{:?}", map[1].iter().position(|&mark| mark == '#'));
}
