package pipsandpins.league.bot;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;

/** Gives a team's places in one week to the bowlers of a sheet's entries. */
final class Lineup {
    /** In an entry, the place of a substitute for a vacancy. */
    static final String VACANT = "";

    /** One line as it was meant. The place is its holder, who for a member's own line is the bowler. */
    record Entry(String bowler, String place, List<Integer> scores) {
        boolean own() {
            return bowler.equals(place);
        }

        boolean absent() {
            return scores.stream().allMatch(score -> score == 0);
        }
    }

    private final OpenSeason league;
    private final int team;
    private final int week;
    private final List<String> roster;
    private final int size;

    Lineup(OpenSeason league, Season season, int team, int week) {
        this.league = league;
        this.team = team;
        this.week = week;
        roster = season.teams().get(team).roster(week);
        size = season.size();
    }

    /** The entries that give this sheet. A holder with no score is named too, since that decides among reserves. */
    static List<Entry> entries(Season season, TeamSheet sheet) {
        List<String> holders = season.holders(sheet);
        Stream<Entry> bowled = sheet.lines().stream()
                .map(line -> new Entry(
                        line.bowler(),
                        line.place() < holders.size() ? holders.get(line.place()) : VACANT,
                        line.scores()));
        Stream<Entry> absent = IntStream.range(0, holders.size())
                .filter(place -> sheet.lines().stream()
                        .noneMatch(
                                line -> line.place() == place || line.bowler().equals(holders.get(place))))
                .mapToObj(place -> new Entry(
                        holders.get(place),
                        holders.get(place),
                        Collections.nCopies(season.terms().games(), 0)));
        return Stream.concat(bowled, absent).toList();
    }

    /** The stored entries with these in the place of their bowlers' own, and of any score for the same place and game. */
    static List<Entry> amended(List<Entry> stored, List<Entry> sent) {
        Stream<Entry> kept = stored.stream()
                .filter(old -> sent.stream().noneMatch(entry -> entry.bowler().equals(old.bowler())))
                .map(old -> new Entry(
                        old.bowler(),
                        old.place(),
                        IntStream.range(0, old.scores().size())
                                .mapToObj(game -> !old.place().equals(VACANT)
                                                && sent.stream()
                                                        .anyMatch(entry ->
                                                                entry.place().equals(old.place())
                                                                        && entry.scores()
                                                                                        .get(game)
                                                                                > 0)
                                        ? 0
                                        : old.scores().get(game))
                                .toList()));
        return Stream.concat(kept, sent.stream()).toList();
    }

    /** Refuses all of it if any entry has no place. */
    TeamSheet sheet(List<Entry> entries, LocalDate day) {
        List<String> holders = holders(entries);
        List<TeamSheet.Line> lines = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        for (Entry entry : entries) {
            if (!seen.add(entry.bowler())) {
                throw new Refusal("match.twice", league.people.name(entry.bowler()));
            }
            if (!entry.absent()) {
                lines.add(line(entry, holders, lines));
            }
        }
        return new TeamSheet(team, week, day, lines, roster.size() > size ? holders : List.of());
    }

    /**
     * The members who hold the places, in roster order. Chosen first are those whose place was bowled, then those named
     * as absent, then the rest.
     */
    private List<String> holders(List<Entry> entries) {
        List<String> bowled = roster.stream()
                .filter(member ->
                        entries.stream().anyMatch(entry -> entry.place().equals(member) && !entry.absent()))
                .toList();
        if (bowled.size() > size) {
            throw new Refusal("match.too-many", bowled.size(), size, names(bowled));
        }
        Stream<String> absent = roster.stream()
                .filter(member ->
                        entries.stream().anyMatch(entry -> entry.place().equals(member)));
        Stream<String> notSubstituting = roster.stream()
                .filter(member ->
                        entries.stream().noneMatch(entry -> entry.bowler().equals(member)));
        Set<String> chosen = Stream.of(bowled.stream(), absent, notSubstituting, roster.stream())
                .flatMap(members -> members)
                .distinct()
                .limit(size)
                .collect(Collectors.toSet());
        return roster.stream().filter(chosen::contains).toList();
    }

    private TeamSheet.Line line(Entry entry, List<String> holders, List<TeamSheet.Line> earlier) {
        String name = league.people.name(entry.bowler());
        if (!entry.own() && holders.contains(entry.bowler())) {
            throw new Refusal("match.on-roster", name);
        }
        if (entry.place().equals(VACANT)) {
            return IntStream.range(holders.size(), size)
                    .mapToObj(place -> new TeamSheet.Line(entry.bowler(), place, entry.scores()))
                    .filter(line -> earlier.stream().noneMatch(line::clashesWith))
                    .min(Comparator.comparing(
                            line -> earlier.stream().anyMatch(other -> other.place() == line.place())))
                    .orElseThrow(() -> new Refusal("match.no-vacancy", name, names(roster)));
        }
        TeamSheet.Line line = new TeamSheet.Line(entry.bowler(), holders.indexOf(entry.place()), entry.scores());
        earlier.stream().filter(line::clashesWith).findFirst().ifPresent(other -> {
            throw new Refusal("match.clash", name, league.people.name(other.bowler()));
        });
        return line;
    }

    /** Entries for scores that say nothing of places. Whoever finds no place is left out. */
    List<Entry> placing(Map<String, List<Integer>> scores, Function<String, Optional<String>> likelyPlace) {
        List<Entry> entries = new ArrayList<>(roster.stream()
                .filter(scores::containsKey)
                .limit(size)
                .map(member -> new Entry(member, member, requireNonNull(scores.get(member))))
                .toList());
        scores.forEach((bowler, games) -> {
            if (entries.stream().noneMatch(entry -> entry.bowler().equals(bowler))) {
                Stream.of(likelyPlace.apply(bowler).stream(), roster.stream(), Stream.of(VACANT))
                        .flatMap(places -> places)
                        .filter(place -> !place.equals(bowler))
                        .map(place -> new Entry(bowler, place, games))
                        .filter(entry -> fits(Stream.concat(entries.stream(), Stream.of(entry))
                                .toList()))
                        .findFirst()
                        .ifPresent(entries::add);
            }
        });
        return entries;
    }

    boolean fits(List<Entry> entries) {
        try {
            sheet(entries, LocalDate.EPOCH);
            return true;
        } catch (Refusal noPlace) {
            return false;
        }
    }

    private String names(List<String> bowlers) {
        return bowlers.stream().map(league.people::name).collect(joining(", "));
    }
}
