use std::ops::{Index, IndexMut};

#[derive(Debug)]
struct Grid<T> {
    width: usize,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    fn new(width: usize, height: usize, fill: T) -> Self {
        Self {
            width,
            cells: vec![fill; width * height],
        }
    }

    fn get(&self, row: usize, col: usize) -> Option<&T> {
        (col < self.width).then(|| self.cells.get(row * self.width + col))?
    }

    fn map<U>(&self, change: impl Fn(&T) -> U) -> Grid<U> {
        Grid {
            width: self.width,
            cells: self.cells.iter().map(change).collect(),
        }
    }
}

impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;
    fn index(&self, (row, col): (usize, usize)) -> &T {
        &self.cells[row * self.width + col]
    }
}

impl<T> IndexMut<(usize, usize)> for Grid<T> {
    fn index_mut(&mut self, (row, col): (usize, usize)) -> &mut T {
        &mut self.cells[row * self.width + col]
    }
}

fn main() {
    let mut grid = Grid::new(12, 12, '.');
    grid[(1, 2)] = '#';
    grid[(0, 0)] = grid[(1, 2)];
    println!("grid = {grid:?}");
    let walls = grid.map(|&cell| cell == '#');
    println!("walls = {walls:?}");
    let cell = grid.get(1, 2);
    println!("cell = {cell:?}");
    let cell = grid.get(1, 20);
    println!("cell = {cell:?}");
}
