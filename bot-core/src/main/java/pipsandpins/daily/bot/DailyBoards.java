package pipsandpins.daily.bot;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Button;
import pipsandpins.chat.Text;
import pipsandpins.dice.bot.DiceFeature;
import pipsandpins.engine.Call;
import pipsandpins.feature.Category;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Puzzles;
import pipsandpins.feature.Ranking;

/** The daily round's rules and leaderboards. */
record DailyBoards(DailyGames games) implements ListedGame {
    static final String KEY = "daily";

    private static final String POINTS = "points";
    private static final String STREAK = "streak";

    static String signed(int lead) {
        return lead == 0 ? "±0" : (lead > 0 ? "+" : "−") + Math.abs(lead);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public Optional<Puzzles> puzzles() {
        return games.all().stream().flatMap(game -> game.ownPuzzles().stream()).findFirst();
    }

    @Override
    public Category category() {
        return DiceFeature.CATEGORY;
    }

    @Override
    public Text rules(Call call) {
        return call.words()
                .text(
                        "rules.daily",
                        call.words().text(Today.of(call, games).day().game() + ".daily.rules"));
    }

    @Override
    public Button starter(Call call) {
        return call.button("button.daily", "daily");
    }

    @Override
    public List<String> measures() {
        return List.of(POINTS, STREAK);
    }

    @Override
    public List<String> headlines() {
        return List.of(POINTS);
    }

    @Override
    public Function<String, Ranking> rankings(Call call, Period period) {
        LocalDate today = Today.of(call, games).date();
        List<DailyBook.Total> totals =
                call.read(DailyBook.PART, book -> book.totals(call.server(), period.days(today), today));
        Text invitation = call.words().text("daily.empty");
        return measure -> {
            if (measure.equals(POINTS)) {
                return new Ranking(
                        List.of(POINTS, "par"),
                        totals.stream()
                                .map(total -> Ranking.Entry.of(
                                        total.player(),
                                        total.score(),
                                        total.score(),
                                        signed(total.score() - total.par())))
                                .toList(),
                        call.words().text("daily.against-the-bot"),
                        invitation);
            }
            Map<String, Integer> alive = call.read(DailyBook.PART, book -> book.streaks(call.server(), today));
            return new Ranking(
                    List.of("now", "best"),
                    totals.stream()
                            .map(total -> {
                                int now = alive.getOrDefault(total.player(), 0);
                                return Ranking.Entry.of(total.player(), now, now, Math.max(now, total.longestStreak()));
                            })
                            .toList(),
                    call.words().text("daily.streaks"),
                    invitation);
        };
    }
}
