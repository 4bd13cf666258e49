package pipsandpins.daily.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

/** The news on a day's board: yesterday's scores, the ladder, on Mondays the recap, and on the 1st the champion. */
record MorningNews(LadderFeature ladders, Supplier<List<HasHighlights>> features, Painter painter) {
    private static final int MOST_SCORES = 10;

    record News(List<Block> blocks) {
        static final News NONE = new News(List.of());

        boolean none() {
            return blocks.isEmpty();
        }
    }

    /**
     * None if the post is off or fewer than two played yesterday. Call it before saving: Monday's recap makes the
     * command run again as heavy work.
     */
    News on(Call call, LocalDate today) {
        LocalDate yesterday = today.minusDays(1);
        List<Mornings.Score> scores = MorningSetting.on(call.settings())
                ? call.read(Mornings.PART, mornings -> mornings.scores(call.server(), yesterday))
                : List.of();
        if (scores.size() < Mornings.FEWEST_PLAYERS) {
            return News.NONE;
        }
        Text week = Recap.forMonday(call, today, features.get());
        LadderLines ladder = ladders.lines(call, call.words());
        boolean first = call.today().getDayOfMonth() == 1;

        int streak = call.read(Mornings.PART, mornings -> mornings.streak(call.server(), yesterday));
        return new News(List.of(
                Block.paragraph(
                        yesterday(call, scores),
                        call.words().text("morning.streak", streak),
                        first ? ladder.champion() : ladder.top()),
                first
                        ? ladder.crown(Attaching.ifAllowed(call, painter))
                                .<Block>map(Block.File::new)
                                .orElse(Block.NOTHING)
                        : Block.NOTHING,
                Block.paragraph(week)));
    }

    private static Text yesterday(Call call, List<Mornings.Score> scores) {
        List<Mornings.Score> shown = scores.subList(0, Math.min(MOST_SCORES, scores.size()));
        Labels names = new Labels(call.read(
                Store::players,
                players -> shown.stream()
                        .map(score -> players.name(call.server(), score.player()))
                        .toList()));
        int best = scores.get(0).points();
        int winners =
                (int) shown.stream().filter(score -> score.points() == best).count();
        Stream<String> others = IntStream.range(winners, shown.size())
                .mapToObj(index -> names.cell(index) + " " + shown.get(index).points());
        Stream<String> unnamed = scores.size() > shown.size()
                ? Stream.of(call.words().plain("morning.more", scores.size() - shown.size()))
                : Stream.empty();
        return Text.lines(
                call.words()
                        .text(
                                "morning.winner",
                                IntStream.range(0, winners)
                                        .mapToObj(names::full)
                                        .collect(joining(", ")),
                                best),
                Text.plain(Stream.concat(others, unnamed).collect(joining(" · "))));
    }
}
