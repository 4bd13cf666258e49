package pipsandpins.notation.bot;

/** One bar of a chart: what it stands for, its height in any unit and in words, and whether it stands out. */
record Bar(String label, double height, String figure, boolean marked) {}
