package pipsandpins.sheet.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.sheet.BadSheet;

/** A preview with its buttons, and with what the league would make of the file. */
record ImportOffer(Call call, ImportPlan plan, BiFunction<String, ImportCommand.Action, Button> button) {
    Reply reply(Optional<KeepsTeams> league) {
        try {
            List<Block> blocks = league.isEmpty() ? List.of() : league.get().preview(call, plan.sheet.teamRows());
            return blocks.isEmpty() ? withButtons(ImportView.preview(plan, call), forGames()) : withLeague(blocks);
        } catch (BadSheet problem) {
            return withoutLeague(ImportView.problem(problem, call.words()));
        } catch (Refusal refusal) {
            return withoutLeague(refusal.text(call.words()));
        }
    }

    /** The league comes first in our own export, which is meant to be taken whole. */
    private Reply withLeague(List<Block> ofLeague) {
        boolean ours = plan.sheet.ourLeague();
        List<Button> buttons = new ArrayList<>(forGames());
        buttons.add(
                ours ? 0 : buttons.size(),
                button.apply(ours ? "button.confirm-with-league" : "button.as-league", ImportCommand.Action.LEAGUE));
        List<Block> blocks = new ArrayList<>(
                ours && plan.gains.isEmpty()
                        ? List.of()
                        : ImportView.preview(plan, call).blocks());
        blocks.addAll(ofLeague);
        return withButtons(Reply.of(Reply.Simply.PUBLIC, blocks), buttons);
    }

    private Reply withoutLeague(Text reason) {
        return withButtons(
                ImportView.preview(plan, call)
                        .with(Block.smallPrint(call.words().text("import.no-league", reason))),
                forGames());
    }

    private List<Button> forGames() {
        if (!plan.corrections.isEmpty()) {
            return List.of(
                    button.apply("button.confirm-replace", ImportCommand.Action.REPLACE),
                    button.apply("button.keep-both", ImportCommand.Action.CONFIRM));
        }
        return plan.gains.isEmpty() ? List.of() : List.of(button.apply("button.confirm", ImportCommand.Action.CONFIRM));
    }

    private Reply withButtons(Reply preview, List<Button> buttons) {
        if (buttons.isEmpty()) {
            return preview;
        }
        Button first = buttons.get(0).as(Button.Style.MAIN);
        List<Button> rest = new ArrayList<>(buttons.subList(1, buttons.size()));
        rest.add(button.apply("button.cancel", ImportCommand.Action.CANCEL));
        return rest.size() == 1
                ? preview.withRow(List.of(first, rest.get(0)))
                : preview.withButton(first).withRows(rest, 2);
    }
}
