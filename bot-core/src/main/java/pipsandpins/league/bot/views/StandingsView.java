package pipsandpins.league.bot.views;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.league.Standing;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.text.Names;

/** The standings after a week, on one phone screen. */
public record StandingsView(OpenSeason league, int week) {
    /** The most rows of tables, with their titles, that a screen has room for beside the heading and the buttons. */
    private static final int MOST_ROWS = 22;

    private static final int OUTSTANDING_SHOWN = 3;

    /** Who is champion, or else who bowls for it. Empty before the last week is in. */
    public static Text title(OpenSeason league) {
        Terms terms = league.terms();
        if (league.results().rollOffOutdated()) {
            return league.words.text("standings.roll-off-outdated", terms.lastWeek());
        }
        List<Integer> champions = league.results().champions();
        if (!champions.isEmpty()) {
            return league.words.text(
                    "standings.champion",
                    champions.stream().map(league.teams()::shown).collect(joining(", ")),
                    champions.size());
        }
        return terms.rollOff(terms.lastWeek()) && league.results().settled(terms.weeks())
                ? Text.lines(league.results().pairs(terms.lastWeek()).stream()
                        .map(pair -> league.words.text(
                                "standings.roll-off",
                                pair.stream().map(league.teams()::shown).collect(joining(" – ")),
                                terms.lastWeek()))
                        .toList())
                : Text.EMPTY;
    }

    /** The table, and as many of the further panels as there is room for. */
    List<Block> text() {
        List<String> names = WeekView.shortNames(league);
        WeekView last = new WeekView(league, week);
        List<Panel> shown = new ArrayList<>(List.of(teams(names, false), outstanding(names)));
        addIfRoom(shown, shown.size(), next(coming -> coming.table(false)));
        addIfRoom(shown, 1, new Panel(last.title(), last.table(true)));
        return Stream.concat(
                        Panel.asText(
                                league.words.text(
                                        "league.heading",
                                        Names.quote(league.terms().name())),
                                shown.stream())
                                .stream(),
                        Stream.of(Block.paragraph(winners())))
                .toList();
    }

    /** The first half's winner, and the champion, once they are known. */
    Text winners() {
        int half = league.terms().half();
        boolean decided =
                half > 0 && (week > half || (week == half && league.results().settled(half)));
        return Text.lines(
                decided
                        ? league.words.text(
                                league.results().settled(half) ? "standings.half-winner" : "standings.half-leader",
                                league.teams()
                                        .shown(league.results()
                                                .table(half)
                                                .get(0)
                                                .team()))
                        : Text.EMPTY,
                week >= league.terms().weeks() && week == league.season().latestWeek() ? title(league) : Text.EMPTY);
    }

    /** With {@code pins}, those too. */
    Panel teams(List<String> names, boolean pins) {
        Terms terms = league.terms();
        boolean swedish = terms.points().swedish();
        int columns = !pins ? 5 : terms.scratch() ? 6 : 7;
        TextTable.Builder teams = TextTable.aligned("><>>>>>".substring(0, columns));
        teams.head(List.of(
                        "",
                        "",
                        column(swedish ? "points" : "won"),
                        column(swedish ? "difference" : "lost"),
                        column("played"),
                        column("scratch"),
                        column("with-handicap"))
                .subList(0, columns));
        for (Standing row : league.results().table(week)) {
            teams.row(List.of(
                            row.place(),
                            names.get(row.team()),
                            league.shown(row.points()),
                            swedish ? (row.difference() > 0 ? "+" : "") + row.difference() : league.shown(row.lost()),
                            row.played(),
                            row.scratch(),
                            row.withHandicap())
                    .subList(0, columns));
        }
        boolean over = week >= terms.weeks()
                && league.results().finished()
                && league.results().settled(week);
        String after = league.words.plain(
                week == 0 ? "standings.before" : over ? "standings.final" : "standings.after",
                Math.min(week, terms.weeks()),
                terms.weeks());
        return new Panel(
                terms.half() == 0
                        ? after
                        : league.words.plain(
                                week > terms.half() ? "standings.second-half" : "standings.first-half", after),
                teams.build());
    }

    Panel next(Function<WeekView, TextTable> table) {
        WeekView next = new WeekView(league, week + 1);
        return new Panel(league.words.plain("standings.next", next.title()), table.apply(next));
    }

    Panel outstanding(List<String> names) {
        List<List<String>> rows = IntStream.rangeClosed(1, week)
                .mapToObj(each -> new WeekView(league, each))
                .flatMap(view -> view.outstanding().stream()
                        .map(match -> List.of(
                                league.words.plain("standings.week", view.week()),
                                names.get(match.teams().get(0)),
                                view.away(match, names))))
                .toList();
        TextTable.Builder matches = TextTable.aligned("<<<");
        rows.stream().limit(OUTSTANDING_SHOWN).forEach(matches::row);
        if (rows.size() > OUTSTANDING_SHOWN) {
            matches.row(List.of("", "+" + (rows.size() - OUTSTANDING_SHOWN), ""));
        }
        return new Panel(league.words.plain("standings.outstanding"), matches.build());
    }

    private static void addIfRoom(List<Panel> shown, int at, Panel panel) {
        if (Stream.concat(shown.stream(), Stream.of(panel))
                        .filter(Panel::filled)
                        .mapToInt(each -> 1 + each.table().rows().size())
                        .sum()
                <= MOST_ROWS) {
            shown.add(at, panel);
        }
    }

    private String column(String key) {
        return league.words.plain("column." + key);
    }
}
