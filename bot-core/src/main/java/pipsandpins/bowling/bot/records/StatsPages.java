package pipsandpins.bowling.bot.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import pipsandpins.bowling.Figures;
import pipsandpins.bowling.GameKind;
import pipsandpins.bowling.LeaveCounts;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.Period;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Bowling's part of {@code /stats}, and the pages that its buttons lead to: league or other games, and the leaves. */
public record StatsPages(Painter painter, Supplier<List<GivesHandicaps>> leagues) {
    private static final String NAME = "bowlstats";
    private static final int LEAVES_IN_THE_SUMMARY = 2;
    private static final int LEAVES_ON_THEIR_PAGE = 8;

    private enum Page {
        FIGURES,
        LEAVES
    }

    public Command command() {
        return new ButtonCommand(NAME, Declaration.Access.ANYONE, this::press).heavy();
    }

    public List<Block> summary(BowlingStats stats, Painter charts) {
        return figures(stats, GameKind.ALL, charts);
    }

    /** For under the summary. */
    public static List<Button> buttons(BowlingStats stats) {
        return buttons(stats, GameKind.ALL, Page.FIGURES);
    }

    private Reply press(Call call, ButtonData data) {
        User bowler = Roster.of(call).pressed(data.text(0));
        BowlingStats stats = BowlingStats.of(call, bowler, data.choice(1, Period.class));
        GameKind kind = data.choice(2, GameKind.class);
        Page page = hasLeaves(stats, kind) ? data.choice(3, Page.class) : Page.FIGURES;
        Painter allowed = Attaching.ifAllowed(call, painter);
        Words words = call.words();
        Text heading = Text.join(
                " · ",
                List.of(
                        words.text("bowl.heading", Names.quote(bowler.name())),
                        kind == GameKind.ALL ? Text.EMPTY : words.text(label(kind)),
                        stats.period() == Period.ALL
                                ? Text.EMPTY
                                : stats.period().title(words)));
        return Reply.of(Reply.Simply.REPLACING, List.of(Block.heading(heading)))
                .withAll(page == Page.FIGURES ? figures(stats, kind, allowed) : leaves(stats, kind, allowed))
                .withRow(buttons(stats, kind, page));
    }

    /** Only all games have a chart, since finding the last of one kind could mean reading every game. */
    private List<Block> figures(BowlingStats stats, GameKind kind, Painter charts) {
        Call call = stats.call();
        FiguresText text = new FiguresText(stats.totals().of(kind), call.words());
        boolean all = kind == GameKind.ALL;
        return List.of(
                Block.paragraph(
                        text.summary(all && stats.period() == Period.ALL ? handicap(stats) : Text.EMPTY),
                        Text.join(" · ", text.leaves(LEAVES_IN_THE_SUMMARY)),
                        text.verdict()),
                all ? file(call, Trend.of(stats).flatMap(trend -> ChartPicture.of(charts, trend))) : Block.NOTHING);
    }

    private static List<Block> leaves(BowlingStats stats, GameKind kind, Painter decks) {
        Words words = stats.call().words();
        Figures figures = stats.totals().of(kind);
        FiguresText text = new FiguresText(figures, words);
        return List.of(
                Block.paragraph(Text.lines(text.leaves(LEAVES_ON_THEIR_PAGE)), text.verdict()),
                Block.smallPrint(
                        text.verdict().empty()
                                ? words.text("stats.no-verdict", LeaveCounts.TRIES_FOR_A_VERDICT)
                                : words.text(
                                        "stats.cost-method", figures.leaves().games())),
                file(
                        stats.call(),
                        DecksPicture.of(
                                decks,
                                figures.leaves().commonest().stream()
                                        .limit(LEAVES_ON_THEIR_PAGE)
                                        .toList())));
    }

    /** A league's, where the bowler has one. */
    private Text handicap(BowlingStats stats) {
        Call call = stats.call();
        Words words = call.words();
        return Optional.ofNullable(GivesHandicaps.ofAll(leagues.get(), call)
                        .get(stats.bowler().id()))
                .map(given -> words.text(
                        "stats.in-league",
                        FiguresText.handicap(given.rule(), given.average(), words),
                        Names.quote(given.league())))
                .orElseGet(() -> FiguresText.handicap(
                        BowlingSettings.handicap(call.settings()),
                        stats.totals().career().counted().average(),
                        words));
    }

    private static List<Button> buttons(BowlingStats stats, GameKind kind, Page page) {
        BowlerTotals totals = stats.totals();
        List<Button> buttons = new ArrayList<>();
        if (page == Page.LEAVES) {
            buttons.add(button(stats, "button.figures", kind, Page.FIGURES));
        } else if (hasLeaves(stats, kind)) {
            buttons.add(button(stats, "button.leaves", kind, Page.LEAVES));
        }
        if (totals.league().any() && totals.other().any()) {
            Stream.of(GameKind.values())
                    .filter(other -> other != kind)
                    .forEach(other -> buttons.add(button(stats, label(other), other, page)));
        }
        return buttons;
    }

    private static boolean hasLeaves(BowlingStats stats, GameKind kind) {
        return !stats.totals().of(kind).leaves().counts().isEmpty();
    }

    private static String label(GameKind kind) {
        return "button.part." + new BowlingBoards(kind).key();
    }

    private static Button button(BowlingStats stats, String label, GameKind kind, Page page) {
        return stats.call().button(label, NAME, Ids.of(stats.bowler().id()), stats.period(), kind, page);
    }

    private static Block file(Call call, Optional<Attachment> picture) {
        return picture.map(png -> Attaching.file(call, png)).orElse(Block.NOTHING);
    }
}
