package pipsandpins.league.bot.sheets;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Contest;
import pipsandpins.league.Match;
import pipsandpins.league.Side;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Names;

/** Who won each duel of a match, as one team sees it. */
final class DuelsView {
    private static final int NAME_COLUMNS = 9;

    private DuelsView() {}

    /** Nothing unless the match counts and has duels. */
    static Block of(OpenSeason league, Match match, int team) {
        Side own = match.side(team).orElseThrow();
        if (own.duels() == 0 || !match.counts()) {
            return Block.NOTHING;
        }
        Map<List<Integer>, Contest> contests = match.contests(team).stream()
                .collect(toMap(contest -> List.of(contest.game(), contest.duel()), contest -> contest));
        List<Integer> games = Stream.concat(
                        IntStream.range(0, own.games().size()).boxed(), Stream.of(Contest.SERIES))
                .filter(game ->
                        contests.keySet().stream().anyMatch(key -> key.get(0).equals(game)))
                .toList();
        // In a Swedish match the opponents change with each game.
        Optional<Side> theirs = match.opponent(team)
                .flatMap(match::side)
                .filter(side -> !match.stakes().swedish());
        TextTable.Builder table = TextTable.aligned("<" + ">".repeat(games.size()) + "<");
        table.head(row("", games.stream().map(game -> game == Contest.SERIES ? "Σ" : "" + (game + 1)), ""));
        Stream.concat(IntStream.range(0, own.duels()).boxed(), Stream.of(Contest.TEAM))
                .forEach(duel -> table.row(row(
                        names(league, own, duel),
                        games.stream()
                                .map(game -> Optional.ofNullable(contests.get(List.of(game, duel)))
                                        .map(DuelsView::mark)
                                        .orElse("")),
                        theirs.map(side -> names(league, side, duel)).orElse(""))));
        return table.build();
    }

    private static String mark(Contest contest) {
        return switch (contest.outcome()) {
            case WON -> "✓";
            case TIED -> "=";
            case LOST -> "·";
        };
    }

    /** Those who began in the duel's places. */
    private static String names(OpenSeason league, Side side, int duel) {
        if (duel == Contest.TEAM) {
            return Names.shorten(league.teams().full(side.sheet().team()), NAME_COLUMNS);
        }
        return side.places(0, duel).stream()
                .map(place -> Names.shorten(
                        place.bowler().isEmpty()
                                ? league.words.plain("match.vacant")
                                : league.people.fullName(place.bowler()),
                        NAME_COLUMNS))
                .collect(joining("+"));
    }

    private static List<String> row(String first, Stream<String> games, String last) {
        return Stream.of(Stream.of(first), games, Stream.of(last))
                .flatMap(cells -> cells)
                .toList();
    }
}
