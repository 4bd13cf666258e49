package pipsandpins.bowling.bot.records;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import pipsandpins.bowling.Report;
import pipsandpins.bowling.ToldTwice;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;

/** The button that makes two games again of what a request has joined. */
public final class PartCommand {
    private static final String NAME = "part";
    private static final String EVERYONE = "-";

    public static final Command COMMAND =
            new ButtonCommand(NAME, Declaration.Access.ANYONE, PartCommand::press).heavy();

    private PartCommand() {}

    /** For one bowler's games, or with none for everyone's. */
    public static Button button(String label, String request, Optional<String> player) {
        return ButtonData.button(label, NAME, request, player.map(Ids::of).orElse(EVERYONE));
    }

    /** Says how many of a bowler's stored games have been joined, if any, with the button that parts them. */
    public static Reply toldIn(Reply reply, Call call, String name, ToldTwice twice, String request) {
        return twice.games().isEmpty()
                ? reply
                : reply.with(Block.smallPrint(Text.lines(
                                call.words()
                                        .text(
                                                "joined.games",
                                                name,
                                                twice.games().size()),
                                Reporting.differing(twice.joins(), call.words()))))
                        .withButton(button(call.words().plain("button.part"), request, Optional.empty()));
    }

    private static Reply press(Call call, ButtonData data) {
        if (!data.text(0).matches("[0-9a-z]+")) {
            throw ButtonData.unknown();
        }
        List<Report> joined = call.read(Reports.PART, reports -> reports.joinedBy(call.server(), data.text(0))).stream()
                .filter(report ->
                        List.of(EVERYONE, Ids.of(report.bowled().player())).contains(data.text(1)))
                .toList();
        if (joined.isEmpty()) {
            throw new Refusal("joined.gone");
        }
        List<String> bowlers = joined.stream()
                .map(report -> report.bowled().player())
                .distinct()
                .toList();
        String caller = call.user().id();
        if (!bowlers.equals(List.of(caller))
                && joined.stream().noneMatch(report -> report.origin().author().equals(caller))
                && !call.admin()) {
            throw new Refusal("joined.not-yours");
        }
        long offset = ThreadLocalRandom.current().nextLong(1L << 40, 1L << 50);
        Reporting.changeInPieces(
                call, joined.stream().map(report -> report.parted(offset)).toList());
        call.saveInPieces(
                bowlers, 1, one -> Change.to(Reports.PART, reports -> reports.restoreDays(call.server(), one.get(0))));
        call.save();
        return Reply.publicly(call.words()
                .text(
                        "joined.parted",
                        joined.stream().map(Report::game).distinct().count()));
    }
}
