package pipsandpins.commands.bowling;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.Format;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.store.BowlingBook;
import pipsandpins.store.Change;
import pipsandpins.store.Store;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** Lets a bowler or an admin pick a wrong result from the bowler's latest and remove it. */
record RemoveCommand() implements Command {
    private static final int OFFERED = 5;

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "remove",
                Declaration.Access.ANYONE,
                Option.text("player").needed(),
                Option.number("score", 0, Card.PERFECT));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {

        User bowler =
                Roster.of(call).meant(call, call.arguments().text("player").orElseThrow());
        requireRight(call, bowler.id());
        Optional<Integer> score = call.arguments().number("score");
        List<BowlingBook.Row> rows = call.read(Store::bowling, book -> book.of(call.server(), bowler.id())).stream()
                .filter(row -> score.isEmpty() || row.bowled().high() == score.get())
                .sorted(Comparator.comparing(BowlingBook.Row::id).reversed())
                .limit(OFFERED)
                .toList();
        if (rows.isEmpty()) {
            throw new Refusal("remove.none", Names.quote(bowler.name()));
        }
        Reply reply = Reply.publicly(call.words().text("remove.which", Names.quote(bowler.name())));
        for (BowlingBook.Row row : rows) {
            reply = reply.withButton(ButtonData.button(
                            call.words().plain("button.remove", describe(row.bowled(), call.words())),
                            "remove",
                            row.id())
                    .as(Button.Style.DANGER));
        }
        return reply;
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        long id = data.number(0);
        Bowled bowled = call.read(Store::bowling, book -> book.withId(call.server(), id))
                .orElseThrow(() -> new Refusal("bowl.already-undone"))
                .bowled();
        requireRight(call, bowled.player());
        String name = Roster.of(call).name(bowled.player());
        call.save(Change.to(Store::bowling, book -> book.remove(id)));
        return Reply.replacing(call.words().text("remove.done", Names.quote(name), describe(bowled, call.words())));
    }

    @Override
    public boolean forAdmins() {
        return true;
    }

    private static void requireRight(Call call, String bowler) {
        if (!call.caller().map(User::id).equals(Optional.of(bowler)) && !call.admin()) {
            throw new Refusal("remove.not-yours");
        }
    }

    private static String describe(Bowled bowled, Words words) {
        String what =
                bowled.summary() ? words.plain("remove.summary", bowled.games(), bowled.pins()) : "" + bowled.pins();
        String format = bowled.format() == Format.TRADITIONAL
                ? ""
                : " · " + words.plain("format." + Words.key(bowled.format()));
        return (bowled.day() == null ? what : what + " · " + bowled.day()) + format;
    }
}
