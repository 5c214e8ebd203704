//! Chapter 11: a grid of any size, and what you can do with one.
//!
//! ```
//! let map = any_grid::map::read("##.\n..#\n", "#.")?;
//! assert_eq!((map.rows(), map.cols()), (2, 3));
//! assert_eq!(any_grid::turn::clockwise(&map).to_string(), ".#\n.#\n#.\n");
//!
//! let land = map.map(|&mark| mark == '#');
//! assert_eq!(any_grid::regions::count(&land), 2);
//! # Ok::<(), String>(())
//! ```

mod grid;
pub mod life;
pub mod map;
pub mod mistakes;
pub mod nested;
pub mod regions;
pub mod route;
pub mod sparse;
pub mod stack_search;
pub mod steps;
pub mod turn;

pub use grid::{AROUND, Grid, Offset, Pos, SIDES};
pub use steps::STEPS;
