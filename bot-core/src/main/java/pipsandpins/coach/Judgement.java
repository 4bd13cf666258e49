package pipsandpins.coach;

/**
 * One choice, and what it gave away on average against the best one.
 *
 * @param position all that the choice depended on, written in the game's own way
 * @param cost in the game's own unit
 */
public record Judgement(String position, double cost) {}
