package pipsandpins.league.bot.views;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Match;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.season.TeamNames;
import pipsandpins.text.Words;

/** One week's pairs, with the results that are in. */
public record WeekView(OpenSeason league, int week) {
    /** Stands for scores that should have come. */
    public static final String OUTSTANDING = "…";

    private static final int PHONE_COLUMNS = 30;
    private static final int LONGEST_NAME = 11;

    public static String lanes(Match match) {
        return match.lane() == 0 ? "" : match.lane() + "-" + (match.lane() + 1);
    }

    /** Short enough for two to fit a phone. */
    static List<String> shortNames(OpenSeason league) {
        return TeamNames.shortened(league.teams().all(), LONGEST_NAME);
    }

    /** Such as "Week 6 · 2027-02-16 · position round". */
    String title() {
        Words words = league.words;
        Terms terms = league.terms();
        String kind = terms.rollOff(week)
                ? "schedule.roll-off"
                : league.results().provisional(week) ? "schedule.provisional" : "schedule.position";
        return words.plain("schedule.week", week)
                + terms.day(week).map(day -> " · " + day).orElse("")
                + (terms.byStandings(week) ? " · " + words.plain(kind) : "");
    }

    /** Those that lack a sheet, although this week or a later one has some. */
    List<Match> outstanding() {
        return week > league.season().latestWeek()
                ? List.of()
                : matches().stream().filter(Match::waits).toList();
    }

    /** Whether some team's opponent is for the league to say. */
    boolean lacksPairs() {
        return league.results().matches(week).stream().anyMatch(match -> !match.paired());
    }

    /** The pairs and their lanes, with their points if {@code withResults}. The names are cut to fit a phone. */
    public TextTable table(boolean withResults) {
        int beside = matches().stream()
                        .mapToInt(match -> result(match, withResults).length() + 2)
                        .max()
                        .orElse(0)
                + matches().stream()
                        .mapToInt(match -> match.lane() == 0 ? 0 : lanes(match).length() + 1)
                        .max()
                        .orElse(0);
        return table(
                TeamNames.shortened(league.teams().all(), Math.min(LONGEST_NAME, (PHONE_COLUMNS - beside) / 2)),
                withResults);
    }

    TextTable table(List<String> teamNames, boolean withResults) {
        int first = league.terms().lanes() == 0 ? 1 : 0;
        TextTable.Builder table = TextTable.aligned("><><".substring(first));

        for (Match match : matches()) {

            table.row(List.of(
                            lanes(match),
                            teamNames.get(match.teams().get(0)),
                            result(match, withResults),
                            away(match, teamNames))
                    .subList(first, 4));
        }
        return table.build();
    }

    String away(Match match, List<String> teamNames) {
        return match.opponent(match.teams().get(0))
                .map(teamNames::get)
                .orElseGet(() -> league.words.plain("schedule.bye"));
    }

    /** Those that are paired, lane by lane. Who is in the roll-off is not told before the last week. */
    List<Match> matches() {
        boolean early = league.terms().rollOff(week)
                && league.results().provisional(week)
                && league.season().latestWeek() < week - 1;
        return league.results().matches(week).stream()
                .filter(match -> match.paired() && !early)
                .sorted(Comparator.comparingInt(Match::lane))
                .toList();
    }

    private String result(Match match, boolean wanted) {
        boolean due = wanted && week <= league.season().latestWeek();
        return due && match.counts() ? score(match) : due && match.waits() ? OUTSTANDING : "–";
    }

    private String score(Match match) {
        return match.teams().stream()
                .map(team -> league.shown(match.points(team)))
                .collect(joining("–"));
    }
}
