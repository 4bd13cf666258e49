package pipsandpins.bowling.bot.records;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Handicap;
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
        return read(call, all -> days.equals(Days.ALL) ? all.ofAllTime() : all.between(days.first(), days.last()));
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

    public BowlerTotals of(String player) {
        return book.runningTotals(server).of(player, recount).orElse(none);
    }

    Map<String, BowlerTotals> all() {
        return book.runningTotals(server).all(recount);
    }

    public Map<String, Career> ofAllTime() {
        return all().entrySet().stream()
                .collect(toMap(Map.Entry::getKey, bowler -> bowler.getValue().career()));
    }

    /** Everyone who has bowled since {@code first}, counting games up to {@code last}. Earlier games are not read: they are the all-time sum less those since. */
    public Map<String, Career> between(LocalDate first, LocalDate last) {
        Map<String, Career> careers = new HashMap<>();
        all().forEach((player, totals) -> {
            if (totals.lastDay().compareTo(first.toString()) >= 0) {
                careers.put(player, between(first, last, player, totals.career()));
            }
        });
        return careers;
    }

    private Career between(LocalDate first, LocalDate last, String player, Career ever) {
        List<Bowled> since = new ArrayList<>();
        book.forEachSince(server, player, first, since::add);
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
