package pipsandpins.league.bot;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
import pipsandpins.league.TeamSheet;
import pipsandpins.league.Terms;
import pipsandpins.store.Change;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/** Makes a season's {@link Edit}s, at once or by their buttons. */
record Edits(OpenSeason league) {
    private static final String NAME = "edit";

    static final Command COMMAND = new ButtonCommand(NAME, Declaration.Access.ANYONE, Edits::press).heavy();

    /** Saves a sheet, unless that would take all of someone's stored games away. Then it asks. */
    Reply storeOrAsk(int team, int week, LocalDate day, TeamSheetReader.Typed typed, Change more) {
        Season season = league.season();
        Lineup lineup = new Lineup(league, season, team, week);
        TeamSheet sheet = lineup.sheet(typed.entries(), day);
        Edit.OfSheet whole = Edit.OfSheet.storing(season, sheet, typed.entering());
        List<String> losers =
                whole.expected().map(stored -> losers(stored, sheet)).orElse(List.of());
        if (losers.isEmpty()) {
            return make(whole, "", more);
        }
        Map<String, Edit> offered = new LinkedHashMap<>();
        List<Button> buttons = new ArrayList<>();
        Optional.of(Lineup.amended(Lineup.entries(season, whole.expected().orElseThrow()), typed.entries()))
                .filter(lineup::fits)
                .map(entries -> lineup.sheet(entries, day))
                .filter(amended ->
                        losers(whole.expected().orElseThrow(), amended).size() < losers.size())
                .ifPresent(amended -> buttons.add(offer(
                                offered,
                                "button.only-these-lines",
                                Edit.OfSheet.storing(season, amended, typed.entering()))
                        .as(Button.Style.MAIN)));
        buttons.add(offer(offered, "button.replace-all", whole).as(Button.Style.DANGER));
        buttons.add(Cancel.button(league.call));
        league.save(stored -> stored.withEdits(offered));
        return Reply.publicly(league.words.text(
                        "match.would-lose",
                        league.teams().shown(team),
                        week,
                        losers.stream().map(league.people::name).collect(joining(", "))))
                .withRows(buttons, 1);
    }

    Reply make(Edit.OfSheet edit) {
        return make(edit, "", Change.NONE);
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
        Map<String, Edit> offered = new HashMap<>();
        Button confirm = offer(offered, "button.confirm", new Edit.OfTerms(league.terms(), terms))
                .as(Button.Style.DANGER);
        league.save(stored -> stored.withEdits(offered));
        List<Block> blocks = rescoring.matches().isEmpty()
                ? List.of(Block.paragraph(league.words.text("rescored.order")))
                : rescoring.blocks("rescored.would");
        return Reply.of(Reply.Simply.PUBLIC, blocks)
                .withLine(league.words.text("rescored.sure"))
                .withRow(List.of(confirm, Cancel.button(league.call)));
    }

    Reply withdraw(int team) {
        Season season = league.season();
        Map<String, Edit> offered = new HashMap<>();
        Button undo = offer(
                offered,
                "button.undo",
                new Edit.Reinstatement(
                        team, season.teams().get(team), season.sheets().size()));
        OpenSeason saved =
                league.save(stored -> stored.with(season.withdrawing(team)).withEdits(offered));
        return Rescoring.between(league, saved.results(), 1)
                .toldIn(Reply.publicly(
                        league.words.text("team.withdrawn", league.teams().shown(team), season.nextWeek(team))))
                .withButton(undo);
    }

    private static Reply press(Call call, ButtonData data) {
        Edits edits = new Edits(OpenSeason.current(call));
        String id = data.text(0);
        Edit edit = edits.league
                .edit(id)
                .filter(found -> !(found instanceof Edit.OfImport))
                .orElseThrow(() -> new Refusal("league.edit-gone"));
        if (edit instanceof Edit.OfSheet sheet) {
            MatchCommand.requireRight(edits.league, sheet.team(), sheet.week());
            return edits.make(sheet, id, Change.NONE).movedTo(Reply.Simply.REPLACING);
        }
        OpenSeason.requireAdmin(call);
        if (edit instanceof Edit.OfTerms terms) {
            TermsReader.refuseWhatIsFixed(edits.league.season(), terms.next());
        }
        Season next = edits.applied(edit);
        OpenSeason saved = edits.league.save(stored -> stored.with(next).withoutEdit(id));
        return Rescoring.between(edits.league, saved.results(), 1)
                .toldIn(LeagueCommand.show(saved, Text.EMPTY))
                .movedTo(Reply.Simply.REPLACING);
    }

    /** The id is that of the button which asked for it, if any did. */
    private Reply make(Edit.OfSheet edit, String id, Change more) {
        int team = edit.team();
        int week = edit.week();
        Season next = applied(edit);
        LeagueGames games = new LeagueGames(league, team, week);
        Map<String, Edit> offered = new HashMap<>();
        List<Button> undo = new ArrayList<>();
        Change statistics = edit.games().map(games::restoring).orElseGet(() -> {
            LeagueGames.Recording recording = games.recording(
                    edit.next().map(TeamSheet::lines).orElse(List.of()),
                    edit.next().map(TeamSheet::day).orElseGet(league.call::today));
            if (next.teams().size() == league.season().teams().size()) {
                undo.add(offer(offered, "button.undo", edit.undo(league.season(), recording.replaced())));
            }
            return recording.change();
        });
        OpenSeason saved =
                league.save(stored -> stored.with(next).withoutEdit(id).withEdits(offered), more, statistics);
        Reply reply = edit.next().isPresent()
                ? MatchView.of(saved, team, week, note(edit))
                : Reply.publicly(league.words.text(
                        edit.games().isPresent() ? "match.undone-first" : "match.removed",
                        league.teams().shown(team),
                        week));
        // A withdrawn team goes with a season's last sheet, and then the teams' numbers are no longer the same.
        return (next.begun()
                        ? Rescoring.between(
                                        league, saved.results(), edit.entering().isEmpty() ? week : 1)
                                .beside(team, week)
                                .toldIn(reply)
                        : reply)
                .withRow(undo);
    }

    private Text note(Edit.OfSheet edit) {
        String by = league.call
                .caller()
                .map(user -> Names.quote(user.name()))
                .orElseGet(() -> league.words.plain("bowl.anonymous"));
        return league.words.text(
                edit.games().isPresent()
                        ? "match.undone"
                        : edit.expected().isPresent() ? "match.replaced" : "match.entered",
                by);
    }

    private Season applied(Edit edit) {
        return edit.appliedTo(league.season()).orElseThrow(() -> new Refusal("league.edit-gone"));
    }

    private Button offer(Map<String, Edit> offered, String labelKey, Edit edit) {
        String id = Ids.fresh();
        offered.put(id, edit);
        return league.call.button(labelKey, NAME, id);
    }

    private static List<String> losers(TeamSheet stored, TeamSheet next) {
        return stored.lines().stream()
                .map(TeamSheet.Line::bowler)
                .filter(bowler ->
                        next.lines().stream().noneMatch(line -> line.bowler().equals(bowler)))
                .toList();
    }
}
