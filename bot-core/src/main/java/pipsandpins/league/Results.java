package pipsandpins.league;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A season worked out from its facts in week order, so that a corrected week puts all later ones right. */
public final class Results {
    private final Season season;
    private final Averages averages;
    private final List<List<Match>> weeks = new ArrayList<>();

    public Results(Season season) {
        this.season = season;
        averages = new Averages(season);
        int position = season.terms().position();
        for (int week = 1; week <= season.terms().weeks(); week++) {
            // A position round takes no round of the ordinary schedule away.
            int roundsBefore = position > 0 && week > position ? week - 2 : week - 1;
            weeks.add(matches(
                    week,
                    week == position
                            ? Pairings.byPosition(
                                    table(week - 1).stream().map(Standing::team).toList())
                            : Pairings.roundRobin(season.teams().size(), roundsBefore)));
        }
    }

    public Averages averages() {
        return averages;
    }

    /** None for a week outside the season. */
    public List<Match> matches(int week) {
        return week < 1 || week > weeks.size() ? List.of() : weeks.get(week - 1);
    }

    public Match match(int team, int week) {
        return matches(week).stream()
                .filter(match -> match.teams().contains(team))
                .findFirst()
                .orElseThrow();
    }

    /** The standings after this week. */
    public List<Standing> table(int week) {
        return Standing.table(season.teams().size(), upTo(week).toList());
    }

    /** Whether a week's pairings may still change, as a position round's do until all earlier sheets are in. */
    public boolean provisional(int week) {
        return week > 0 && week == season.terms().position() && !upTo(week - 1).allMatch(Match::counts);
    }

    /** Every sheet up to this week, whether or not its match counts yet. */
    public List<Side> sides(int week) {
        return upTo(week)
                .flatMap(match -> match.teams().stream().flatMap(team -> match.side(team).stream()))
                .toList();
    }

    private Stream<Match> upTo(int week) {
        return weeks.stream().limit(week).flatMap(List::stream);
    }

    private List<Match> matches(int week, List<List<Integer>> pairings) {
        List<TeamSheet> sheets =
                season.sheets().stream().filter(sheet -> sheet.week() == week).toList();
        return pairings.stream()
                .map(teams -> new Match(
                        teams,
                        sheets.stream()
                                .filter(sheet -> teams.contains(sheet.team()))
                                .collect(Collectors.toUnmodifiableMap(
                                        TeamSheet::team, sheet -> Side.of(season, averages, sheet))),
                        season.terms().points()))
                .toList();
    }
}
