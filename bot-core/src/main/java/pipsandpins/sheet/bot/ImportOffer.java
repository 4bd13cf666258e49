package pipsandpins.sheet.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Skip;

/** A preview with its buttons, and with what the league would make of the file. */
record ImportOffer(Call call, ImportPlan plan, UploadStep step) {
    Reply reply(Optional<KeepsTeams> league) {
        try {
            Optional<KeepsTeams.Plan> ofLeague =
                    league.isEmpty() ? Optional.empty() : league.get().plan(call, plan.sheet.teamRows());
            return ofLeague.map(this::withLeague)
                    .orElseGet(() -> withButtons(ImportView.preview(plan, call), forGames()));
        } catch (BadSheet problem) {
            return withoutLeague(ImportView.problem(problem, call.words()));
        } catch (Refusal refusal) {
            return withoutLeague(refusal.text(call.words()));
        }
    }

    /** The league comes first in our own export, which is meant to be taken whole. */
    private Reply withLeague(KeepsTeams.Plan ofLeague) {
        boolean ours = plan.sheet.ourLeague();
        // Taken as plain games, a corrected score would count beside the league's old one.
        List<Button> buttons = new ArrayList<>(ofLeague.correcting() ? List.of() : forGames());
        buttons.add(
                ours ? 0 : buttons.size(),
                step.button(
                        call, ours ? "button.confirm-with-league" : "button.as-league", ImportCommand.Action.LEAGUE));
        List<Block> blocks = new ArrayList<>(
                (ours ? plan.gains.isEmpty() : ofLeague.correcting())
                        ? List.of()
                        : ImportView.preview(plan, call).blocks());
        blocks.addAll(ofLeague.preview());
        return withButtons(Reply.of(Reply.Simply.PUBLIC, blocks), buttons);
    }

    private Reply withoutLeague(Text reason) {
        return withButtons(
                ImportView.preview(plan, call)
                        .with(Block.smallPrint(call.words().text("import.no-league", reason))),
                forGames());
    }

    private List<Button> forGames() {
        if (plan.findings.corrections() > 0) {
            return List.of(
                    step.button(call, "button.confirm-replace", ImportCommand.Action.REPLACE),
                    step.button(call, "button.keep-both", ImportCommand.Action.CONFIRM));
        }
        return !plan.hasNews()
                ? List.of()
                : List.of(step.button(
                        call,
                        plan.oddAverage().isPresent() ? "button.confirm-anyway" : "button.confirm",
                        ImportCommand.Action.CONFIRM));
    }

    /** With nothing to confirm, the columns can still be chosen, unless all of it is recorded already. */
    private Reply withButtons(Reply preview, List<Button> buttons) {
        if (buttons.isEmpty() && (plan.skipped.containsKey(Skip.Reason.ALREADY_RECORDED) || plan.skipped.isEmpty())) {
            return preview;
        }
        List<Button> all = new ArrayList<>(buttons);
        if (plan.findings.totalsInDoubt()) {
            all.add(step.withTotalsApart().button(call, "button.totals-apart", ImportCommand.Action.SHOW));
        }
        all.add(step.button(call, "button.cancel", ImportCommand.Action.CANCEL));
        all.add(step.button(call, "button.not-right", ImportCommand.Action.CHOOSE));
        if (!buttons.isEmpty() && plan.oddAverage().isEmpty()) {
            all.set(0, all.get(0).as(Button.Style.MAIN));
        }
        return buttons.size() > 1
                ? preview.withButton(all.get(0)).withRows(all.subList(1, all.size()), 2)
                : preview.withRows(all, 2);
    }
}
