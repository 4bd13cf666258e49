package pipsandpins.sheet.bot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Origin;
import pipsandpins.bowling.Report;
import pipsandpins.chat.Server;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.people.Roster;
import pipsandpins.sheet.Doubt;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.sheet.SheetEntry;
import pipsandpins.sheet.Skip;
import pipsandpins.sheet.merge.Findings;
import pipsandpins.sheet.merge.Merge;
import pipsandpins.text.Ids;

/** What a sheet would do to this server. It adds the games up as they pass, and keeps none. */
final class ImportPlan implements Merge.Outcome {
    /** Limits a server's names, because every leaderboard loads them all. */
    static final int MOST_NAMES = 60_000;

    private static final int SKIPS_KEPT = 5000;
    private static final int FIRST_KEPT = 12;

    /** A bowler's new games. {@code games} counts every format; {@code sum} and {@code high} only the traditional one. */
    static final class Gain {
        int games;
        Career.Sum sum = Career.Sum.NONE;
        int high;
    }

    /** The lines left out for one reason: their number, and the first of them. */
    static final class Skipped {
        final List<Skip> first = new ArrayList<>();
        int count;
    }

    final OpenSheet sheet;

    /** By id, each with the first spelling of their name. */
    final Map<String, User> bowlers = new LinkedHashMap<>();

    /** The sheet's names that were taken for members, kept so that they still are after a change of name. */
    final Map<String, String> aliases = new HashMap<>();

    final Map<String, Gain> gains = new LinkedHashMap<>();
    final Map<Skip.Reason, Skipped> skipped = new EnumMap<>(Skip.Reason.class);
    final TreeSet<LocalDate> days = new TreeSet<>();
    Findings findings = new Findings();

    /** The first results as they were read, new or not. */
    final List<SheetEntry> first = new ArrayList<>();

    final List<String> newNames = new ArrayList<>();

    /** Whether any row took its date or week from one above. */
    boolean carried;

    private final Call call;
    private final String entry;
    private final BiConsumer<Report, Boolean> reports;
    private final Roster roster;
    private final Map<String, User> byKey;
    private final Map<String, User> byName = new HashMap<>();
    private final Set<Skip> onThisLine = new HashSet<>();
    private int names;

    /** The file's reports go to {@code reports} under this entry, each with whether its bowler is new. */
    ImportPlan(Call call, OpenSheet sheet, String entry, BiConsumer<Report, Boolean> reports) {
        this.call = call;
        this.sheet = sheet;
        this.entry = entry;
        this.reports = reports;
        roster = Roster.of(call);
        names = roster.everyone().size();
        byKey = roster.everyone().stream()
                .collect(Collectors.toMap(user -> key(call.server(), user.id()), user -> user));
    }

    /** With a league, its lines come beside the sheet's games. */
    void merge(Merge.Answers answers, Optional<KeepsTeams.Plan> league) {
        Merge merge = new Merge(
                new StoredReports(call, roster),
                this,
                answers,
                new Origin(Origin.Source.FILE, entry, "", call.now().toEpochMilli(), call.today(), false, null),
                league.map(KeepsTeams.Plan::lines).orElse(List.of()),
                Set.copyOf(league.map(KeepsTeams.Plan::leaving).orElse(List.of())));
        merge.read(sheet, this::bowlerOf);
        findings = merge.finish();
    }

    boolean knew(User user) {
        return roster.knows(user);
    }

    /** Whether Confirm would change anything. */
    boolean hasNews() {
        return !gains.isEmpty()
                || findings.newDetails() > 0
                || findings.doubts().containsKey(Doubt.TOTALS_INCLUDE_GAMES);
    }

    /** Stands for a player in an export without giving their id away. The letter keeps it text in a spreadsheet. */
    static String key(Server server, String player) {
        return "p" + Ids.of(server.key() + " " + player);
    }

    int games() {
        return gains.values().stream().mapToInt(gain -> gain.games).sum();
    }

    /** The average of the new games, if it does not look like bowling. */
    Optional<Integer> oddAverage() {
        Career.Sum all = gains.values().stream().map(gain -> gain.sum).reduce(Career.Sum.NONE, Career.Sum::plus);
        return Optional.of(all.average())
                .filter(average -> all.games() > 0
                        && (average < OpenSheet.LOWEST_AVERAGE
                                || (average > OpenSheet.HIGHEST_AVERAGE && all.games() > 2)));
    }

    private String bowlerOf(SheetEntry entry) {
        carried |= entry.carried();
        if (first.size() < FIRST_KEPT) {
            first.add(entry);
        }
        User known = byKey.get(entry.key());
        User bowler =
                known != null ? known : byName.computeIfAbsent(entry.bowled().player(), this::named);
        if (bowlers.putIfAbsent(bowler.id(), bowler) == null && !roster.knows(bowler)) {
            newNames.add(bowler.name());
            if (++names > MOST_NAMES) {
                throw new Refusal("import.too-many-names", MOST_NAMES);
            }
        }
        return bowler.id();
    }

    private User named(String name) {
        User named = roster.named(name);
        if (!Roster.guest(named.id())) {
            aliases.put(Roster.guestNamed(name).id(), named.id());
        }
        return named;
    }

    @Override
    public void report(Report report, boolean firstGames) {
        reports.accept(report, firstGames);
    }

    @Override
    public void gain(Bowled game) {
        Gain gain = gains.computeIfAbsent(game.player(), id -> new Gain());
        gain.games += game.games();
        if (game.format() == Format.TRADITIONAL) {
            gain.sum = gain.sum.plus(game);
            gain.high = Math.max(gain.high, game.high());
        }
        if (game.day() != null) {
            days.add(game.day());
        }
    }

    @Override
    public void skip(Skip skip) {
        onThisLine.removeIf(earlier -> earlier.line() != skip.line());
        if (onThisLine.add(skip)) {
            Skipped alike = skipped.computeIfAbsent(skip.reason(), reason -> new Skipped());
            if (alike.count++ < SKIPS_KEPT) {
                alike.first.add(skip);
            }
        }
    }
}
