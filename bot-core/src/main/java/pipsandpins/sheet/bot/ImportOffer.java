package pipsandpins.sheet.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Doubt;
import pipsandpins.sheet.OpenSheet;
import pipsandpins.sheet.Skip;
import pipsandpins.text.Words;

/** A preview with its buttons. A league's file is offered to the league, and as plain games only if it does not fit. */
record ImportOffer(Call call, UploadStep step) {
    Reply reply(OpenSheet sheet, Optional<KeepsTeams> league) {
        Optional<KeepsTeams.Plan> ofLeague;
        try {
            ofLeague = league.isEmpty() ? Optional.empty() : league.get().plan(call, sheet.league());
        } catch (BadSheet problem) {
            return asGames(sheet, call.words().text("import.no-league", ImportView.problem(problem, call.words())));
        } catch (Refusal refusal) {
            return asGames(sheet, call.words().text("import.no-league", refusal.text(call.words())));
        }
        return ofLeague.map(plan -> withLeague(sheet, plan)).orElseGet(() -> asGames(sheet, Text.EMPTY));
    }

    private Reply withLeague(OpenSheet sheet, KeepsTeams.Plan ofLeague) {
        ImportPlan others = plan(sheet.besideTheLeague());
        Button confirm = step.button(
                call,
                sheet.ourLeague() ? "button.confirm-with-league" : "button.as-league",
                ImportCommand.Action.LEAGUE);
        Reply preview = Reply.of(Reply.Simply.PUBLIC, ofLeague.preview())
                .withAll(
                        others.gains.isEmpty()
                                ? List.of(Block.paragraph(ImportView.questions(others, doubts(others), call.words())))
                                : ImportView.preview(others, doubts(others), call)
                                        .blocks());
        return preview.withButton(confirm.as(Button.Style.MAIN)).withRows(otherButtons(others), 2);
    }

    /** With nothing to confirm, the columns can still be chosen, unless all of it is recorded already and nothing is in doubt. */
    private Reply asGames(OpenSheet sheet, Text whyNotALeague) {
        ImportPlan plan = plan(sheet);
        Reply preview = ImportView.preview(plan, doubts(plan), call).with(Block.smallPrint(whyNotALeague));
        if (plan.findings.corrections() > 0) {
            return preview.withButton(accepting(plan, "button.confirm-replace", ImportCommand.Action.REPLACE))
                    .withRows(
                            Stream.concat(
                                            Stream.of(step.button(
                                                    call, "button.keep-both", ImportCommand.Action.CONFIRM)),
                                            otherButtons(plan).stream())
                                    .toList(),
                            2);
        }
        if (plan.hasNews()) {
            Button confirm = accepting(
                    plan,
                    plan.oddAverage().isPresent() ? "button.confirm-anyway" : "button.confirm",
                    ImportCommand.Action.CONFIRM);
            return preview.withRows(
                    Stream.concat(Stream.of(confirm), otherButtons(plan).stream())
                            .toList(),
                    2);
        }
        return doubts(plan).isEmpty()
                        && (plan.skipped.containsKey(Skip.Reason.ALREADY_RECORDED) || plan.skipped.isEmpty())
                ? preview
                : preview.withRows(otherButtons(plan), 2);
    }

    private ImportPlan plan(OpenSheet sheet) {
        ImportPlan plan = new ImportPlan(call, sheet, "", (report, first) -> {});
        plan.merge(step.answers(false), Optional.empty());
        return plan;
    }

    private Button accepting(ImportPlan plan, String label, ImportCommand.Action action) {
        return step.button(call, label, action)
                .as(plan.oddAverage().isEmpty() ? Button.Style.MAIN : Button.Style.PLAIN);
    }

    private List<Button> otherButtons(ImportPlan plan) {
        List<Button> buttons = new ArrayList<>();
        doubts(plan)
                .forEach(doubt -> buttons.add(step.denying(doubt)
                        .button(call, "button.deny." + Words.key(doubt), ImportCommand.Action.SHOW)));
        buttons.add(step.button(call, "button.cancel", ImportCommand.Action.CANCEL));
        buttons.add(step.button(call, "button.not-right", ImportCommand.Action.CHOOSE));
        return buttons;
    }

    private List<Doubt> doubts(ImportPlan plan) {
        return plan.findings.doubts().keySet().stream()
                .filter(doubt -> !step.denied().contains(doubt))
                .toList();
    }
}
