package pipsandpins.league.bot.season;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.chat.Monospace;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.text.Names;

/** A season's teams by name: from what was typed to a team's number, and back. */
public record TeamNames(Season season) {
    public Optional<Integer> find(String name) {
        return IntStream.range(0, season.teams().size())
                .boxed()
                .filter(team -> Names.key(season.teams().get(team).name()).equals(Names.key(name)))
                .findFirst();
    }

    /** The team whose name a text starts with, the longest if several do. */
    public Optional<Integer> starting(String text) {
        return IntStream.range(0, season.teams().size())
                .boxed()
                .filter(team -> Names.key(text)
                        .startsWith(Names.key(season.teams().get(team).name()) + " "))
                .max(Comparator.comparingInt(
                        team -> season.teams().get(team).name().length()));
    }

    /** What follows that name. */
    public String textAfter(int team, String text) {
        int words = season.teams().get(team).name().split(" ", -1).length;
        String[] parts = text.strip().split("[\\s\\p{Z}]+", words + 1);
        return parts[parts.length - 1];
    }

    public Refusal unknown(String name) {
        return season.teams().isEmpty()
                ? new Refusal("league.no-teams")
                : new Refusal(
                        "league.no-team",
                        Names.quote(name),
                        Names.shorten(season.teams().stream().map(Team::name).collect(joining(", ")), 200));
    }

    /** Each team's name within these columns. Where two would begin alike, their ends are shown too, or else their numbers. */
    public static List<String> shortened(List<String> names, int columns) {
        List<String> cut =
                names.stream().map(name -> Names.shorten(name, columns)).toList();
        List<String> withEnds = IntStream.range(0, names.size())
                .mapToObj(team -> Collections.frequency(cut, cut.get(team)) == 1
                        ? cut.get(team)
                        : withEnd(names.get(team), columns))
                .toList();
        return IntStream.range(0, names.size())
                .mapToObj(team -> Collections.frequency(withEnds, withEnds.get(team)) == 1
                        ? withEnds.get(team)
                        : Names.shorten(names.get(team), columns - 3) + "#" + (team + 1))
                .toList();
    }

    private static String withEnd(String name, int columns) {
        String lastWord = name.substring(name.lastIndexOf(' ') + 1);
        String end = Names.shorten(lastWord, columns / 2);
        return Names.shorten(name, columns - Monospace.width(end)) + end;
    }

    public List<String> all() {
        return season.teams().stream().map(Team::name).toList();
    }

    public String shown(int team) {
        return Names.quote(full(team));
    }

    public String full(int team) {
        return season.teams().get(team).name();
    }
}
