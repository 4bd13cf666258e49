package pipsandpins.feature;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.apiguardian.api.API;
import pipsandpins.chat.Button;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;

/** A game as {@code /rules} and {@code /leaderboard} know it. Its title is the sentence {@code game.<key>}. */
@API(status = INTERNAL)
public interface Pastime {
    String key();

    /** Other names, in lower case and without spaces or hyphens. */
    default List<String> synonyms() {
        return List.of();
    }

    Text rules(Call call);

    /** The button that starts it. */
    Button starter(Call call);

    /** What it can be ranked by, the main one first. */
    List<String> measures();

    Headlines headlines();

    /** Reads the period's results once, and ranks them by any of the measures. */
    Function<String, Ranking> rankings(Call call, Period period);

    /** The overview shows at most {@code most} of these boards: the first that have anyone on them. */
    record Headlines(int most, List<String> measures) {}

    /** An option named "game" that takes any of these. */
    static Option option(List<? extends Pastime> pastimes) {
        Map<String, String> synonyms = new HashMap<>();
        pastimes.forEach(pastime -> pastime.synonyms().forEach(name -> synonyms.put(name, pastime.key())));
        return Option.choice("game", pastimes.stream().map(Pastime::key).toList(), synonyms);
    }

    static List<Pastime> of(List<Feature> features) {
        return features.stream().flatMap(feature -> feature.pastimes().stream()).toList();
    }

    static Optional<Pastime> named(String key, List<Pastime> pastimes) {
        return pastimes.stream().filter(pastime -> pastime.key().equals(key)).findFirst();
    }
}
