fn main() {
    println!("{}", "3, 4, 5".split([' ', ',']).count());
}
