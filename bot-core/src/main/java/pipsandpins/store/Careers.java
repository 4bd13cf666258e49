package pipsandpins.store;

import static java.util.stream.Collectors.toMap;
import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.Map;
import org.apiguardian.api.API;
import pipsandpins.bowling.Career;
import pipsandpins.bowling.Handicap;
import pipsandpins.chat.Server;

/** A server's bowlers in figures, under its rules for the handicap. */
@API(status = INTERNAL)
public final class Careers {
    private final BowlingBook book;
    private final Server server;
    private final BowlerTotals none;
    private final RunningTotals.Recount<BowlerTotals> recount;

    Careers(BowlingBook book, Server server, Handicap handicap, int minimumGames) {
        this.book = book;
        this.server = server;
        none = BowlerTotals.none(handicap, minimumGames);
        recount = new RunningTotals.Recount<>(
                totals -> totals.career().handicap().equals(handicap)
                        && totals.career().minimumGames() == minimumGames,
                this::count);
    }

    public BowlerTotals of(String player) {
        return book.runningTotals(server).of(player, recount).orElse(none);
    }

    public Map<String, Career> ofAllTime() {
        return book.runningTotals(server).all(recount).entrySet().stream()
                .collect(toMap(Map.Entry::getKey, bowler -> bowler.getValue().career()));
    }

    /** Everyone who has bowled since {@code first}, counting games up to {@code last}. Earlier games are not read: they are the all-time sum less those since. */
    public Map<String, Career> between(LocalDate first, LocalDate last) {
        Map<String, Career> careers = new HashMap<>();
        book.runningTotals(server).all(recount).forEach((player, totals) -> {
            if (totals.lastDay().compareTo(first.toString()) >= 0) {
                Career ever = totals.career();
                Career since = book.fold(server, player, first, none.career(), Career::plus);
                careers.put(
                        player,
                        book.fold(
                                server,
                                player,
                                first,
                                Career.after(ever.ever().minus(since.ever()), ever.handicap(), ever.minimumGames()),
                                (career, game) -> last.isBefore(game.day()) ? career : career.plus(game)));
            }
        });
        return careers;
    }

    private BowlerTotals count(String player) {
        return book.fold(server, player, null, none, BowlerTotals::plus);
    }
}
