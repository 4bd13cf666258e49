package pipsandpins.daily.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.PhoneRows;
import pipsandpins.chat.Platform;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.PrivateViews;
import pipsandpins.store.Store;
import pipsandpins.table.bot.game.DailyGame;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A day's messages: each player's own board, and the board that everyone shares. */
record DailyView(Call call, DailyDay day, DailyGame game) {
    private static final String LEGEND = "squares";

    static final Command SQUARES = new ButtonCommand(
            LEGEND,
            Declaration.Access.ANYONE,
            (call, data) -> Reply.at(Reply.Simply.GLIMPSE, call.words().text("daily.squares")));

    private static final int LINES_SHOWN = 10;

    static Button play(Call call) {
        return call.button("button.daily-play", DailyCommand.NAME).as(Button.Style.MAIN);
    }

    DailyGame.Round best() {
        return game.best(day.secret());
    }

    Reply own(DailyGame.Round round, int streak, Text news) {
        Words words = call.words();
        String name = Names.quote(call.user().name());
        DailyGame.Board board = round.board(name, this::button, words);
        Reply reply = Reply.of(Reply.Simply.OWN_BOARD, List.of(heading(board.progress())));
        if (!round.finished()) {
            return reply.withAll(board.blocks())
                    .with(Block.smallPrint(
                            round.moves().isEmpty()
                                    ? Text.lines(alone() ? words.text("daily.alone") : aim(), seal())
                                    : Text.EMPTY))
                    .withRows(board.buttons())
                    .withRow(round
                            .undone()
                            .map(earlier -> button(
                                    words.plain("button.undo"),
                                    DailyCommand.UNDO,
                                    round.moves().length()))
                            .stream()
                            .toList());
        }
        DailyGame.Round best = best();
        return reply.with(
                        Block.paragraph(result(name, round, best, streak), words.text("daily.best-play", best.score())))
                .withAll(board.blocks())
                .with(Block.paragraph(
                        news,
                        game.yardstick()
                                .grade(round.card())
                                .map(grade -> Coaching.told(grade, words))
                                .orElse(Text.EMPTY)))
                .with(Block.smallPrint(Text.lines(words.text("daily.squares"), words.text("daily.tomorrow"))))
                .withRow(List.of(Coaching.practiseButton(words), EveningBell.button(words)));
    }

    /** The morning's news, the day's best rounds, and the caller's. It gives nothing away about the dice. */
    Reply shared(Reply.Stage stage, MorningNews.News morning, Optional<DailyBook.Entry> own, Text news) {
        List<DailyBook.Entry> entries = Stream.concat(
                        call
                                .read(DailyBook.PART, book -> book.finished(call.server(), day.date(), LINES_SHOWN))
                                .stream(),
                        own.stream())
                .distinct()
                .toList();
        Text record = entries.isEmpty() ? Text.EMPTY : serverRecord(entries.get(0));
        List<Block> blocks = new ArrayList<>(List.of(heading(Text.EMPTY)));
        blocks.addAll(morning.blocks().get());
        Text today = game.ofTheDay(day.secret(), call.words());
        blocks.add(Block.paragraph(
                today.empty() && morning.any() && !entries.isEmpty()
                        ? call.words().text("morning.today")
                        : today,
                results(entries),
                record,
                news.toString().equals(record.toString()) ? Text.EMPTY : news));
        // A group that has played lately knows the rules.
        blocks.add(Block.smallPrint(
                morning.any()
                        ? Text.EMPTY
                        : Text.lines(aim(), PrivateViews.whereBoardsOpen(call, call.words()), seal())));
        List<Button> buttons = new ArrayList<>(List.of(play(call)));
        if (!entries.isEmpty()) {
            buttons.add(call.button("button.squares", LEGEND));
        }
        if (morning.any()) {
            buttons.add(MorningSetting.stopButton(call));
        }
        String key = "daily:" + call.server().key() + ":" + call.channel().id() + ":" + day.date();
        return Reply.of(new Reply.Board(call.channel(), key, stage, Optional.empty()), blocks)
                .withRows(PhoneRows.of(buttons));
    }

    private Text results(List<DailyBook.Entry> entries) {
        // Best play has to be worked out, which a morning post can do without.
        if (entries.isEmpty()) {
            return Text.EMPTY;
        }
        Labels names = new Labels(call.read(
                Store::players,
                players -> entries.stream()
                        .map(entry -> players.name(call.server(), entry.player()))
                        .toList()));
        DailyGame.Round best = best();
        return Text.lines(IntStream.range(0, entries.size())
                .mapToObj(i -> result(
                        names.full(i),
                        round(entries.get(i)),
                        best,
                        entries.get(i).streak()))
                .toList());
    }

    /** The line about a new server record. It is worked out on each update, so later updates keep it. */
    private Text serverRecord(DailyBook.Entry leader) {
        int score = round(leader).score();
        int before = call.read(DailyBook.PART, book -> book.highBefore(call.server(), day, leader.player()));
        return before > 0 && score > before
                ? call.words()
                        .text(
                                "record.server",
                                Names.quote(call.read(
                                        Store::players, players -> players.name(call.server(), leader.player()))),
                                call.words().text("daily.points", score))
                : Text.EMPTY;
    }

    private Text result(String name, DailyGame.Round round, DailyGame.Round best, int streak) {
        String squares = IntStream.range(0, best.parts().size())
                .map(part -> round.parts().get(part) - best.parts().get(part))
                .mapToObj(lead -> lead > 0 ? "🟩" : lead == 0 ? "⬜" : "🟥")
                .collect(joining());
        return call.words().text("daily.result", squares, name, round.score(), streak);
    }

    private DailyGame.Round round(DailyBook.Entry entry) {
        return game.after(day.secret(), entry.moves());
    }

    private Button button(String label, String command, Object... more) {
        return ButtonData.button(
                label,
                DailyCommand.NAME,
                Stream.concat(Stream.of(day.date(), command), Stream.of(more)).toArray());
    }

    private Block heading(Text progress) {
        return Block.heading(call.words().text("daily.heading", progress.empty() ? day.date() : progress));
    }

    private boolean alone() {
        return call.server().privateChat() && call.server().platform() != Platform.TERMINAL;
    }

    private Text aim() {
        return call.words().text(game.key() + ".daily.aim");
    }

    private Text seal() {
        return call.words().text("board.commitment", day.secret().commitment());
    }
}
