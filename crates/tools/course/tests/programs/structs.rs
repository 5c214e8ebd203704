#[derive(Debug, Clone, Copy, PartialEq)]
enum Tile {
    Empty,
    Wall,
    Door { open: bool },
    Coins(u32),
}

#[derive(Debug)]
struct Room {
    name: String,
    tiles: Vec<Vec<Tile>>,
    visits: u32,
}

impl Room {
    fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            tiles: vec![vec![Tile::Empty; 2]; 2],
            visits: 0,
        }
    }

    fn put(&mut self, row: usize, col: usize, tile: Tile) {
        self.tiles[row][col] = tile;
        self.visits += 1;
        println!("self = {self:?}");
    }

    fn into_name(self) -> String {
        self.name
    }
}

fn main() {
    let mut room = Room::new("hall");
    room.put(0, 0, Tile::Wall);
    room.put(0, 1, Tile::Door { open: false });
    room.put(1, 1, Tile::Coins(3));
    if let Tile::Door { open } = &mut room.tiles[0][1] {
        *open = true;
    }
    match &mut room.tiles[1][1] {
        Tile::Coins(count) => *count += 4,
        _ => room.visits = 0,
    }
    room.name.push_str("way");
    println!("room = {room:?}");
    let name = room.into_name();
    println!("name = {name:?}");
}
