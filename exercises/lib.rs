//! The exercises are the tests of this package, one in each folder. They share no code here.
