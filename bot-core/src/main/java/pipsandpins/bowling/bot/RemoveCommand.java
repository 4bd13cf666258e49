package pipsandpins.bowling.bot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pipsandpins.bowling.Card;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.bowling.bot.records.Reports;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Option;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.engine.Suggester;
import pipsandpins.people.Roster;
import pipsandpins.store.Change;
import pipsandpins.text.Names;

/** Lets a bowler or an admin pick a wrong result from the bowler's latest and remove it. */
record RemoveCommand() implements Command {
    private static final int OFFERED = 5;

    @Override
    public Declaration declaration() {
        return Declaration.of(
                "remove",
                Declaration.Access.ANYONE,
                Option.text("player", Option.Content.PERSON),
                Option.number("score", 0, Card.PERFECT));
    }

    @Override
    public Map<String, Suggester> suggesters() {
        return Map.of("player", Roster.suggesting(user -> true));
    }

    @Override
    public Reply run(Call call) {
        User bowler = Roster.player(call);
        Recorded.requireRight(call, bowler.id());
        Optional<Integer> score = call.arguments().number("score");
        List<BowlingBook.Row> found = call.read(BowlingBook.PART, book -> book.of(call.server(), bowler.id())).stream()
                .filter(row -> score.isEmpty() || row.bowled().high() == score.get())
                .sorted(Comparator.comparing(BowlingBook.Row::id).reversed())
                .toList();
        List<BowlingBook.Row> rows =
                found.stream().filter(row -> !row.inMatch()).limit(OFFERED).toList();
        if (rows.isEmpty()) {
            throw new Refusal(found.isEmpty() ? "remove.none" : "games.in-match", Names.quote(bowler.name()));
        }
        Reply reply = Reply.publicly(
                call.words().text(score.isPresent() ? "remove.this" : "remove.which", Names.quote(bowler.name())));
        for (BowlingBook.Row row : rows) {
            reply = reply.withButton(ButtonData.button(
                            call.words().plain("button.remove", Recorded.describe(row.bowled(), call.words())),
                            "remove",
                            row.id())
                    .as(Button.Style.DANGER));
        }
        return reply.withButton(Cancel.button(call));
    }

    @Override
    public Reply press(Call call, ButtonData data) {
        Recorded recorded = Recorded.toChange(call, data.number(0));
        Text done = Text.lines(
                call.words().text("remove.done", recorded.bowler(), recorded.describe()),
                recorded.inTotals() ? call.words().text("remove.in-totals") : Text.EMPTY);
        call.save(Change.to(Reports.PART, reports -> reports.removeGame(call.server(), recorded.row())));
        return Reply.replacing(done);
    }

    @Override
    public boolean forAdmins() {
        return true;
    }
}
