package pipsandpins.bowling.bot.records;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pipsandpins.bowling.Handicap;
import pipsandpins.engine.Call;

/** A feature whose bowlers have its handicap, and not the server's. */
public interface GivesHandicaps {
    /** The average is the one that holds for the league's coming week. */
    record Given(String league, Handicap rule, int average) {
        public int pins() {
            return rule.forAverage(average);
        }
    }

    /** By bowler. */
    Map<String, Given> handicaps(Call call);

    static Map<String, Given> ofAll(List<GivesHandicaps> features, Call call) {
        Map<String, Given> all = new HashMap<>();
        features.forEach(feature -> all.putAll(feature.handicaps(call)));
        return all;
    }
}
