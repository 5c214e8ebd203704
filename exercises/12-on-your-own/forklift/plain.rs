//! A slow way to the right result, for the random tests. Do not read it before you have solved the problem.

pub fn fewest_seconds(input: &str) -> Option<u32> {
    // A position is an index into the text, so a step off either side lands on a line's end.
    let width = input.find('\n')? as isize + 1;
    let mut places = vec![(input.find('S')?, 0)];
    for seconds in 0..4 * input.len() as u32 {
        if places.iter().any(|&(at, _)| input[at..].starts_with('E')) {
            return Some(seconds);
        }
        for (at, way) in places.clone() {
            places.push((at, (way + 1) % 4));
            let ahead = at.wrapping_add_signed([1, width, -1, -width][way]);
            if matches!(input.as_bytes().get(ahead), Some(b'.' | b'S' | b'E')) {
                places.push((ahead, way));
            }
        }
        places.sort();
        places.dedup();
    }
    None
}
