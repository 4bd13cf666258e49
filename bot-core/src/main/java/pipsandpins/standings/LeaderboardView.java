package pipsandpins.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.text.Words;

/** A page of one leaderboard. */
final class LeaderboardView {
    private static final int PAGE = 10;

    private static final int BUTTONS_A_ROW = 3;

    private final Call call;
    private final Period period;
    private final Words words;

    LeaderboardView(Call call, Period period) {
        this.call = call;
        this.period = period;
        words = call.words();
    }

    Reply board(Reply.Place place, ListedGame game, String measure, int wantedPage) {
        if (!game.measures().contains(measure)) {
            throw new Refusal("board.no-such-measure", title(game), String.join(", ", game.measures()));
        }
        Ranking ranking = game.rankings(call, period).apply(measure);
        int pages = Math.max(1, (ranking.entries().size() + PAGE - 1) / PAGE);
        int page = Math.min(wantedPage, pages - 1);
        List<Button> turning = new ArrayList<>();
        if (page > 0) {
            turning.add(button(words.text("button.previous"), game, measure, period, page - 1));
        }
        if (page < pages - 1) {
            turning.add(button(words.text("button.next"), game, measure, period, page + 1)
                    .as(Button.Style.MAIN));
        }
        return Reply.of(
                        place,
                        List.of(
                                Block.heading(words.text(
                                        "board.title",
                                        title(game),
                                        wording(game, "measure." + measure),
                                        period.title(words))),
                                ranking.entries().isEmpty()
                                        ? Block.paragraph(ranking.invitation())
                                        : new RankingView(call).table(ranking, page * PAGE, PAGE),
                                Block.smallPrint(Text.lines(
                                        pages > 1 ? words.text("board.page", page + 1, pages) : Text.EMPTY,
                                        ranking.footnote()))))
                .withRow(turning)
                .withRows(
                        game.measures().stream()
                                .filter(other -> !other.equals(measure))
                                .map(other -> button(wording(game, "button.by." + other), game, other, period, 0))
                                .toList(),
                        BUTTONS_A_ROW)
                .withRow(game.parts(call).stream()
                        .filter(part -> !part.equals(game))
                        .map(part -> button(words.text("button.part." + part.key()), part, measure, period, 0))
                        .toList())
                .withRow(period.neighbours().stream()
                        .map(other -> button(words.text("button.period." + Words.key(other)), game, measure, other, 0))
                        .toList());
    }

    private Text title(ListedGame game) {
        return words.text("game." + game.key());
    }

    private Text wording(ListedGame game, String key) {
        return words.text(words.wordingOf(game.family(), key));
    }

    static Button button(Text label, ListedGame game, String measure, Period period, int page) {
        return ButtonData.button(
                label.toString(), "leaderboard", game.key(), measure.toUpperCase(Locale.ROOT), period, page);
    }
}
