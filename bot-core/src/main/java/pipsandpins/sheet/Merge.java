package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Nights;
import pipsandpins.bowling.Score;

/**
 * Works out what a sheet adds to a server's book. Equal games are counted, not merged: a sheet with two 167s on one
 * night adds one to a book that has the other. Newer season totals replace older ones.
 */
public final class Merge {
    /** Which of a bowler's season totals. */
    private record Key(String player, String season, Format format) {
        static Key of(Bowled totals) {
            return new Key(totals.player(), Nights.lasting(totals.night()), totals.format());
        }
    }

    private record Totals(List<Long> ids, int games, int pins) {}

    private final Set<String> players = new HashSet<>();
    private final GameBag games = new GameBag();
    private final Corrections corrections = new Corrections(games);
    private final Map<Key, List<SheetEntry>> summaries = new LinkedHashMap<>();
    private final Map<Key, Totals> totals = new HashMap<>();

    /** Tells the merge of a row that is already in the book. */
    public void existing(long id, Bowled bowled) {
        players.add(bowled.player());
        if (bowled.summary()) {
            totals.merge(
                    Key.of(bowled),
                    new Totals(List.of(id), bowled.games(), bowled.pins()),
                    (a, b) -> new Totals(
                            Stream.concat(a.ids().stream(), b.ids().stream()).toList(),
                            a.games() + b.games(),
                            a.pins() + b.pins()));
        } else {
            games.add(identity(bowled));
            Nights.plainWeek(bowled.night()).ifPresent(week -> games.add(identity(undated(bowled, week))));
            corrections.existing(bowled);
        }
    }

    /** Call it once, after every {@link #existing} row. Gives the ids of the stored rows to delete. */
    public List<Long> stream(
            OpenSheet sheet, Function<SheetEntry, String> playerOf, Consumer<Bowled> add, Consumer<Skip> skip) {
        boolean standings = sheet.standings();
        sheet.read(entry -> offer(entry, playerOf.apply(entry), standings, add, skip), skip);
        List<Long> replaced = new ArrayList<>();
        summaries.forEach((key, entries) -> mergeTotals(key, entries, add, skip, replaced));
        return replaced;
    }

    /** Ask once the sheet has been merged. */
    public Corrections corrections() {
        return corrections;
    }

    private void offer(SheetEntry entry, String player, boolean standings, Consumer<Bowled> add, Consumer<Skip> skip) {
        Bowled bowled = entry.bowled().by(player);
        if (players.contains(player) && (standings || (!bowled.summary() && takeEqual(bowled, entry.carried())))) {
            corrections.matched();
            skip.accept(entry.skipped(Skip.Reason.ALREADY_RECORDED));
        } else if (bowled.summary()) {
            summaries
                    .computeIfAbsent(Key.of(bowled), unused -> new ArrayList<>())
                    .add(entry);
        } else {
            if (players.contains(player)) {
                corrections.added(bowled);
            }
            add.accept(bowled);
        }
    }

    /** A game whose date comes from a row above may already be stored without one. */
    private boolean takeEqual(Bowled game, boolean carried) {
        return games.take(identity(game)) || (carried && games.take(identity(undated(game, ""))));
    }

    private static Bowled undated(Bowled game, String night) {
        return Bowled.game(game.player(), null, night, game.format(), Score.of(game.pins()));
    }

    /** One bowler's night: its date, or failing that its label. */
    static String night(Bowled game) {
        return String.join(
                "\n",
                game.player(),
                game.format().name(),
                game.day() == null ? Nights.lasting(game.night()) : game.day().toString());
    }

    static String identity(Bowled game) {
        return night(game) + "\n" + game.pins();
    }

    private void mergeTotals(
            Key key, List<SheetEntry> entries, Consumer<Bowled> add, Consumer<Skip> skip, List<Long> replaced) {
        Totals stored = totals.getOrDefault(key, new Totals(List.of(), 0, 0));
        int count = entries.stream().mapToInt(entry -> entry.bowled().games()).sum();
        int pins = entries.stream().mapToInt(entry -> entry.bowled().pins()).sum();
        if (count < stored.games() || (count == stored.games() && pins == stored.pins())) {
            entries.forEach(entry -> skip.accept(
                    entry.skipped(count < stored.games() ? Skip.Reason.OLDER_TOTALS : Skip.Reason.ALREADY_RECORDED)));
        } else {
            replaced.addAll(stored.ids());
            entries.forEach(entry -> add.accept(entry.bowled().by(key.player())));
        }
    }
}
