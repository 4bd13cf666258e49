package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pipsandpins.bowling.bot.records.NewNames;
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
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.Standing;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.people.ThatsMe;
import pipsandpins.store.Change;
import pipsandpins.text.Names;

/** Makes a season's {@link Edit}s, at once or by their buttons. */
record Edits(OpenSeason league) {
    static final String NAME = "edit";

    static final Command COMMAND = new ButtonCommand(NAME, Declaration.Access.ANYONE, Edits::press).heavy();

    /** Saves a sheet, unless that would take all of someone's stored games away. Then it asks. */
    Reply storeOrAsk(int team, int week, LocalDate day, TeamSheetReader.Typed typed, FromLane lane) {
        Edit.OfSheet whole = whole(team, week, day, typed);
        List<String> losers = losers(whole);
        if (losers.isEmpty()) {
            return make(whole, "", lane);
        }
        Offers offers = new Offers(league);
        List<Button> buttons = new ArrayList<>();
        onlyTheseLines(whole, typed)
                .ifPresent(amended -> buttons.add(
                        offers.button("button.only-these-lines", amended).as(Button.Style.MAIN)));
        buttons.add(offers.button("button.replace-all", whole).as(Button.Style.DANGER));
        buttons.add(Cancel.button(league.call));
        league.call.save(league.people.introducing(), offers.saving());
        return Reply.publicly(league.words.text(
                        "match.would-lose",
                        league.teams().shown(team),
                        week,
                        losers.stream().map(league.people::name).collect(joining(", "))))
                .withRows(buttons, 1);
    }

    /** Keeps a sheet until an admin says that its sender is this guest. A wrong line is refused now. */
    Reply hold(String guest, int team, int week, LocalDate day, TeamSheetReader.Typed typed) {
        Call call = league.call;
        whole(team, week, day, typed);
        Edit held = new Edit.Held(call.user().id(), team, week, day, typed);
        call.save(
                league.people.introducing(),
                Change.to(
                        EditBook.PART,
                        edits -> edits.add(
                                call.server(),
                                league.number(),
                                Edit.Held.idFor(guest, call.user().id()) + week,
                                held)));
        return Reply.publicly(league.words.text(
                        "match.held", league.people.name(guest), league.teams().shown(team), week))
                .withButton(ThatsMe.toLink(call).as(Button.Style.MAIN));
    }

    /** Enters a held sheet. Nobody is there to be asked, so where others' lines have come meanwhile, they stay. */
    Reply release(String id, Edit.Held held) {
        Edit.OfSheet whole = whole(held.team(), held.week(), held.day(), held.typed());
        return make(onlyTheseLines(whole, held.typed()).orElse(whole), id, FromLane.NONE);
    }

    private Edit.OfSheet whole(int team, int week, LocalDate day, TeamSheetReader.Typed typed) {
        return Edit.OfSheet.storing(
                league.season(),
                new Lineup(league, league.season(), team, week).sheet(typed.entries(), day),
                typed.entering());
    }

    /** The stored sheet with just these lines changed, if that is possible and keeps more bowlers' games. */
    private Optional<Edit.OfSheet> onlyTheseLines(Edit.OfSheet whole, TeamSheetReader.Typed typed) {
        Season season = league.season();
        Lineup lineup = new Lineup(league, season, whole.team(), whole.week());
        return whole.expected()
                .map(stored -> Lineup.amended(Lineup.entries(season, stored), typed.entries()))
                .filter(lineup::fits)
                .map(entries -> Edit.OfSheet.storing(
                        season, lineup.sheet(entries, whole.next().orElseThrow().day()), typed.entering()))
                .filter(amended -> losers(amended).size() < losers(whole).size());
    }

    Reply make(Edit.OfSheet edit) {
        return make(edit, "", FromLane.NONE);
    }

    /** Saves new terms, unless they change a bowled result. Then it shows which, and asks. */
    Reply amendOrAsk(Terms terms) {
        Results after = new Results(league.season().with(terms));
        Rescoring rescoring = Rescoring.between(league, after, 1);
        Function<Results, List<Integer>> order = results ->
                results.table(terms.weeks()).stream().map(Standing::team).toList();
        if (rescoring.matches().isEmpty() && order.apply(after).equals(order.apply(league.results()))) {
            return LeagueCommand.show(league.save(after.season()), Text.EMPTY);
        }
        Offers offers = new Offers(league);
        Button confirm = offers.button("button.confirm", new Edit.OfTerms(league.terms(), terms))
                .as(Button.Style.DANGER);
        league.call.save(offers.saving());
        List<Block> blocks = rescoring.matches().isEmpty()
                ? List.of(Block.paragraph(league.words.text("rescored.order")))
                : rescoring.blocks("rescored.would");
        return Reply.of(Reply.Simply.PUBLIC, blocks)
                .withLine(league.words.text("rescored.sure"))
                .withRow(List.of(confirm, Cancel.button(league.call)));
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

    private static Reply press(Call call, ButtonData data) {
        Edits edits = new Edits(OpenSeason.current(call));
        String id = data.text(0);
        Edit edit = edits.league.edit(id).orElseThrow(() -> new Refusal("league.edit-gone"));

        if (edit instanceof Edit.OfSheet sheet) {
            MatchCommand.requireRight(edits.league, sheet.team(), sheet.week());
            return edits.make(sheet, id, FromLane.NONE).movedTo(Reply.Simply.REPLACING);
        }
        OpenSeason.requireAdmin(call);
        if (edit instanceof Edit.OfTerms terms) {
            TermsReader.refuseWhatIsFixed(edits.league.season(), terms.next());
        }
        Season next = edits.applied(edit);
        OpenSeason saved = edits.league.save(next, edits.dropping(id));
        return Rescoring.between(edits.league, saved.results(), 1)
                .toldIn(LeagueCommand.show(saved, Text.EMPTY))
                .movedTo(Reply.Simply.REPLACING);
    }

    /** The id is that of the button which asked for it, if any did. */
    private Reply make(Edit.OfSheet edit, String id, FromLane lane) {
        Call call = league.call;
        int team = edit.team();
        int week = edit.week();
        Season next = applied(edit);
        LeagueGames games = new LeagueGames(league, edit, lane.reports());
        Offers offers = new Offers(league);
        List<Button> undo = new ArrayList<>();
        if (!edit.undo() && next.teams().size() == league.season().teams().size()) {
            undo.add(offers.button("button.undo", edit.reversed(league.season())));
            league.people.belongingTo(offers.latest());
        }
        Change names = edit.undo() ? NewNames.takingBack(call, id, games.leaving()) : Change.NONE;
        ZoneQuestion zone = edit.next().isPresent() && id.isEmpty() ? ZoneQuestion.ifDue(call) : ZoneQuestion.NONE;
        OpenSeason saved =
                league.save(next, lane.closing(), games.saving(), names, dropping(id), offers.saving(), zone.noting());
        Reply reply = edit.next().isPresent()
                ? MatchView.of(saved, team, week, note(edit))
                : Reply.publicly(league.words.text(
                        edit.undo() ? "match.undone-first" : "match.removed",
                        league.teams().shown(team),
                        week));
        // A withdrawn team goes with a season's last sheet, and then the teams' numbers are no longer the same.
        Reply rescored = next.begun()
                ? Rescoring.between(league, saved.results(), edit.entering().isEmpty() ? week : 1)
                        .beside(team, week)
                        .toldIn(reply)
                : reply;
        return zone.askedIn(games.toldIn(rescored.withRow(undo)));
    }

    private Change dropping(String id) {
        return Change.to(EditBook.PART, edits -> edits.drop(league.call.server(), id));
    }

    private Text note(Edit.OfSheet edit) {
        String by = league.call
                .caller()
                .map(user -> Names.quote(user.name()))
                .orElseGet(() -> league.words.plain("bowl.anonymous"));
        return league.words.text(
                edit.undo() ? "match.undone" : edit.expected().isPresent() ? "match.replaced" : "match.entered", by);
    }

    private Season applied(Edit edit) {
        return edit.appliedTo(league.season()).orElseThrow(() -> new Refusal("league.edit-gone"));
    }

    /** Those who would be left with none of their stored games. */
    private static List<String> losers(Edit.OfSheet edit) {
        Function<Optional<TeamSheet>, List<String>> bowlers = sheet -> sheet.stream()
                .flatMap(some -> some.lines().stream())
                .map(TeamSheet.Line::bowler)
                .toList();
        return bowlers.apply(edit.expected()).stream()
                .filter(bowler -> !bowlers.apply(edit.next()).contains(bowler))
                .toList();
    }
}
