package pipsandpins.sheet;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pipsandpins.bowling.Card;
import pipsandpins.text.Names;

/** Reads a sheet that has a team, a week and a bowler in each row as a league's sheets. */
final class TeamRowReader {
    /** More games than any match has, and few enough to bound a row's size. */
    private static final int MOST_GAMES = 50;

    private static final Pattern WEEK = Pattern.compile("\\p{L}*[ .#]*(\\d{1,3})(?:[.,]0*)?");
    private static final Set<String> PLACE = Set.of("for", "för", "subfor", "substitutefor");
    private static final Set<String> SUBSTITUTE = Set.of("sub", "substitute", "ersättare", "afløser");

    private record Key(String team, int week, String bowler) {}

    private final Header header;
    private final Map<String, LocalDate> dates;
    private final int placeColumn;
    private final int substituteColumn;
    private final LeagueFile file;
    private final List<TeamRow> rows;

    /** Where a row is one game: the index in {@code rows} of each bowler's week so far. */
    private final Map<Key, Integer> begun = new HashMap<>();

    private String team = "";

    private TeamRowReader(Header header, Map<String, LocalDate> dates, LeagueFile file) {
        this.file = file;
        rows = file.rows();
        this.header = header;
        this.dates = dates;
        placeColumn = header.columnCalled(PLACE);
        substituteColumn = header.columnCalled(SUBSTITUTE);
    }

    static boolean fits(Header header) {
        return header.has(Column.TEAM)
                && header.has(Column.WEEK)
                && !header.names().isEmpty()
                && !header.namesTeams()
                && (header.layout() == Header.Layout.NIGHT || header.layout() == Header.Layout.GAME);
    }

    /** Refuses all of it if any row is unclear, since a missing score would be scored as an absence. */
    static void read(Grid grid, Map<String, LocalDate> dates, LeagueFile into) throws BadSheet {
        TeamRowReader reader = new TeamRowReader(grid.header(), dates, into);
        grid.forEach(grid.header().ourSheets() ? reader::readOurs : reader::readOther);
    }

    private void readOurs(Row row) throws BadSheet {
        int last = header.titles().size() - 1;
        String setup = row.cell(last - 1);
        rows.add(new TeamRow(
                row.line(),
                CsvFile.unguard(row.cell(Column.TEAM)),
                setup.isEmpty() || !row.cell(Column.WEEK).isEmpty() ? week(row) : TeamRow.NO_WEEK,
                day(row),
                CsvFile.unguard(row.cell(Column.NAME)),
                false,
                CsvFile.unguard(row.cell(placeColumn)),
                scores(row, header.numbered()),
                setup,
                CsvFile.unguard(row.cell(last))));
    }

    private void readOther(Row row) throws BadSheet {
        team = row.cell(Column.TEAM).isEmpty() ? team : CsvFile.unguard(row.cell(Column.TEAM));
        String written = CsvFile.unguard(header.names().stream()
                .map(row::cell)
                .collect(Collectors.joining(" "))
                .strip());
        String bowler = Bowlers.withoutRole(written);
        String opponent = Row.nothing(row.cell(Column.OPPONENT)) ? "" : CsvFile.unguard(row.cell(Column.OPPONENT));
        String lanes = LeagueFile.Fixture.lanesIn(row.cell(Column.LANES));
        if (!team.isEmpty()
                && !(opponent + lanes).isEmpty()
                && WEEK.matcher(row.cell(Column.WEEK)).matches()) {
            file.fixtures().add(new LeagueFile.Fixture(week(row), Optional.empty(), team, opponent, lanes));
        }
        if (bowler.isEmpty() || Bowlers.nobody(bowler)) {
            return;
        }
        if (team.isEmpty() || row.tooWide() || Bowlers.error(bowler)) {
            throw unclear(row, bowler);
        }
        if (header.has(Column.ENTERING) || header.has(Column.TEAM_NUMBER)) {
            file.members().add(member(row, team, bowler, false));
        }
        String place = Row.nothing(row.cell(placeColumn)) ? "" : row.cell(placeColumn);
        boolean substitute = !bowler.equals(written) || !place.isEmpty() || RowReader.yes(row.cell(substituteColumn));
        List<Integer> scores = scores(
                row,
                header.layout() == Header.Layout.NIGHT
                        ? header.numbered()
                        : List.of(requireNonNull(header.columns().get(Column.SCORE))));
        int at = header.layout() == Header.Layout.NIGHT
                ? rows.size()
                : begun.computeIfAbsent(new Key(Names.key(team), week(row), Names.key(bowler)), first -> rows.size());
        if (header.layout() == Header.Layout.GAME) {
            scores = withGame(row, at < rows.size() ? rows.get(at).scores() : List.of(), scores.get(0));
        }
        TeamRow read = new TeamRow(row.line(), team, week(row), day(row), bowler, substitute, place, scores, "", "");
        if (at < rows.size()) {
            rows.set(at, read);
        } else {
            rows.add(read);
        }
    }

    /** Adds the score to a bowler's earlier ones: at the row's game number, or with none after the last. */
    private static List<Integer> withGame(Row row, List<Integer> earlier, int score) throws BadSheet {
        int game = Numbers.whole(row.cell(Column.GAME_NUMBER)).orElse(earlier.size() + 1);
        if (game < 1 || game > MOST_GAMES || (game <= earlier.size() && earlier.get(game - 1) > 0)) {
            throw unclear(row, "" + game);
        }
        List<Integer> scores = new ArrayList<>(earlier);
        scores.addAll(Collections.nCopies(Math.max(0, game - earlier.size()), 0));
        scores.set(game - 1, score);
        return scores;
    }

    private static List<Integer> scores(Row row, List<Integer> columns) throws BadSheet {
        String absence = RowReader.absence(row);
        if (columns.size() > MOST_GAMES || (!absence.isEmpty() && !RowReader.yes(absence))) {
            throw unclear(row, absence);
        }
        List<Integer> scores = new ArrayList<>();
        for (int column : columns) {
            String cell = row.cell(column);
            scores.add(!absence.isEmpty() ? 0 : Numbers.score(cell).orElseThrow(() -> unclear(row, cell)));
        }
        return scores;
    }

    /** An average's fraction is dropped, as the league drops it. */
    static LeagueFile.Member member(Row row, String team, String bowler, boolean listed) throws BadSheet {
        String cell = row.cell(Column.ENTERING);
        int average = Row.nothing(cell)
                ? 0
                : Numbers.whole(cell.replaceFirst("[.,]\\d+$", ""))
                        .filter(pins -> pins <= Card.PERFECT)
                        .orElseThrow(() -> unclear(row, cell));
        return new LeagueFile.Member(
                team,
                Numbers.whole(row.cell(Column.TEAM_NUMBER)).orElse(0),
                bowler,
                Optional.of(average).filter(pins -> pins > 0),
                listed);
    }

    static int week(Row row) throws BadSheet {
        Matcher week = WEEK.matcher(row.cell(Column.WEEK));
        if (!week.matches()) {
            throw unclear(row, row.cell(Column.WEEK));
        }
        return Integer.parseInt(week.group(1));
    }

    private Optional<LocalDate> day(Row row) throws BadSheet {
        String date = row.cell(Column.DATE);
        if (!Row.nothing(date) && !dates.containsKey(date)) {
            throw unclear(row, date);
        }
        return Optional.ofNullable(dates.get(date));
    }

    private static BadSheet unclear(Row row, String cell) {
        return new BadSheet(BadSheet.Cause.UNCLEAR_TEAM_ROW, row.line(), cell);
    }
}
