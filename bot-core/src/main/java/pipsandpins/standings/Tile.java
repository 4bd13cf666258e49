package pipsandpins.standings;

/** One fact on a poster: what it is, whom it is about, and its figure. */
record Tile(String title, String name, String figure) {}
