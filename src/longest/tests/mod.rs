mod bounds;
mod maps;
mod priced;
mod race;
mod wide;
