//! A question about columns need not be answered a column at a time. This goes through the
//! rows in order, and keeps one result for each column. It never stores the grid at all.

pub fn column_peaks(text: &str) -> Vec<u32> {
    let first = text.lines().next().unwrap_or("");
    let mut peaks = vec![0; first.chars().count()];
    for line in text.lines() {
        for (peak, mark) in peaks.iter_mut().zip(line.chars()) {
            let height = mark.to_digit(10).expect("every cell is a digit");
            *peak = height.max(*peak);
        }
    }
    peaks
}
