package pipsandpins.league.bot.files;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Option;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Points;
import pipsandpins.league.Schedule;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Tenure;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.sheet.TeamRow;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Reads the setup that {@link SeasonExport} wrote. It may have been edited since, so all of it is checked. */
final class ExportedSetup {
    private static final int MOST_POINTS = 99;
    private static final int MOST_ESTABLISHED = 200;

    private final Map<String, List<TeamRow>> facts;
    private final UnaryOperator<String> ids;

    ExportedSetup(List<TeamRow> rows, UnaryOperator<String> ids) {
        facts = rows.stream().filter(row -> !row.setup().isEmpty()).collect(Collectors.groupingBy(TeamRow::setup));
        this.ids = ids;
    }

    /** The number of the season that the rows are from. Empty if the file names none. */
    static Optional<Integer> seasonOf(List<TeamRow> rows) {
        return rows.stream()
                .filter(row -> row.setup().equals(Words.key(Setup.SEASON)))
                .findFirst()
                .map(row -> number(row, 1, OpenSeason.SEASON.max()));
    }

    /** With a blank sheet for each of these rows' team and week, since a season without sheets keeps no tenures or pairings. */
    Season season(List<TeamRow> sheets) {
        List<TeamRow> named = all(Setup.TEAM);
        if (named.size() > 2 * OpenSeason.MOST_TEAMS) {
            throw new Refusal("team.too-many", OpenSeason.MOST_TEAMS);
        }
        List<String> names = named.stream().map(row -> Names.key(row.team())).toList();
        List<Team> teams = IntStream.range(0, named.size())
                .mapToObj(number -> team(named.get(number), number, names))
                .toList();
        List<String> members =
                teams.stream().flatMap(team -> team.roster().stream()).toList();
        require(Set.copyOf(members).size() == members.size(), Setup.ROSTER);
        Map<String, Integer> entering = new HashMap<>();
        all(Setup.AVERAGE).forEach(row -> entering.put(ids.apply(row.bowler()), number(row, 0, Card.PERFECT)));
        Schedule schedule = new Schedule(pairs(Setup.OWN_PAIRING, names), pairs(Setup.PAIRING, names));
        List<TeamSheet> blank = sheets.stream()
                .map(row -> new TeamSheet(names.indexOf(Names.key(row.team())), row.week(), LocalDate.EPOCH, List.of()))
                .toList();
        require(blank.stream().allMatch(sheet -> sheet.team() >= 0), Setup.TEAM);
        Season season =
                new Season(terms(), teams, entering, blank, number(Setup.SIZE, 0, OpenSeason.MOST_PLACES), schedule);
        for (int week = 1; week <= season.terms().weeks(); week++) {
            List<Integer> playing = season.playing(week);
            require(
                    playing.stream()
                                    .map(team -> season.tenure(team).place())
                                    .distinct()
                                    .count()
                            == playing.size(),
                    Setup.TEAM);
        }
        require(season.size() <= OpenSeason.MOST_PLACES && season.terms().lineupFits(), Setup.LINEUP);
        return season;
    }

    private Terms terms() {
        int weeks = number(Setup.WEEKS, 1, OpenSeason.MOST_WEEKS);
        require(all(Setup.SKIP).size() <= OpenSeason.MOST_WEEKS, Setup.SKIP);
        return new Terms(
                one(Setup.NAME).value(),
                weeks,
                number(Setup.GAMES, 1, OpenSeason.MOST_GAMES),
                numberIfAny(Setup.SWEDISH, 1) == 1
                        ? Points.SWEDISH
                        : new Points(
                                number(Setup.GAME_POINTS, 0, MOST_POINTS),
                                number(Setup.TOTAL_POINTS, 0, MOST_POINTS),
                                numberIfAny(Setup.DUEL_POINTS, MOST_POINTS),
                                numberIfAny(Setup.DUEL_SERIES_POINTS, MOST_POINTS),
                                false),
                new Handicap(
                        number(Setup.PERCENT, 0, 100),
                        number(Setup.BASIS, 0, Card.PERFECT),
                        number(Setup.CAP, 0, Card.PERFECT)),
                number(Setup.BLIND, 0, Card.PERFECT),
                number(Setup.VACANCY, 0, Card.PERFECT),
                number(Setup.ESTABLISHED, 0, MOST_ESTABLISHED),
                number(Setup.POSITION, 0, weeks),
                days(Setup.START).findFirst(),
                number(Setup.LINEUP, 0, OpenSeason.MOST_PLACES),
                days(Setup.SKIP).toList(),
                numberIfAny(Setup.LANES, OpenSeason.MOST_LANES),
                numberIfAny(Setup.HALF, weeks - 1));
    }

    /** The members that the sheet of this row's team and week waits for. */
    List<String> awaited(TeamRow sheet) {
        return of(sheet, Setup.AWAITED)
                .filter(row -> row.week() == sheet.week())
                .map(row -> ids.apply(row.bowler()))
                .toList();
    }

    private Map<Integer, List<List<Integer>>> pairs(Setup about, List<String> names) {
        Map<Integer, List<List<Integer>>> byWeek = new HashMap<>();
        for (TeamRow row : all(about)) {
            List<List<Integer>> pairs = byWeek.computeIfAbsent(row.week(), week -> new ArrayList<>());
            if (!row.team().isEmpty()) {
                pairs.add(Stream.of(row.team(), row.value())
                        .filter(name -> !name.isEmpty())
                        .map(name -> names.indexOf(Names.key(name)))
                        .toList());
            }
            List<Integer> paired = pairs.stream().flatMap(List::stream).toList();
            require(
                    row.week() >= 1
                            && row.week() <= OpenSeason.WEEK.max()
                            && !paired.contains(-1)
                            && Set.copyOf(paired).size() == paired.size(),
                    about);
        }
        return byWeek;
    }

    /** 0 for a term that the file lacks. */
    private int numberIfAny(Setup about, int most) {
        return all(about).isEmpty() ? 0 : number(about, 0, most);
    }

    private Team team(TeamRow named, int number, List<String> names) {
        require(!named.team().isEmpty() && names.indexOf(Names.key(named.team())) == number, Setup.TEAM);
        NavigableMap<Integer, List<String>> rosters = new TreeMap<>();
        of(named, Setup.ROSTER).forEach(row -> {
            List<String> roster = rosters.computeIfAbsent(row.week(), week -> new ArrayList<>());
            if (!row.bowler().isEmpty()) {
                require(
                        roster.size() < OpenSeason.LONGEST_ROSTER && !roster.contains(ids.apply(row.bowler())),
                        Setup.ROSTER);
                roster.add(ids.apply(row.bowler()));
            }
        });
        require(rosters.containsKey(1), Setup.ROSTER);
        Tenure tenure = new Tenure(
                number(named, 1, OpenSeason.MOST_TEAMS) - 1,
                of(named, Setup.NOT_PLAYING).map(TeamRow::week).collect(Collectors.toSet()),
                of(named, Setup.LAST_WEEK).mapToInt(TeamRow::week).findFirst());
        return new Team(named.team(), rosters, Optional.of(tenure).filter(own -> !own.equals(Tenure.whole(number))));
    }

    private Stream<TeamRow> of(TeamRow team, Setup about) {
        return all(about).stream().filter(row -> Names.key(row.team()).equals(Names.key(team.team())));
    }

    private Stream<LocalDate> days(Setup about) {
        return all(about).stream().flatMap(row -> row.day().stream());
    }

    private int number(Setup about, int least, int most) {
        return number(one(about), least, most);
    }

    private static int number(TeamRow row, int least, int most) {
        return Option.number("", least, most)
                .accept(row.value())
                .map(Integer::valueOf)
                .orElseThrow(() -> new Refusal("sheets.setup", row.setup()));
    }

    private TeamRow one(Setup about) {
        require(all(about).size() == 1, about);
        return all(about).get(0);
    }

    private List<TeamRow> all(Setup about) {
        return facts.getOrDefault(Words.key(about), List.of());
    }

    private static void require(boolean sound, Setup about) {
        if (!sound) {
            throw new Refusal("sheets.setup", Words.key(about));
        }
    }
}
