package pipsandpins.snyd;

/** A bid and who made it. */
public record Claim(int seat, Bid bid) {}
