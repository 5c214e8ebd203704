//! Both `row` and `moves` are references. An index follows a reference by itself, but a plain
//! number needs the `*`. A move to her own square is refused too: that square is not empty.

pub fn move_the_queen(row: &mut [bool; 8], from: usize, to: usize, moves: &mut usize) {
    if row[from] && !row[to] {
        row[from] = false;
        row[to] = true;
        *moves += 1;
    }
}
