package pipsandpins.league;

import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The best three of each prize after a week, with all who tie for those places. */
public final class PrizeList {
    private static final int PLACES = 3;

    /** The winner is a bowler's id, or for a team's prize the team's name. */
    public record Award(Prize prize, int place, String winner, int value) {}

    private final Results results;
    private final Season season;
    private final int week;
    private final Set<String> members;

    /** By prize, each bowler's or team's best value, unrounded. */
    private final Map<Prize, Map<String, Double>> bests = new EnumMap<>(Prize.class);

    private PrizeList(Results results, int week) {
        this.results = results;
        this.week = week;
        season = results.season();
        members = new LinkedHashSet<>(season.members());
    }

    /** By prize, and then by place. */
    public static List<Award> after(Results results, int week) {
        PrizeList list = new PrizeList(results, week);
        list.addRegulars();
        list.addGames();
        list.addTeams();
        return list.bests.keySet().stream().flatMap(list::awards).toList();
    }

    private void addRegulars() {
        int bowledWeeks = sheets().filter(sheet -> !sheet.lines().isEmpty())
                .mapToInt(TeamSheet::week)
                .max()
                .orElse(0);
        for (String member : members) {
            Averages.Sum sum = results.averages().upTo(member, week);
            if (sum.games() > 0
                    && 3 * sum.games() >= 2 * bowledWeeks * season.terms().games()) {
                add(Prize.AVERAGE, member, sum.exactAverage());
                Optional.ofNullable(season.entering().get(member))
                        .ifPresent(entering ->
                                add(Prize.IMPROVED, member, sum.average().orElseThrow() - entering));
            }
        }
    }

    private void addGames() {
        int games = season.terms().games();
        sheets().forEach(sheet -> sheet.byBowler().values().stream()
                .filter(line -> members.contains(line.bowler()))
                .forEach(line -> {
                    int handicap = season.terms()
                            .handicap()
                            .forAverage(results.averages()
                                    .in(line.bowler(), sheet.week())
                                    .orElseThrow());
                    int best = Collections.max(line.scores());
                    add(Prize.GAME, line.bowler(), best);
                    add(Prize.GAME_HANDICAP, line.bowler(), best + handicap);
                    if (line.games() == games) {
                        add(Prize.SERIES, line.bowler(), line.pins());
                        add(Prize.SERIES_HANDICAP, line.bowler(), line.pins() + games * handicap);
                    }
                }));
    }

    private void addTeams() {
        results.upTo(week)
                .filter(Match::counts)
                .forEach(match -> match.teams().forEach(team -> {
                    Side side = match.side(team).orElseThrow();
                    String name = season.teams().get(team).name();
                    side.games().forEach(game -> add(Prize.TEAM_GAME, name, game.scratch()));
                    add(Prize.TEAM_SERIES, name, side.sum(Side.Game::scratch));
                }));
    }

    private void add(Prize prize, String candidate, double value) {
        if (value > 0) {
            bests.computeIfAbsent(prize, first -> new LinkedHashMap<>()).merge(candidate, value, Math::max);
        }
    }

    private Stream<Award> awards(Prize prize) {
        List<Map.Entry<String, Double>> ranked = bests.getOrDefault(prize, Map.of()).entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .toList();
        List<Double> values = ranked.stream().map(Map.Entry::getValue).toList();
        return ranked.stream()
                .map(best -> new Award(
                        prize,
                        1 + values.indexOf(best.getValue()),
                        best.getKey(),
                        best.getValue().intValue()))
                .takeWhile(award -> award.place() <= PLACES);
    }

    private Stream<TeamSheet> sheets() {
        return season.sheets().stream().filter(sheet -> sheet.week() <= week);
    }
}
