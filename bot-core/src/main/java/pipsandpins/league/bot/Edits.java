package pipsandpins.league.bot;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonCommand;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.Standing;
import pipsandpins.league.Terms;
import pipsandpins.league.bot.season.Edit;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.Offers;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.sheets.FromLane;
import pipsandpins.league.bot.sheets.Sender;
import pipsandpins.league.bot.sheets.SheetEdits;
import pipsandpins.league.bot.views.LeagueView;
import pipsandpins.league.bot.views.Rescoring;
import pipsandpins.league.bot.views.ScheduleView;

/** Changes a season's terms, teams and pairs, at once or by their buttons. */
record Edits(OpenSeason league) {
    static final Command COMMAND = new ButtonCommand(Offers.COMMAND, Declaration.Access.ANYONE, Edits::press).heavy();

    /** Saves new terms, unless they change a bowled result. Then it shows which, and asks. */
    Reply amendOrAsk(Terms terms) {
        Results after = new Results(Lineup.under(terms, league.season(), league.people::name));
        Rescoring rescoring = Rescoring.between(league, after, 1);
        Function<Results, List<Integer>> order =
                results -> results.table(league.season().latestWeek()).stream()
                        .map(Standing::team)
                        .toList();
        if (rescoring.matches().isEmpty() && order.apply(after).equals(order.apply(league.results()))) {
            return LeagueView.of(league.save(after.season()), Text.EMPTY);
        }
        return ask(
                new Edit.OfTerms(league.terms(), terms),
                rescoring.matches().isEmpty()
                        ? List.of(Block.paragraph(league.words.text("rescored.order")))
                        : rescoring.blocks("rescored.would"));
    }

    /** The same for pairs. */
    Reply pairOrAsk(Season next) {
        Edit.OfSchedule edit = new Edit.OfSchedule(league.season().schedule(), next.schedule(), false);
        Rescoring rescoring = Rescoring.between(league, new Results(next), 1).ofCounted();
        return rescoring.matches().isEmpty() ? pair(edit, "") : ask(edit, rescoring.blocks("rescored.would"));
    }

    Reply withdraw(int team) {
        Season season = league.season();
        Offers offers = new Offers(league);
        Button undo = offers.button(
                "button.undo",
                new Edit.Reinstatement(
                        team, season.teams().get(team), season.sheets().size()));
        OpenSeason saved = league.save(season.withdrawing(team), offers.saving());
        return Rescoring.between(league, saved.results(), 1)
                .toldIn(Reply.publicly(
                        league.words.text("team.withdrawn", league.teams().shown(team), season.nextWeek(team))))
                .withButton(undo);
    }

    private Reply ask(Edit edit, List<Block> changes) {
        Offers offers = new Offers(league);
        Button confirm = offers.button("button.confirm", edit).as(Button.Style.DANGER);
        league.call.save(offers.saving());
        return Reply.of(Reply.Simply.PUBLIC, changes)
                .withLine(league.words.text("rescored.sure"))
                .withRow(List.of(confirm, Cancel.button(league.call)));
    }

    private Reply pair(Edit.OfSchedule edit, String id) {
        Season next = league.after(edit).withPairingsFixed();
        Offers offers = new Offers(league);
        List<Button> undo = edit.undo()
                ? List.of()
                : List.of(offers.button("button.undo", new Edit.OfSchedule(next.schedule(), edit.expected(), true)));
        OpenSeason saved = league.save(next, Offers.dropping(league.call, id), offers.saving());
        int firstChanged = IntStream.rangeClosed(1, next.terms().lastWeek())
                .filter(week ->
                        !saved.results().pairs(week).equals(league.results().pairs(week)))
                .findFirst()
                .orElse(1);
        return Rescoring.between(league, saved.results(), 1)
                .ofCounted()
                .toldIn(ScheduleView.from(saved, firstChanged))
                .with(Block.smallPrint(LeagueView.nextStep(saved)))
                .withRow(undo);
    }

    private static Reply press(Call call, ButtonData data) {
        OpenSeason league = OpenSeason.current(call);
        String id = data.text(0);
        Edit edit = league.edit(id).orElseThrow(() -> new Refusal("league.edit-gone"));
        return new Edits(league).make(edit, id).movedTo(Reply.Simply.REPLACING);
    }

    private Reply make(Edit edit, String id) {
        if (edit instanceof Edit.OfSheet sheet) {
            new Sender(league, sheet.team(), sheet.week()).requireRight();
            return new SheetEdits(league, sheet.team(), sheet.week()).make(sheet, id, FromLane.NONE);
        }
        OpenSeason.requireAdmin(league.call);
        if (edit instanceof Edit.OfSchedule pairs) {
            return pair(pairs, id);
        }
        if (edit instanceof Edit.OfTerms terms) {
            TermsReader.refuseWhatIsFixed(league.season(), terms.next());
        }
        OpenSeason saved = league.save(league.after(edit), Offers.dropping(league.call, id));
        return Rescoring.between(league, saved.results(), 1).toldIn(LeagueView.of(saved, Text.EMPTY));
    }
}
