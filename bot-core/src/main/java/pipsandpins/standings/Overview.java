package pipsandpins.standings;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.feature.Category;
import pipsandpins.feature.ListedGame;
import pipsandpins.feature.Period;
import pipsandpins.feature.Ranking;
import pipsandpins.text.Words;

/** One phone screen: the top of the main board, and a line for each game's leader. Without a period, each has its usual one. */
final class Overview {
    private static final int ROWS_ON_TOP = 5;
    private static final int MOST_LEADERS = 2;

    private final Call call;
    private final Optional<Period> period;
    private final Words words;
    private final RankingView view;

    Overview(Call call, Optional<Period> period) {
        this.call = call;
        this.period = period;
        words = call.words();
        view = new RankingView(call);
    }

    Reply of(List<ListedGame> listed) {
        List<Block> top = new ArrayList<>();
        List<Text> leaders = new ArrayList<>();
        List<Button> buttons = new ArrayList<>();
        for (ListedGame game :
                listed.stream().filter(each -> each.category().shownIn(call)).toList()) {
            Function<String, Ranking> rankings = game.rankings(call, periodOf(game));
            if (game.headsTheOverview()) {
                String measure = game.measures().get(0);
                top.addAll(top(game, rankings.apply(measure)));
                buttons.addAll(0, top.isEmpty() ? List.of() : List.of(button(game, measure)));
            }
            game.headlines().stream()
                    .filter(measure -> hasLeader(rankings.apply(measure)))
                    .findFirst()
                    .ifPresent(measure -> {
                        leaders.add(leader(game, measure, rankings.apply(measure)));
                        buttons.add(button(game, measure));
                    });
        }
        if (buttons.isEmpty()) {
            return empty();
        }
        List<Block> blocks = new ArrayList<>(List.of(Block.heading(words.text("board.overview"))));
        blocks.addAll(top);
        blocks.add(Block.paragraph(
                leaders.isEmpty()
                        ? Text.EMPTY
                        : words.text("board.leaders", period.orElse(Period.ALL).title(words)),
                Text.lines(leaders)));
        return Reply.of(Reply.Simply.PUBLIC, blocks).withRows(PhoneRows.of(buttons));
    }

    private List<Block> top(ListedGame game, Ranking ranking) {
        Text champion = period.isEmpty() ? game.champion(call) : Text.EMPTY;
        if (ranking.entries().isEmpty() && champion.empty()) {
            return List.of();
        }
        return List.of(
                Block.paragraph(
                        words.text(game.key() + ".heading", periodOf(game).title(words))),
                ranking.entries().isEmpty()
                        ? Block.paragraph(ranking.invitation())
                        : view.table(ranking, 0, ROWS_ON_TOP),
                Block.paragraph(champion));
    }

    /** No wins at all make nobody the leader. */
    private static boolean hasLeader(Ranking ranking) {
        return ranking.entries().stream()
                .findFirst()
                .filter(first -> first.qualified() && first.merit() != 0)
                .isPresent();
    }

    private Text leader(ListedGame game, String measure, Ranking ranking) {
        Ranking.Entry first = ranking.entries().get(0);
        List<Ranking.Entry> level = ranking.entries().stream()
                .takeWhile(entry -> entry.qualified() && entry.merit() == first.merit())
                .toList();
        String names = level.stream()
                        .limit(MOST_LEADERS)
                        .map(entry -> view.name(entry.player()))
                        .collect(joining(", "))
                + (level.size() > MOST_LEADERS ? " (+" + (level.size() - MOST_LEADERS) + ")" : "");
        return words.text(
                "board.leader",
                words.text("game." + game.key()),
                names,
                words.plain(words.wordingOf(game.family(), "measure." + measure)),
                first.cells().get(0));
    }

    private Reply empty() {
        return period.filter(named -> named != Period.ALL)
                .map(named -> Reply.publicly(words.text("board.empty-period", named.title(words)))
                        .withButton(call.button("button.period.all", "leaderboard")))
                .orElseGet(() -> Reply.publicly(Category.text(call, "board.empty")));
    }

    private Button button(ListedGame game, String measure) {
        return LeaderboardView.button(words.text("game." + game.key()), game, measure, periodOf(game), 0);
    }

    private Period periodOf(ListedGame game) {
        return period.orElse(game.usualPeriod());
    }
}
