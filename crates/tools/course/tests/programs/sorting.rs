fn bubble<T: PartialOrd + std::fmt::Debug>(items: &mut [T]) {
    for end in (1..items.len()).rev() {
        for index in 0..end {
            if items[index] > items[index + 1] {
                items.swap(index, index + 1);
            }
        }
        println!("items = {items:?}");
    }
}

fn quick(items: &mut [i32]) {
    if items.len() < 2 {
        return;
    }
    let mut low = 0;
    for index in 1..items.len() {
        if items[index] < items[0] {
            low += 1;
            items.swap(low, index);
        }
    }
    items.swap(0, low);
    let (left, right) = items.split_at_mut(low);
    quick(left);
    quick(&mut right[1..]);
    println!("items = {items:?}");
}

fn main() {
    let mut words = ["pear", "fig", "apple"];
    bubble(&mut words);
    println!("words = {words:?}");
    let mut numbers = vec![5, 2, 8, 1, 9, 3];
    quick(&mut numbers);
    println!("numbers = {numbers:?}");
    let mut many: Vec<i32> = (0..130).map(|it| it * 37 % 131).collect();
    quick(&mut many);
    println!("many = {many:?}");
}
