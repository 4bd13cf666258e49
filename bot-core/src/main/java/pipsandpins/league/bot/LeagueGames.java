package pipsandpins.league.bot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.chat.Server;
import pipsandpins.league.TeamSheet;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;

/** Keeps a sheet's games in the ordinary statistics, once. */
record LeagueGames(OpenSeason league, int team, int week, Set<Long> taken) {
    /** The ids in {@code taken} are of rows that another sheet of the same request has made its own. */
    LeagueGames(OpenSeason league, int team, int week) {
        this(league, team, week, new HashSet<>());
    }

    /** A change to the statistics, and the rows that it takes away. */
    record Recording(Change change, List<BowlingBook.Row> replaced) {}

    /** A bowler's series that was recorded already, by lane, command or import, becomes the league's and keeps its balls. */
    Recording recording(List<TeamSheet.Line> lines, LocalDate day) {
        Server server = league.call.server();
        List<BowlingBook.Row> before = league.call.read(BowlingBook.PART, book -> book.entry(server, entry()));
        List<Bowled> games = new ArrayList<>();
        List<BowlingBook.Row> adopted = new ArrayList<>();
        for (TeamSheet.Line line : lines) {
            if (Roster.forgotten(line.bowler())) {
                continue;
            }
            List<String> ids = Stream.of(line.bowler(), league.people.idInStatistics(line.bowler()))
                    .distinct()
                    .toList();
            List<BowlingBook.Row> own = before.stream()
                    .filter(row -> ids.contains(row.bowled().player()))
                    .toList();
            List<BowlingBook.Row> same = rowsMatching(line, own).isEmpty()
                    ? rowsMatching(
                            line,
                            ids.stream()
                                    .flatMap(id -> recordedOutsideLeague(id, days(day, line)).stream())
                                    .toList())
                    : List.of();
            adopted.addAll(same);
            same.forEach(row -> taken.add(row.id()));
            List<BowlingBook.Row> known = new ArrayList<>(same.isEmpty() ? own : same);
            // A member keeps their games even where the roster has them as a guest.
            String player =
                    known.isEmpty() ? line.bowler() : known.get(0).bowled().player();
            for (int pins : line.bowled()) {
                Optional<Card> card =
                        take(known, pins).flatMap(row -> row.bowled().card());
                games.add(Bowled.game(
                        player,
                        day,
                        Nights.leagueWeek(week, league.number()),
                        Format.TRADITIONAL,
                        new Score(pins, card)));
            }
        }
        Change change = removing().and(Change.to(BowlingBook.PART, book -> {
            adopted.forEach(row -> book.remove(row.id()));
            book.add(server, entry(), "", games);
        }));
        return new Recording(
                change, Stream.concat(before.stream(), adopted.stream()).toList());
    }

    /** Puts back the rows that a {@link Recording} took away. */
    Change restoring(List<BowlingBook.Row> rows) {
        return removing().and(Change.to(BowlingBook.PART, book -> book.restore(league.call.server(), rows)));
    }

    private Change removing() {
        return Change.to(BowlingBook.PART, book -> book.remove(league.call.server(), entry()));
    }

    /**
     * The days on which to look for a recorded series: the sheet's, and today for a postponed match. A single game is
     * not looked for today, since it could match by chance.
     */
    private List<LocalDate> days(LocalDate day, TeamSheet.Line line) {
        return line.games() < 2 ? List.of(day) : List.of(day, league.call.today());
    }

    /**
     * A bowler's games outside the league that are from those days, or undated and imported under this week's number.
     */
    private List<BowlingBook.Row> recordedOutsideLeague(String bowler, List<LocalDate> days) {
        return league.call.read(
                BowlingBook.PART,
                book -> Stream.concat(
                                days.stream()
                                        .distinct()
                                        .flatMap(each -> book.on(league.call.server(), bowler, each).stream()),
                                book.on(league.call.server(), bowler, null).stream()
                                        .filter(row -> (row.bowled().night() + " ")
                                                .startsWith(Nights.week("" + week, "") + " ")))
                        .filter(row -> !row.inMatch()
                                && !taken.contains(row.id())
                                && !row.bowled().summary()
                                && row.bowled().format() == Format.TRADITIONAL)
                        .toList());
    }

    /** A row for each of the line's games, or none: one equal score alone may be chance. */
    private static List<BowlingBook.Row> rowsMatching(TeamSheet.Line line, List<BowlingBook.Row> rows) {
        List<BowlingBook.Row> left = new ArrayList<>(rows);
        List<BowlingBook.Row> found = line.bowled().stream()
                .flatMap(pins -> take(left, pins).stream())
                .toList();
        return found.size() == line.bowled().size() ? found : List.of();
    }

    private static Optional<BowlingBook.Row> take(List<BowlingBook.Row> rows, int pins) {
        Optional<BowlingBook.Row> found =
                rows.stream().filter(row -> row.bowled().pins() == pins).findFirst();
        found.ifPresent(rows::remove);
        return found;
    }

    private String entry() {
        return BowlingBook.MATCH + league.number() + ":" + team + ":" + week;
    }
}
