package pipsandpins.commands.standings;

import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Tally;
import pipsandpins.engine.Call;
import pipsandpins.store.DiceResults;
import pipsandpins.text.Words;

/** A server's results over one period, read when first needed and ranked in any way. */
final class Standings {

    private final Call call;
    private final Optional<LocalDate> firstDay;
    private final LocalDate tomorrow;
    private @Nullable List<DiceResults.Standing> dice;
    private @Nullable Map<String, Tally> bowling;

    Standings(Call call, Span span) {
        this.call = call;
        firstDay = span.firstDay(call.today());
        tomorrow = call.today().plusDays(1);
    }

    Ranking ranking(String game, Measure measure) {
        Stream<Optional<Ranking.Entry>> entries = measure.bowling()
                ? bowling().entrySet().stream()
                        .filter(tally -> tally.getValue().games() > 0)
                        .map(tally -> entry(tally.getKey(), tally.getValue(), measure))
                : dice().stream()
                        .filter(standing -> standing.game().equals(game))
                        .map(standing -> entry(standing, measure));
        return new Ranking(
                headings(measure).stream()
                        .map(key -> call.words().plain("column." + key))
                        .toList(),
                entries.flatMap(Optional::stream).toList());
    }

    private static List<String> headings(Measure measure) {
        return switch (measure) {
            case WINS, COMPUTER -> List.of("wins", "games");
            case GAMES -> List.of("games", "wins");
            case RATE, EDGE, AVERAGE -> List.of(Words.key(measure), "games");
            case ROUNDS, TURN, SERIES -> List.of(Words.key(measure));
            case HIGH -> List.of("high", "average");
            case HANDICAP -> List.of("best", "handicap");
        };
    }

    private Optional<Ranking.Entry> entry(DiceResults.Standing s, Measure measure) {
        boolean enough = s.games() >= call.settings().minimumGames();
        double rate = 100.0 * s.wins() / Math.max(1, s.games());
        // Rounded, so that equal records summed in another order still tie.
        double edge = Math.round(s.edge() * 1e6) / 1e6;
        return switch (measure) {
            case GAMES -> when(s.games() > 0, s.player(), s.games(), true, s.games(), s.wins());
            case RATE -> when(s.games() > 0, s.player(), rate, enough, Math.round(rate) + "%", s.games());
            case EDGE ->
                when(s.games() > 0, s.player(), edge, true, call.words().signed(edge), s.games());
            case ROUNDS -> when(s.fewestRounds() > 0, s.player(), -s.fewestRounds(), true, s.fewestRounds());
            case TURN -> when(s.bestTurn() > 0, s.player(), s.bestTurn(), true, s.bestTurn());
            case COMPUTER ->
                when(s.computerWins() > 0, s.player(), s.computerWins(), true, s.computerWins(), s.computerGames());
            default -> when(s.games() > 0, s.player(), s.wins(), true, s.wins(), s.games());
        };
    }

    private Optional<Ranking.Entry> entry(String player, Tally tally, Measure measure) {
        return switch (measure) {
            case HIGH -> when(tally.high() > 0, player, tally.high(), true, tally.high(), tally.average());
            case SERIES -> when(tally.highSeries() > 0, player, tally.highSeries(), true, tally.highSeries());
            case HANDICAP ->
                when(
                        tally.high() > 0,
                        player,
                        tally.highWithHandicap(),
                        true,
                        tally.highWithHandicap(),
                        call.settings().handicap().forAverage(tally.average()));
            default ->
                when(
                        true,
                        player,
                        tally.average(),
                        tally.games() >= call.settings().minimumGames(),
                        tally.average(),
                        tally.games());
        };
    }

    private static Optional<Ranking.Entry> when(
            boolean listed, String player, double merit, boolean qualified, Object... cells) {
        return listed ? Optional.of(new Ranking.Entry(player, merit, qualified, List.of(cells))) : Optional.empty();
    }

    private List<DiceResults.Standing> dice() {
        if (dice == null) {
            Instant since = firstDay.map(
                            day -> day.atStartOfDay(call.settings().zone()).toInstant())
                    .orElse(Instant.EPOCH);
            dice = call.read(store -> store.results().standings(call.server(), since));
        }
        return dice;
    }

    private Map<String, Tally> bowling() {
        if (bowling == null) {
            Handicap handicap = call.settings().handicap();
            int minimumGames = call.settings().minimumGames();
            bowling = call.read(store -> {
                Map<String, Tally> tallies = new HashMap<>();
                store.bowling()
                        .forEach(
                                call.server(),
                                row -> tallies.computeIfAbsent(
                                                row.bowled().player(), id -> new Tally(handicap, minimumGames))
                                        .add(row.bowled(), inPeriod(row.bowled().day())));
                return tallies;
            });
        }
        return bowling;
    }

    /** A game without a date, or with one yet to come, belongs to all time only. */
    private boolean inPeriod(@Nullable LocalDate day) {
        return firstDay.isEmpty() || (day != null && !day.isBefore(firstDay.get()) && !day.isAfter(tomorrow));
    }
}
