package pipsandpins.league.bot.sheets;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import pipsandpins.bowling.bot.records.NewNames;
import pipsandpins.chat.Button;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.Call;
import pipsandpins.engine.Cancel;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.ZoneQuestion;
import pipsandpins.league.Match;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.league.bot.season.Edit;
import pipsandpins.league.bot.season.EditBook;
import pipsandpins.league.bot.season.Lineup;
import pipsandpins.league.bot.season.Offers;
import pipsandpins.league.bot.season.OpenSeason;
import pipsandpins.league.bot.views.Rescoring;
import pipsandpins.league.bot.views.StandingsView;
import pipsandpins.people.ThatsMe;
import pipsandpins.store.Change;
import pipsandpins.text.Names;

/** Stores a team's sheet for a week or takes it away, after asking what must be asked. */
public record SheetEdits(OpenSeason league, int team, int week) {
    private static final int LINEUPS_OFFERED = 4;

    /** Adds the lines to the stored sheet, or else replaces it. With {@code correcting}, others' lines stay. */
    Reply sent(Lineup.Typed typed, boolean correcting) {
        Optional<LocalDate> day = day();
        Lineup lineup = league.lineup(league.season(), team, week);
        return stored().flatMap(old -> correcting
                        ? lineup.amending(old, typed.entries(), day)
                        : lineup.adding(old, typed.entries(), day))
                .map(sheet -> make(storing(sheet, typed)))
                .orElseGet(
                        () -> replaceOrAsk(typed, places -> places.sheetOrPart(typed.entries(), day), FromLane.NONE));
    }

    Reply fromLane(List<Lineup.Entry> entries, LocalDate day, FromLane lane) {
        Lineup.Typed typed = new Lineup.Typed(entries, Map.of());
        // The lane leaves out whoever has sent their own line already.
        return stored().flatMap(
                        old -> league.lineup(league.season(), team, week).adding(old, entries, Optional.of(day)))
                .map(sheet -> make(storing(sheet.awaiting(List.of()), typed), "", lane))
                .orElseGet(() -> replaceOrAsk(typed, places -> places.sheet(entries, Optional.of(day)), lane));
    }

    Reply forfeit() {
        Lineup.Typed nobody = new Lineup.Typed(List.of(), Map.of());
        Function<Lineup, TeamSheet> sheet = places -> places.sheet(List.of(), day());
        return lineupUnknown()
                ? askForLineup(nobody, sheet)
                : make(storing(sheet.apply(league.lineup(league.season(), team, week)), nobody));
    }

    Reply remove() {
        if (stored().isEmpty()) {
            throw new Refusal("match.nothing-that-week", league.teams().shown(team), week);
        }
        return make(Edit.OfSheet.removing(league.season(), team, week));
    }

    Reply markTheRestAbsent() {
        TeamSheet parts = stored().filter(TeamSheet::inParts).orElseThrow(() -> new Refusal("league.edit-gone"));
        return make(Edit.OfSheet.storing(league.season(), parts.awaiting(List.of()), Map.of()));
    }

    /** Keeps the lines until an admin says that their sender is this guest. A wrong line is refused now. */
    Reply hold(String guest, Lineup.Typed typed) {
        Call call = league.call;
        league.lineup(league.season(), team, week).sheet(typed.entries(), day());
        Edit held = new Edit.Held(call.user().id(), team, week, day(), typed);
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

    /** Enters held lines. Their sender is not there to be asked, so others' lines stay, and the likeliest lineup is taken. */
    public Reply release(String id, Edit.Held held) {
        Lineup.Typed typed = held.typed();
        Function<Lineup, TeamSheet> sheet =
                places -> stored().flatMap(old -> places.amending(old, typed.entries(), held.day()))
                        .orElseGet(() -> places.sheetOrPart(typed.entries(), held.day()));
        return make(
                lineupUnknown()
                        ? byLineup(typed, sheet).get(0)
                        : storing(sheet.apply(league.lineup(league.season(), team, week)), typed),
                id,
                FromLane.NONE);
    }

    /** Asks first if that would take all of someone's stored games away. */
    private Reply replaceOrAsk(Lineup.Typed typed, Function<Lineup, TeamSheet> sheet, FromLane lane) {
        if (lineupUnknown()) {
            return askForLineup(typed, sheet);
        }
        Lineup lineup = league.lineup(league.season(), team, week);
        TeamSheet whole = sheet.apply(lineup);
        List<String> losers = losers(whole);
        if (losers.isEmpty()) {
            return make(storing(whole, typed), "", lane);
        }
        Offers offers = new Offers(league);
        List<Button> buttons = new ArrayList<>();
        stored().flatMap(old -> lineup.amending(old, typed.entries(), whole.day()))
                .filter(amended -> losers(amended).size() < losers.size())
                .ifPresent(amended -> buttons.add(offers.button("button.only-these-lines", storing(amended, typed))
                        .as(Button.Style.MAIN)));
        buttons.add(offers.button("button.replace-all", storing(whole, typed)).as(Button.Style.DANGER));
        return ask(
                league.words.text("match.would-lose", league.teams().shown(team), week, league.people.names(losers)),
                buttons,
                offers);
    }

    private boolean lineupUnknown() {
        return league.season().possibleLineups().size() > 1;
    }

    private Reply askForLineup(Lineup.Typed typed, Function<Lineup, TeamSheet> sheet) {
        Offers offers = new Offers(league);
        List<Button> buttons = new ArrayList<>();
        for (Edit.OfSheet edit : byLineup(typed, sheet)) {
            String label = league.words.plain("button.lineup", edit.lineup().orElseThrow());
            buttons.add(
                    buttons.isEmpty()
                            ? offers.labelled(league.words.plain("button.likeliest", label), edit)
                                    .as(Button.Style.MAIN)
                            : offers.labelled(label, edit));
        }
        return ask(league.words.text("match.which-lineup"), buttons, offers);
    }

    /** The sheet under each lineup that has room for it, the likeliest first. */
    private List<Edit.OfSheet> byLineup(Lineup.Typed typed, Function<Lineup, TeamSheet> sheet) {
        Season season = league.season();
        IntFunction<Lineup> lineup =
                size -> league.lineup(season.with(season.terms().withLineup(size)), team, week);
        List<Integer> fitting = season.possibleLineups().stream()
                .filter(size -> size > 0 && lineup.apply(size).fits(typed.entries()))
                .limit(LINEUPS_OFFERED)
                .toList();
        // Where none has, the largest gives the refusal.
        return (fitting.isEmpty() ? List.of(season.size()) : fitting)
                .stream()
                        .map(size ->
                                storing(sheet.apply(lineup.apply(size)), typed).withLineup(size))
                        .toList();
    }

    private Reply ask(Text question, List<Button> answers, Offers offers) {
        league.call.save(league.people.introducing(), offers.saving());
        return Reply.publicly(question).withRows(answers, 1).withButton(Cancel.button(league.call));
    }

    private Reply make(Edit.OfSheet edit) {
        return make(edit, "", FromLane.NONE);
    }

    /** The id is that of the button which asked for it, if any did. */
    public Reply make(Edit.OfSheet edit, String id, FromLane lane) {
        Call call = league.call;
        Season next = league.after(edit);
        boolean sameTeams = next.teams().size() == league.season().teams().size();
        if (!edit.undo() && edit.next().isPresent()) {
            refuseBowlingOnBothSides(league.showing(next));
        }
        LeagueGames games = new LeagueGames(league, edit, lane.reports());
        Offers offers = new Offers(league);
        List<Button> undo = new ArrayList<>();
        if (!edit.undo() && sameTeams) {
            undo.add(offers.button("button.undo", edit.reversed(league.season())));
            league.people.belongingTo(offers.latest());
        }
        Change names = edit.undo() ? NewNames.takingBack(call, id, games.leaving()) : Change.NONE;
        ZoneQuestion zone = edit.next().isPresent() && id.isEmpty() ? ZoneQuestion.ifDue(call) : ZoneQuestion.NONE;
        OpenSeason saved = league.save(
                next, lane.closing(), games.saving(), names, Offers.dropping(call, id), offers.saving(), zone.noting());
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
        // The week's own reply says it from the last week on.
        Text title = week < next.terms().weeks()
                        && next.terms().rollOff(next.latestWeek())
                        && saved.results().rollOffOutdated()
                ? StandingsView.title(saved)
                : Text.EMPTY;
        return zone.askedIn(games.toldIn(rescored.withLine(title).withRow(undo)));
    }

    private void refuseBowlingOnBothSides(OpenSeason next) {
        Match match = next.results().match(team, week).orElseThrow();
        if (!match.onBothSides().isEmpty()) {
            throw new Refusal(
                    "match.both-sides",
                    league.people.names(match.onBothSides()),
                    league.teams().shown(match.opponent(team).orElseThrow()),
                    week);
        }
    }

    private Text note(Edit.OfSheet edit) {
        String by = league.call
                .caller()
                .map(user -> Names.quote(user.name()))
                .orElseGet(() -> league.words.plain("bowl.anonymous"));
        boolean replacing = edit.expected()
                .filter(old -> old.lines().isEmpty()
                        ? !old.inParts()
                        : !edit.next().orElseThrow().lines().containsAll(old.lines()))
                .isPresent();
        return league.words.text(edit.undo() ? "match.undone" : replacing ? "match.replaced" : "match.entered", by);
    }

    /** Those who would be left with none of their stored games. */
    private List<String> losers(TeamSheet next) {
        return stored().stream()
                .flatMap(old -> old.byBowler().keySet().stream())
                .filter(bowler -> !next.byBowler().containsKey(bowler))
                .toList();
    }

    private Edit.OfSheet storing(TeamSheet sheet, Lineup.Typed typed) {
        return Edit.OfSheet.storing(league.season(), sheet, typed.entering());
    }

    private Optional<TeamSheet> stored() {
        return league.season().sheet(team, week);
    }

    private Optional<LocalDate> day() {
        return league.dayOfSheet(league.terms(), team, week, Optional.of(league.call.today()));
    }
}
