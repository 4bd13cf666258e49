package pipsandpins.bowling.bot.records;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.GameKind;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.LeaveCounts;
import pipsandpins.chat.Server;
import pipsandpins.engine.Call;
import pipsandpins.feature.Days;
import pipsandpins.feature.Ranking;
import pipsandpins.store.RunningTotals;
import pipsandpins.store.StorageException;

/** A server's bowlers in figures, under its rules for the handicap. */
public final class Careers {
    private final BowlingBook book;
    private final Server server;
    private final BowlerTotals none;
    private final RunningTotals.Recount<BowlerTotals> recount;

    public Careers(BowlingBook book, Server server, Handicap handicap, int minimumGames) {
        this.book = book;
        this.server = server;
        none = BowlerTotals.none(handicap, minimumGames);
        recount = new RunningTotals.Recount<>(
                totals -> totals.career().handicap().equals(handicap)
                        && totals.career().minimumGames() == minimumGames,
                this::count);
    }

    /** Saves the totals of everyone whose games have changed, so that the next leaderboard need not count them. */
    public static void recount(Call call) {
        try {
            in(Days.ALL, call);
        } catch (StorageException e) {
            // The change itself is saved, and the next reader counts instead.
        }
    }

    static Map<String, Career> in(Days days, Call call) {
        return in(days, GameKind.ALL, call);
    }

    static Map<String, Career> in(Days days, GameKind kind, Call call) {
        return read(
                call,
                all -> days.equals(Days.ALL) ? all.ofAllTime(kind) : all.between(days.first(), days.last(), kind));
    }

    static <T> T read(Call call, Function<Careers, T> query) {
        return call.read(
                BowlingBook.PART,
                book -> query.apply(new Careers(
                        book,
                        call.server(),
                        BowlingSettings.handicap(call.settings()),
                        Ranking.minimumGames(call.settings()))));
    }

    public static LeaveCounts leavesOf(Call call, String player) {
        return read(call, careers -> careers.of(player).all().leaves());
    }

    public BowlerTotals of(String player) {
        return book.runningTotals(server).of(player, recount).orElse(none);
    }

    Map<String, BowlerTotals> all() {
        return book.runningTotals(server).all(recount);
    }

    /** Whether there are league games and others too. */
    boolean ofBothKinds() {
        Collection<BowlerTotals> totals = all().values();
        return totals.stream().anyMatch(each -> each.league().any())
                && totals.stream().anyMatch(each -> each.other().any());
    }

    public Map<String, Career> ofAllTime(GameKind kind) {
        return all().entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey, bowler -> bowler.getValue().of(kind).career()));
    }

    /** Everyone who has bowled since {@code first}, counting games up to {@code last}. Earlier games are not read: they are the all-time sum less those since. */
    public Map<String, Career> between(LocalDate first, LocalDate last, GameKind kind) {
        Map<String, Career> careers = new HashMap<>();
        all().forEach((player, totals) -> {
            if (totals.lastDay().compareTo(first.toString()) >= 0) {
                careers.put(
                        player,
                        between(first, last, player, kind, totals.of(kind).career()));
            }
        });
        return careers;
    }

    private Career between(LocalDate first, LocalDate last, String player, GameKind kind, Career ever) {
        List<Bowled> since = new ArrayList<>();
        book.forEachSince(server, player, first, since::add);
        since.removeIf(game -> !kind.includes(game));
        Career.Sum earlier = ever.ever();
        for (Bowled game : since) {
            earlier = earlier.without(game);
        }
        Career career = Career.after(earlier, ever.handicap(), ever.minimumGames());
        for (Bowled game : since) {
            career = last.isBefore(game.day()) ? career : career.plus(game);
        }
        return career;
    }

    private BowlerTotals count(String player) {
        AtomicReference<BowlerTotals> totals = new AtomicReference<>(none);
        book.forEachSince(server, player, null, game -> totals.updateAndGet(sum -> sum.plus(game)));
        return requireNonNull(totals.get());
    }
}
