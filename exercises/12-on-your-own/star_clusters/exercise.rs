//! The largest cluster.
//!
//! A telescope has taken a picture, and lists the cells in which it saw a star. Each line of
//! the input is one `row,column`. The lines are in no order, and a star may be listed twice.
//!
//! Two stars touch if their cells share a side or a corner. A cluster is a group of stars
//! that are joined by touching, directly or through other stars.
//!
//! Return the number of stars in the largest cluster, or 0 if there are no stars.
//!
//!     0,0
//!     7,-3
//!     2,1      gives   3
//!     1,1
//!     7,-2
//!
//! Rows and columns go from -1,000,000,000 to 1,000,000,000. One test lists 50,000 stars,
//! from all over the picture.
//!
//! Check it with: cargo test -p exercises --test star_clusters

pub fn largest_cluster(input: &str) -> usize {
    todo!()
}
