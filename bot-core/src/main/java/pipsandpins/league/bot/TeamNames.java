package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.Team;
import pipsandpins.text.Names;

/** A season's teams by name: from what was typed to a team's number, and back. */
record TeamNames(Season season) {
    Optional<Integer> find(String name) {
        return IntStream.range(0, season.teams().size())
                .boxed()
                .filter(team -> Names.key(season.teams().get(team).name()).equals(Names.key(name)))
                .findFirst();
    }

    /** The team whose name a text starts with, the longest if several do. */
    Optional<Integer> starting(String text) {
        return IntStream.range(0, season.teams().size())
                .boxed()
                .filter(team -> Names.key(text)
                        .startsWith(Names.key(season.teams().get(team).name()) + " "))
                .max(Comparator.comparingInt(
                        team -> season.teams().get(team).name().length()));
    }

    /** What follows that name. */
    String textAfter(int team, String text) {
        int words = season.teams().get(team).name().split(" ", -1).length;
        String[] parts = text.strip().split("[\\s\\p{Z}]+", words + 1);
        return parts[parts.length - 1];
    }

    Refusal unknown(String name) {
        return season.teams().isEmpty()
                ? new Refusal("league.no-teams")
                : new Refusal(
                        "league.no-team",
                        Names.quote(name),
                        Names.shorten(season.teams().stream().map(Team::name).collect(joining(", ")), 200));
    }

    String shown(int team) {
        return Names.quote(full(team));
    }

    String full(int team) {
        return season.teams().get(team).name();
    }
}
