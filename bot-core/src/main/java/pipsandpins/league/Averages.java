package pipsandpins.league;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Each bowler's league games, and the average that holds in any week. */
public final class Averages {
    private final Season season;
    private final Map<String, List<Night>> nights = new LinkedHashMap<>();

    public record Sum(int games, int pins) {
        public Optional<Integer> average() {
            return games == 0 ? Optional.empty() : Optional.of(pins / games);
        }
    }

    private record Night(int week, int games, int pins) {}

    Averages(Season season) {
        this.season = season;
        for (TeamSheet sheet : season.sheets()) {
            sheet.lines()
                    .forEach(line -> nights.computeIfAbsent(line.bowler(), bowler -> new ArrayList<>())
                            .add(new Night(sheet.week(), line.bowled().size(), line.pins())));
        }
    }

    /** Everyone on a latest roster, or with a game up to this week. */
    public List<String> bowlers(int week) {
        return Stream.concat(
                        season.teams().stream().flatMap(team -> team.roster().stream()),
                        nights.keySet().stream()
                                .filter(bowler -> upTo(bowler, week).games() > 0))
                .distinct()
                .toList();
    }

    public Sum upTo(String bowler, int week) {
        int games = 0;
        int pins = 0;
        for (Night night : nights.getOrDefault(bowler, List.of())) {
            if (night.week() <= week) {
                games += night.games();
                pins += night.pins();
            }
        }
        return new Sum(games, pins);
    }

    /** What is known before the week is bowled: the entering average until enough games have replaced it. */
    public Optional<Integer> before(String bowler, int week) {
        Sum earlier = upTo(bowler, week - 1);
        boolean established =
                earlier.games() > 0 && earlier.games() >= season.terms().established();
        return Optional.ofNullable(season.entering().get(bowler))
                .filter(average -> !established)
                .or(earlier::average);
    }

    /** A newcomer's comes from the week itself. */
    Optional<Integer> in(String bowler, int week) {
        return before(bowler, week).or(() -> upTo(bowler, week).average());
    }
}
