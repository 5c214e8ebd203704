fn read_grid(text: &str) -> Result<Grid<char>, String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let cols = lines.first().unwrap_or(&"").chars().count();
    let mut grid = Grid::new(lines.len(), cols, '.');
    for (row, line) in lines.iter().enumerate() {
        if line.chars().count() != cols {
            return Err(format!("line {} does not have {cols} cells", row + 1));
        }
        for (col, cell) in line.chars().enumerate() {
            grid[(row, col)] = cell;
        }
    }
    Ok(grid)
}
