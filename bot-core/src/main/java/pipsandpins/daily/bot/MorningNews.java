package pipsandpins.daily.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.HasHighlights;
import pipsandpins.ladder.bot.LadderFeature;
import pipsandpins.ladder.bot.LadderLines;
import pipsandpins.picture.Painter;
import pipsandpins.standings.Recap;
import pipsandpins.store.Store;
import pipsandpins.text.Labels;

/** The news on a day's board: yesterday's winner, the streak, the ladder, on Mondays the recap, and on the 1st the champion. */
record MorningNews(LadderFeature ladders, Supplier<List<HasHighlights>> features, Painter painter) {
    private static final int MOST_WINNERS = 5;

    /** The blocks are put together when they are shown, so that they count a round that was saved in between. */
    record News(boolean any, Supplier<List<Block>> blocks) {
        static final News NONE = new News(false, List::of);
    }

    /** None if the post is off or too few have played lately. Call it before saving: Monday's recap makes the command run again as heavy work. */
    News on(Call call, LocalDate today) {
        LocalDate yesterday = today.minusDays(1);
        if (!MorningSetting.on(call.settings())
                || !call.read(Mornings.PART, mornings -> mornings.enoughPlayed(call.server(), yesterday))) {
            return News.NONE;
        }
        // The week's sum of daily points would compete with the ladder.
        Text week = Recap.forMonday(
                call, today, features.get(), highlight -> !highlight.key().equals(DailyBoards.KEY));
        return new News(true, () -> blocks(call, yesterday, week));
    }

    private List<Block> blocks(Call call, LocalDate yesterday, Text week) {
        LadderLines ladder = ladders.lines(call, call.words());
        boolean first = call.today().getDayOfMonth() == 1;
        int streak = call.read(Mornings.PART, mornings -> mornings.streak(call.server(), yesterday));
        return List.of(
                Block.paragraph(
                        winners(call, yesterday),
                        streak == 0 ? Text.EMPTY : call.words().text("morning.streak", streak),
                        first ? ladder.champion() : Text.EMPTY,
                        ladder.top()),
                first
                        ? ladder.crown(Attaching.ifAllowed(call, painter))
                                .<Block>map(Block.File::new)
                                .orElse(Block.NOTHING)
                        : Block.NOTHING,
                Block.paragraph(week));
    }

    private static Text winners(Call call, LocalDate day) {
        List<Mornings.Score> best = call.read(Mornings.PART, mornings -> mornings.best(call.server(), day));
        List<Mornings.Score> named = best.subList(0, Math.min(MOST_WINNERS, best.size()));
        Labels names = new Labels(call.read(
                Store::players,
                players -> named.stream()
                        .map(score -> players.name(call.server(), score.player()))
                        .toList()));
        String more = best.size() > named.size() ? " +" + (best.size() - named.size()) : "";
        return best.isEmpty()
                ? Text.EMPTY
                : call.words()
                        .text(
                                "morning.winner",
                                IntStream.range(0, named.size())
                                                .mapToObj(names::full)
                                                .collect(joining(", "))
                                        + more,
                                best.get(0).points());
    }
}
