package pipsandpins.sheet;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.text.Dates;
import pipsandpins.text.Names;

/** A league's schedule and its list of teams, which a workbook may have on sheets of their own. They hold no scores. */
final class SideTables {
    private static final Set<String> HOME =
            Set.of("home", "hometeam", "team1", "teama", "hemma", "hemmalag", "hjemme", "hjemmehold");
    private static final Set<String> AWAY =
            Set.of("away", "awayteam", "visitor", "team2", "teamb", "borta", "bortalag", "ude", "udehold");

    private SideTables() {}

    /** It has a week, and either two teams or a team and its lanes in each row, or a column for each pair of lanes. */
    static Optional<Grid> schedule(SheetFile.Tab tab) throws BadSheet {
        return find(
                tab,
                header -> header.has(Column.WEEK)
                        && (header.names().isEmpty() || header.namesTeams())
                        && !header.ourMatches()
                        && ((home(header) < header.titles().size()
                                        && (away(header) < header.titles().size() || header.has(Column.LANES)))
                                || !laneColumns(header).isEmpty()));
    }

    static Optional<Grid> teams(SheetFile.Tab tab) throws BadSheet {
        return find(tab, header -> header.has(Column.TEAM) && !header.namesTeams() && !header.has(Column.WEEK));
    }

    static void read(Grid grid, LeagueFile into) throws BadSheet {
        if (grid.header().has(Column.WEEK)) {
            grid.forEach(row -> readFixtures(row, into));
            return;
        }
        Deque<String> teams = new ArrayDeque<>();
        grid.forEach(row -> {
            if (!row.cell(Column.TEAM).isEmpty()) {
                teams.add(row.cell(Column.TEAM));
            }
            String bowler = row.header().names().stream()
                    .map(row::cell)
                    .collect(joining(" "))
                    .strip();
            String name = Bowlers.withoutRole(bowler);
            if (!bowler.isEmpty() && !Bowlers.nobody(bowler) && !teams.isEmpty()) {
                into.members().add(TeamRowReader.member(row, teams.getLast(), name, name.equals(bowler)));
            }
        });
    }

    private static void readFixtures(Row row, LeagueFile into) throws BadSheet {
        Header header = row.header();
        if (row.cell(Column.WEEK).chars().noneMatch(Character::isDigit)) {
            return;
        }
        int week = TeamRowReader.week(row);
        Set<LocalDate> days = Set.copyOf(Dates.read(row.cell(Column.DATE)).values());
        Optional<LocalDate> day = days.stream().filter(sure -> days.size() == 1).findFirst();
        Stream.concat(
                        Stream.of(new LeagueFile.Fixture(
                                week,
                                day,
                                row.cell(home(header)),
                                row.cell(away(header)),
                                LeagueFile.Fixture.lanesIn(row.cell(Column.LANES)))),
                        laneColumns(header).stream()
                                .map(column -> new LeagueFile.Fixture(
                                        week,
                                        day,
                                        row.cell(column),
                                        "",
                                        LeagueFile.Fixture.lanesIn(Names.clean(header.title(column))))))
                .filter(fixture -> !Row.nothing(fixture.team()))
                .forEach(into.fixtures()::add);
    }

    private static int home(Header header) {
        return header.columns().getOrDefault(Column.TEAM, header.columnCalled(HOME));
    }

    private static int away(Header header) {
        return header.columns().getOrDefault(Column.OPPONENT, header.columnCalled(AWAY));
    }

    private static List<Integer> laneColumns(Header header) {
        return IntStream.range(0, header.titles().size())
                .filter(column -> LeagueFile.Fixture.isPairOfLanes(
                        Names.clean(header.titles().get(column))))
                .boxed()
                .toList();
    }

    private static Optional<Grid> find(SheetFile.Tab tab, Predicate<Header> fits) throws BadSheet {
        Csv csv = tab.csv();
        List<Grid> found = new ArrayList<>();
        csv.scan((line, cells) -> {
            Headings headings = new Headings(cells);
            if (headings.withScores().isPresent()) {
                return false;
            }
            Optional.of(headings.withoutScores())
                    .filter(fits)
                    .ifPresent(header -> found.add(new Grid(tab, csv, line, header)));
            return found.isEmpty() && line < Grid.HEADER_WITHIN;
        });
        return found.stream().findFirst();
    }
}
