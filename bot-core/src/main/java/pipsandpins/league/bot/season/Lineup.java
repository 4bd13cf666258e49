package pipsandpins.league.bot.season;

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
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Season;
import pipsandpins.league.Side;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;

/** Gives a team's places in one week to the bowlers of a sheet's entries. */
public final class Lineup {
    /** In an entry, the place of a substitute for a vacancy. */
    public static final String VACANT = "";

    /** One line as it was meant. The place is its holder, who for a member's own line is the bowler. */
    public record Entry(String bowler, String place, List<Integer> scores) {
        public boolean own() {
            return bowler.equals(place);
        }

        public boolean absent() {
            return scores.stream().allMatch(score -> score == 0);
        }
    }

    /** A sheet's entries as they were sent, and the entering averages that came with substitutes. */
    public record Typed(List<Entry> entries, Map<String, Integer> entering) {}

    private final Season season;
    private final UnaryOperator<String> nameOf;
    private final int team;
    private final int week;
    private final List<String> roster;
    private final int size;

    Lineup(Season season, int team, int week, UnaryOperator<String> nameOf) {
        this.season = season;
        this.nameOf = nameOf;
        this.team = team;
        this.week = week;
        roster = season.teams().get(team).roster(week);
        size = season.size();
    }

    /** The entries that give this sheet. A holder with no score is named too, since that decides among reserves. */
    public static List<Entry> entries(Season season, TeamSheet sheet) {
        List<String> holders = season.holders(sheet);
        Stream<Entry> bowled = sheet.lines().stream()
                .map(line -> new Entry(
                        line.bowler(),
                        line.place() < holders.size() ? holders.get(line.place()) : VACANT,
                        line.scores()));
        Stream<Entry> absent = IntStream.range(0, holders.size())
                .filter(place -> !sheet.awaited().contains(holders.get(place)))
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
    private static List<Entry> amended(List<Entry> stored, List<Entry> sent) {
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
        // A corrected line stays where it stood, since the order decides the duels.
        Function<Entry, Long> position = entry -> stored.stream()
                .filter(old -> !old.absent())
                .takeWhile(old -> !old.bowler().equals(entry.bowler())
                        && (old.place().equals(VACANT) || !old.place().equals(entry.place())))
                .count();
        return Stream.concat(kept, sent.stream())
                .sorted(Comparator.comparing(position))
                .toList();
    }

    /** The season under other terms, with every sheet's bowlers in the places that its lineup then has. */
    public static Season under(Terms terms, Season season, UnaryOperator<String> nameOf) {
        Season next = season.with(terms);
        if (next.size() == season.size()) {
            return next;
        }
        return next.withSheets(season.sheets().stream()
                .map(sheet -> {
                    Lineup lineup = new Lineup(next, sheet.team(), sheet.week(), nameOf);
                    List<Entry> entries = entries(season, sheet);
                    if (!lineup.fits(entries)) {
                        throw new Refusal(
                                "league.lineup-too-small",
                                next.size(),
                                new TeamNames(season).shown(sheet.team()),
                                sheet.week());
                    }
                    return sheet.inParts() ? lineup.inParts(entries, sheet.day()) : lineup.sheet(entries, sheet.day());
                })
                .toList());
    }

    /** Whoever the entries leave out is absent. Refuses all of it if any entry has no place. */
    public TeamSheet sheet(List<Entry> entries, Optional<LocalDate> day) {
        List<String> holders = holders(entries);
        List<TeamSheet.Line> lines = new ArrayList<>();
        Set<List<Object>> bowled = new HashSet<>();
        for (Entry entry : entries) {
            for (int game = 0; game < entry.scores().size(); game++) {
                if (entry.scores().get(game) > 0 && !bowled.add(List.of(entry.bowler(), game))) {
                    throw new Refusal("match.twice", nameOf.apply(entry.bowler()));
                }
            }
            if (!entry.absent()) {
                lines.add(line(entry, holders, lines));
            }
        }
        return new TeamSheet(team, week, day, lines, roster.size() > size ? holders : List.of(), List.of());
    }

    /** The same, unless leaving bowlers out would cost the team a game, or nobody has bowled yet. Then they are awaited. */
    public TeamSheet sheetOrPart(List<Entry> entries, Optional<LocalDate> day) {
        int unnamed = unnamed(entries);
        int vacant = Math.max(0, size - roster.size());
        IntPredicate forfeited = game -> {
            List<Entry> bowling = entries.stream()
                    .filter(entry -> entry.scores().get(game) > 0)
                    .toList();
            int empty = vacant
                    - (int) bowling.stream()
                            .filter(entry -> entry.place().equals(VACANT))
                            .count();
            return !Side.legalLineup(bowling.size(), empty, size)
                    && Side.legalLineup(bowling.size() + unnamed, empty, size);
        };
        boolean waits = unnamed > 0
                && (season.terms().points().swedish()
                        || entries.stream().allMatch(Entry::absent)
                        || IntStream.range(0, season.terms().games()).anyMatch(forfeited));
        return waits ? inParts(entries, day) : sheet(entries, day);
    }

    /** The stored sheet with just these lines changed or added, if it has the places. */
    public Optional<TeamSheet> amending(TeamSheet stored, List<Entry> sent, Optional<LocalDate> day) {
        return Optional.of(amended(entries(season, stored), sent))
                .filter(this::fits)
                .map(entries -> stored.inParts() ? inParts(entries, day) : sheet(entries, day));
    }

    /** The same, if that takes nothing away. A forfeit has nothing to add to. */
    public Optional<TeamSheet> adding(TeamSheet stored, List<Entry> sent, Optional<LocalDate> day) {
        Map<String, TeamSheet.Line> before = stored.byBowler();
        return amending(stored, sent, day)
                .filter(next -> (stored.inParts() || !before.isEmpty())
                        && sent.stream().noneMatch(entry -> before.containsKey(entry.bowler()))
                        && before.values().stream()
                                .allMatch(line -> next.lines().stream()
                                                .filter(kept -> kept.bowler().equals(line.bowler()))
                                                .mapToInt(TeamSheet.Line::pins)
                                                .sum()
                                        == line.pins()));
    }

    private TeamSheet inParts(List<Entry> entries, Optional<LocalDate> day) {
        return sheet(entries, day)
                .awaiting(roster.stream()
                        .filter(member -> unnamed(entries) > 0
                                && entries.stream()
                                        .noneMatch(entry -> entry.place().equals(member)
                                                || entry.bowler().equals(member)))
                        .toList());
    }

    /** How many of the roster's places no entry speaks of. */
    private int unnamed(List<Entry> entries) {
        return Math.min(size, roster.size())
                - (int) entries.stream()
                        .map(Entry::place)
                        .filter(place -> !place.equals(VACANT))
                        .distinct()
                        .count();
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
        String name = nameOf.apply(entry.bowler());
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
            throw new Refusal("match.clash", name, nameOf.apply(other.bowler()));
        });
        return line;
    }

    /** Entries for scores that say nothing of places. Whoever finds no place is left out. */
    public List<Entry> placing(Map<String, List<Integer>> scores, Function<String, Optional<String>> likelyPlace) {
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

    public boolean fits(List<Entry> entries) {
        try {
            sheet(entries, Optional.empty());
            return true;
        } catch (Refusal noPlace) {
            return false;
        }
    }

    private String names(List<String> bowlers) {
        return bowlers.stream().map(nameOf).collect(joining(", "));
    }
}
