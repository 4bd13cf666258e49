package pipsandpins.daily.bot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.coach.bot.Coaching;
import pipsandpins.daily.DailyChoices;
import pipsandpins.daily.DailyRound;
import pipsandpins.dice.Die;
import pipsandpins.dice.bot.DiePicture;
import pipsandpins.dice.bot.Faces;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.PrivateViews;
import pipsandpins.store.Store;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** A day's messages: each player's own board or toast, and the board that everyone shares. */
final class DailyView {
    private static final int LINES_SHOWN = 10;

    private final Call call;
    private final Words words;
    private final DailyDay day;
    private final DailyRound par;

    DailyView(Call call, DailyDay day) {
        this.call = call;
        this.day = day;
        words = call.words();
        par = DailyRound.par(day.secret());
    }

    int par() {
        return par.score();
    }

    Reply own(DailyBook.Entry entry, Text news) {
        DailyRound round = DailyRound.of(day.secret(), entry.moves());
        Reply board = Reply.of(
                Reply.Simply.OWN_BOARD,
                List.of(
                        heading(),
                        faces(round),
                        Block.paragraph(
                                step(round),
                                standing(round, entry),
                                news,
                                round.finished() ? grade(entry) : Text.EMPTY),
                        Block.smallPrint(Text.lines(
                                round.finished() ? Text.lines(legend(), words.text("daily.tomorrow")) : Text.EMPTY,
                                entry.moves().isEmpty()
                                        ? Text.lines(
                                                words.text("daily.aim"),
                                                words.text(
                                                        "board.commitment",
                                                        day.secret().commitment()))
                                        : Text.EMPTY))));
        return round.finished()
                ? board.withButton(Coaching.practiseButton(words))
                : board.withRow(List.of(
                        roll(),
                        hold(words.plain(round.stake() > 0 ? "button.hold-stake" : "button.hold", round.stake()))
                                .whereLagging(words.plain("button.hold"))
                                .idleIf(round.stake() == 0)));
    }

    /** All that a player needs, where they have no board of their own. */
    Text toast(DailyBook.Entry entry) {
        DailyRound round = DailyRound.of(day.secret(), entry.moves());
        return Text.lines(Faces.emojis(faces(round)), step(round), standing(round, entry));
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
        Labels names = new Labels(call.read(
                Store::players,
                players -> entries.stream()
                        .map(entry -> players.name(call.server(), entry.player()))
                        .toList()));
        Text record = entries.isEmpty() ? Text.EMPTY : serverRecord(entries.get(0));
        Text rounds = Text.lines(IntStream.range(0, entries.size())
                .mapToObj(i -> result(names.full(i), entries.get(i)))
                .toList());
        List<Block> blocks = new ArrayList<>(List.of(heading()));
        blocks.addAll(morning.blocks());
        blocks.add(Block.paragraph(
                morning.none() || entries.isEmpty() ? Text.EMPTY : words.text("morning.today"),
                rounds,
                record,
                news.toString().equals(record.toString()) ? Text.EMPTY : news));
        // A group that played yesterday knows the rules.
        blocks.add(Block.smallPrint(
                morning.none()
                        ? Text.lines(
                                words.text("daily.aim"),
                                PrivateViews.whereBoardsOpen(call, words),
                                entries.isEmpty() ? Text.EMPTY : legend(),
                                words.text("board.commitment", day.secret().commitment()))
                        : Text.EMPTY));
        String key = "daily:" + call.server().key() + ":" + call.channel().id() + ":" + day.date();
        return Reply.of(new Reply.Board(call.channel(), key, stage, Optional.empty()), blocks)
                .withRow(morning.none() ? List.of(play()) : List.of(play(), MorningSetting.stopButton(call)));
    }

    Button play() {
        return call.button("button.daily-play", "daily").as(Button.Style.MAIN);
    }

    /** The line about a new server record. It is worked out on each update, so later updates keep it. */
    private Text serverRecord(DailyBook.Entry best) {
        int score = DailyRound.of(day.secret(), best.moves()).score();
        int before = call.read(DailyBook.PART, book -> book.highBefore(call.server(), day.date(), best.player()));
        return before > 0 && score > before
                ? words.text(
                        "record.server",
                        Names.quote(call.read(Store::players, players -> players.name(call.server(), best.player()))),
                        words.text("daily.points", score))
                : Text.EMPTY;
    }

    private Text grade(DailyBook.Entry entry) {
        return DailyChoices.YARDSTICK
                .grade(DailyChoices.card(day.secret(), entry.moves()))
                .map(grade -> Coaching.told(grade, words))
                .orElse(Text.EMPTY);
    }

    private Block heading() {
        return Block.heading(words.text("daily.heading", day.date()));
    }

    private Text standing(DailyRound round, DailyBook.Entry entry) {
        return round.finished()
                ? result(Names.quote(call.user().name()), entry)
                : words.text("daily.standing", round.banked().size() + 1, DailyRound.TURNS, round.score());
    }

    private Text result(String name, DailyBook.Entry entry) {
        DailyRound round = DailyRound.of(day.secret(), entry.moves());
        String squares = IntStream.range(0, DailyRound.TURNS)
                .map(turn -> round.banked().get(turn) - par.banked().get(turn))
                .mapToObj(lead -> lead > 0 ? "🟩" : lead == 0 ? "⬜" : "🟥")
                .collect(joining());
        return words.text(
                "daily.result",
                name,
                round.score(),
                DailyBoards.signed(round.score() - par.score()),
                entry.streak(),
                squares);
    }

    private static Block.Icons faces(DailyRound round) {
        List<Die> hand = round.latest().map(DailyRound.Step::hand).orElse(List.of());
        return Faces.row(
                hand, position -> hand.get(position).face() == 1 ? DiePicture.Look.BUST : DiePicture.Look.PLAIN);
    }

    private Text step(DailyRound round) {
        return round.latest()
                .map(step -> words.text(
                        step.points() == 0 ? "daily.nothing" : "daily." + Words.key(step.outcome()), step.points()))
                .orElse(Text.EMPTY);
    }

    private Button roll() {
        return call.button("button.roll", "daily", day.date(), DailyRound.ROLL).as(Button.Style.MAIN);
    }

    private Button hold(String label) {
        return ButtonData.button(label, "daily", day.date(), DailyRound.HOLD).as(Button.Style.GOOD);
    }

    private Text legend() {
        return words.text("daily.squares", DailyRound.PAR_HOLDS_AT);
    }
}
