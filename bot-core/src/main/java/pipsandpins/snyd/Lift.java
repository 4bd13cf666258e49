package pipsandpins.snyd;

/** A round that has ended, and whose cups everyone has seen. */
public record Lift(Round round, int lifter, boolean timedOut) {
    /** The one that was doubted. */
    public Claim claim() {
        return round.standing().orElseThrow();
    }

    /** How many of the bid's face there were. */
    public int found() {
        return round.cups().stream()
                .mapToInt(cup -> cup.count(claim().bid().face()))
                .sum();
    }

    public boolean bidWasTrue() {
        return found() >= claim().bid().count();
    }

    public int loser() {
        return bidWasTrue() ? lifter : claim().seat();
    }

    /** Whether this seat gives up a die: everyone in the round does, except its loser. */
    boolean putsDieAway(int seat) {
        return seat != loser() && round.cup(seat).size() > 0;
    }

    /** Whether this seat bid or lifted in it. */
    public boolean involved(int seat) {
        return seat == lifter || round.claims().stream().anyMatch(claim -> claim.seat() == seat);
    }
}
