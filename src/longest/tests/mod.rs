mod bounds;
mod priced;
mod race;
mod wide;
