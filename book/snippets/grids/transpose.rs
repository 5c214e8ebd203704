// ANCHOR: transposed
fn transposed(map: &[Vec<char>]) -> Vec<Vec<char>> {
    let (rows, cols) = (map.len(), map[0].len());
    let mut result = vec![vec!['.'; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            result[col][row] = map[row][col];
        }
    }
    result
}
// ANCHOR_END: transposed

fn main() {
    let map = [vec!['a', 'b', 'c'], vec!['d', 'e', 'f']];
    println!("{:?}", transposed(&map));
}
