package pipsandpins.notation;

import java.util.Arrays;

/** The odds of one dice term. */
final class PoolOdds {
    /** A chain of explosions is followed until its chance of going on is below this. */
    private static final double UNLIKELY = 1e-12;

    private static final int FACE_COST = 20;

    private final Pool pool;
    private final Budget budget;
    private final DieFaces faces;
    private final Distribution stopping;
    private final Distribution exploding;
    private final double explodes;
    private final int extraDice;

    PoolOdds(Pool pool, Budget budget) {
        this.pool = pool;
        this.budget = budget;
        faces = new DieFaces(pool);
        budget.spend((long) FACE_COST * faces.sides());
        stopping = faces(false);
        exploding = faces(true);
        explodes = exploding.chanceOf(face -> true);
        extraDice = explodes == 0
                ? 0
                : (int) Math.min(Pool.MOST_EXTRA_DICE, Math.ceil(Math.log(UNLIKELY) / Math.log(explodes)));
    }

    Distribution whole() {
        if (pool.grows() && pool.keep().all()) {
            return chain(worth(stopping), worth(exploding)).times(pool.count(), budget);
        }
        if (pool.grows()) {
            return grownAndKept();
        }
        Distribution die = pool.compounds() ? chain(stopping, exploding) : stopping;
        return pool.keep().all()
                ? worth(die).times(pool.count(), budget)
                : new KeptDice(pool, die, pool.count(), new Distribution(new long[0], new double[0]), 0, budget).odds();
    }

    /** The sum of one die and all that it throws. */
    private Distribution chain(Distribution stop, Distribution goOn) {
        Distribution chain = stop.or(goOn, 1, budget);
        for (int extra = 0; extra < extraDice; extra++) {
            chain = stop.or(goOn.plus(chain, budget), 1, budget);
        }
        return chain;
    }

    /** Whatever the chains were, the pool is some dice on faces that stop and some on faces that explode. */
    private Distribution grownAndKept() {
        // One chain is coded as its exploding dice, plus this for its last die if that stopped.
        long stopped = (long) pool.count() * (Pool.MOST_EXTRA_DICE + 1) + 1;
        Distribution mixes = chain(
                        new Distribution(new long[] {stopped}, new double[] {1 - explodes}),
                        new Distribution(new long[] {1}, new double[] {explodes}))
                .times(pool.count(), budget);
        Distribution whole = new Distribution(new long[0], new double[0]);
        for (int mix = 0; mix < mixes.size(); mix++) {
            if (mixes.chance(mix) > UNLIKELY / 100) {
                whole = whole.or(
                        new KeptDice(
                                        pool,
                                        stopping,
                                        (int) (mixes.total(mix) / stopped),
                                        exploding,
                                        (int) (mixes.total(mix) % stopped),
                                        budget)
                                .odds(),
                        mixes.chance(mix),
                        budget);
            }
        }
        return whole;
    }

    private Distribution worth(Distribution values) {
        return values.map(value -> pool.worth((int) value), budget);
    }

    private Distribution faces(boolean explode) {
        int[] those =
                faces.possible().filter(face -> faces.explodes(face) == explode).toArray();
        return new Distribution(
                Arrays.stream(those).asLongStream().toArray(),
                Arrays.stream(those).mapToDouble(faces.chances()).toArray());
    }
}
