package pipsandpins.bowling.bot;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Format;
import pipsandpins.bowling.Notation;
import pipsandpins.bowling.Reading;
import pipsandpins.bowling.Score;
import pipsandpins.bowling.bot.card.CardPicture;
import pipsandpins.bowling.bot.card.CardRow;
import pipsandpins.bowling.bot.card.CardText;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.BowlingRecords;
import pipsandpins.bowling.bot.records.Recording;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Request;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.feature.Attaching;
import pipsandpins.feature.DayOption;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Scores a game or a series, and records what is finished. */
record BowlCommand(Painter painter) implements Command {
    private static final int MOST_GAMES = 12;

    @Override
    public Declaration declaration() {
        return Declaration.of(
                        "bowl",
                        Declaration.Access.ANYONE,
                        Option.text("throws").needed(),
                        Option.text("for"),
                        Recording.FORMAT,
                        Option.text("date"))
                .asFavourite();
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("for", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        Reading.Games games = read(call);
        Optional<User> bowler = bowler(call);
        List<Bowled> finished = bowler.map(user -> finished(call, user, games)).orElse(List.of());
        if (finished.isEmpty()) {
            return reply(call, games, bowler, false);
        }
        Recording.requireRightToRecord(call, List.of(bowler.orElseThrow()));
        Text record = BowlingRecords.line(
                call,
                call.words(),
                finished,
                id -> Names.quote(bowler.orElseThrow().name()));
        String author = call.caller().map(User::id).orElse(BowlingBook.NOBODY);
        call.save(
                Change.to(Store::players, players -> players.introduce(call.server(), bowler.orElseThrow())),
                Change.to(BowlingBook.PART, book -> book.add(call.server(), entry(call), author, finished)));
        return reply(call, games, bowler, true)
                .withLine(record)
                .withLine(Recording.notice(call, List.of(bowler.orElseThrow())));
    }

    @Override
    public Reply repeated(Call call) {
        boolean recorded = call.read(BowlingBook.PART, book -> book.author(call.server(), entry(call)))
                .isPresent();
        return recorded ? reply(call, read(call), bowler(call), true) : Command.super.repeated(call);
    }

    /** The Undo button: removes the games that the command recorded. */
    @Override
    public Reply press(Call call, ButtonData data) {
        String entry = data.text(0);
        String author = call.read(BowlingBook.PART, book -> book.author(call.server(), entry))
                .orElseThrow(() -> new Refusal("bowl.already-undone"));
        String caller = call.user().id();
        if (!caller.equals(author)
                && !call.read(BowlingBook.PART, book -> book.bowlers(call.server(), entry))
                        .equals(List.of(caller))
                && !call.admin()) {
            throw new Refusal("bowl.not-author");
        }
        call.save(Change.to(BowlingBook.PART, book -> book.remove(call.server(), entry)));
        Text undone = call.words().text("bowl.undone", Names.quote(call.user().name()));
        return Reply.replacing(undone).withToast(undone);
    }

    private static Reading.Games read(Call call) {
        String typed = call.arguments().text("throws").orElse("");
        Reading reading = Notation.read(typed, Recording.format(call));
        if (reading instanceof Reading.Fault fault) {
            throw refusal(fault, typed, call.words());
        }
        Reading.Games games = (Reading.Games) reading;
        if (games.scores().size() > MOST_GAMES) {
            throw new Refusal("bowl.too-many-games", MOST_GAMES, games.scores().size());
        }
        return games;
    }

    private static Refusal refusal(Reading.Fault fault, String typed, Words words) {
        Text reason = CardText.fault(fault, words);
        if (fault.cause() != Reading.Cause.LAST_IS_SUM) {
            return new Refusal(
                    "text",
                    Text.lines(
                            reason,
                            Notation.asTotals(typed)
                                    .map(totals -> words.text("bowl.if-totals", totals))
                                    .orElse(Text.EMPTY)));
        }
        List<String> repairs = fault.game() == 0 ? fault.details().subList(1, 3) : List.of();
        return new Refusal("text", reason)
                .offering(repairs.stream()
                        .map(repair -> new Refusal.Choice(repair, Map.of("throws", repair)))
                        .toList());
    }

    private static Optional<User> bowler(Call call) {
        return Roster.toRecord(call, "for").or(call::caller);
    }

    private static LocalDate day(Call call) {
        return DayOption.past(call, "date").orElseGet(call::today);
    }

    /** A bare total of 0 is a game that was not bowled, as in an imported sheet. */
    private static List<Bowled> finished(Call call, User bowler, Reading.Games games) {
        return games.scores().stream()
                .filter(score -> score.finished() && !score.equals(Score.of(0)))
                .map(score -> Bowled.game(bowler.id(), day(call), "", Recording.format(call), score))
                .toList();
    }

    private static String entry(Call call) {
        return Ids.of(call.eventId());
    }

    private Reply reply(Call call, Reading.Games games, Optional<User> bowler, boolean recorded) {
        Words words = call.words();
        String name = bowler.map(user -> Names.quote(user.name())).orElseGet(() -> words.plain("bowl.anonymous"));
        Optional<Attachment> picture = picture(call, games, name);
        Optional<String> forbidden = picture.flatMap(found -> call.lacks(Request.Ability.ATTACH));
        boolean pictured = picture.isPresent() && forbidden.isEmpty();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.heading(words.text(
                bowler.filter(user -> Roster.guest(user.id())).isPresent() ? "bowl.guest" : "bowl.heading", name)));
        blocks.addAll(CardText.blocks(games, pictured, words));
        blocks.add(Block.paragraph(CardText.outcome(games, words)));
        blocks.add(Block.smallPrint(Text.lines(
                footnotes(call, games, bowler.isPresent(), recorded),
                forbidden
                        .map(permission -> words.text("permission.attach", permission))
                        .orElse(Text.EMPTY))));
        Reply reply = Reply.of(Reply.Simply.PUBLIC, blocks);
        Reply shown = pictured ? reply.with(Attaching.file(call, picture.get())) : reply;
        return recorded ? shown.withButton(call.button("button.undo", "bowl", entry(call))) : shown;
    }

    private static Text footnotes(Call call, Reading.Games games, boolean known, boolean recorded) {
        Words words = call.words();
        Format format = Recording.format(call);
        return Text.lines(
                !known && games.scores().get(0).finished() ? words.text("bowl.not-recorded-anonymous") : Text.EMPTY,
                recorded && call.arguments().text("date").isPresent()
                        ? words.text("bowl.dated", day(call))
                        : Text.EMPTY,
                games.scores().contains(Score.of(0)) ? words.text("bowl.zero") : Text.EMPTY,
                format == Format.TRADITIONAL
                        ? Text.EMPTY
                        : words.text("bowl.other-format", words.text("format." + Words.key(format))),
                recorded && !games.last().finished() ? words.text("bowl.finished-only") : Text.EMPTY);
    }

    private Optional<Attachment> picture(Call call, Reading.Games games, String name) {
        List<Score> scores = games.scores();
        Words words = call.words();
        String caption = Recording.caption(day(call), Recording.format(call), words);
        if (!games.last().finished()
                || (scores.size() == 1 && games.last().card().isEmpty())) {
            return Optional.empty();
        }
        if (scores.size() == 1) {
            return CardPicture.of(
                    painter,
                    caption,
                    "",
                    List.of(new CardRow(name, words.plain("picture.bowler", 1), games.last(), true)));
        }
        int best = scores.stream().mapToInt(Score::total).max().orElseThrow();
        List<CardRow> rows = IntStream.range(0, scores.size())
                .mapToObj(i -> {
                    String game = words.plain("picture.game", i + 1);
                    return new CardRow(
                            name + " · " + game,
                            game,
                            scores.get(i),
                            scores.get(i).total() == best);
                })
                .toList();
        return CardPicture.of(painter, caption, words.plain("picture.series", games.total()), rows);
    }
}
