const ROWS: usize = 8;
const COLS: usize = 11;

fn advance(world: &[[bool; COLS]; ROWS]) -> [[bool; COLS]; ROWS] {
    let mut next = [[false; COLS]; ROWS];
    for row in 0..ROWS {
        for col in 0..COLS {
            // The live cells in the block of nine, with this one among them.
            let lines = &world[row.saturating_sub(1)..ROWS.min(row + 2)];
            let cols = col.saturating_sub(1)..COLS.min(col + 2);
            let block = lines.iter().flat_map(|line| &line[cols.clone()]);
            let live = block.filter(|&&cell| cell).count();
            next[row][col] = live == 3 || (live == 4 && world[row][col]);
        }
    }
    next
}

fn show(world: &[[bool; COLS]; ROWS]) {
    for row in world {
        let cells = row.map(|cell| if cell { '#' } else { '.' });
        println!("{}", String::from_iter(cells));
    }
    println!();
}

fn main() {
    let mut world = [[false; COLS]; ROWS];
    let glider = [(0, 1), (1, 2), (2, 0), (2, 1), (2, 2)];
    let blinker = [(1, 7), (1, 8), (1, 9)];
    for &(row, col) in glider.iter().chain(&blinker) {
        world[row][col] = true;
    }

    show(&world);
    for _ in 0..16 {
        world = advance(&world);
        show(&world);
    }
}
