package pipsandpins.league.bot;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.bowling.bot.lane.LaneActions;
import pipsandpins.bowling.bot.records.BowlingBoards;
import pipsandpins.bowling.bot.records.BowlingBook;
import pipsandpins.chat.PlainLayout;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.feature.KeepsPeople;
import pipsandpins.league.Results;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.people.Roster;
import pipsandpins.picture.Painter;
import pipsandpins.sheet.Export;
import pipsandpins.sheet.TeamRow;
import pipsandpins.sheet.bot.KeepsTeams;
import pipsandpins.store.Change;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** A server's bowling league, season after season. */
public record League(Painter painter) implements Feature, KeepsPeople, KeepsGuests, KeepsTeams {

    @Override
    public String topic() {
        return "league";
    }

    @Override
    public Category category() {
        return BowlingBoards.CATEGORY;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                new LeagueCommand(),
                new TeamCommand(),
                new MatchCommand(new LaneActions(painter)),
                new ScheduleCommand(),
                new StandingsCommand(painter),
                Edits.COMMAND);
    }

    /** Their scores stay under no name, since other teams' points rest on them. */
    @Override
    public Change forget(Call call, String player) {
        return saving(
                call.read(
                        StoredSeason.FORM::in,
                        seasons -> seasons.mentioning(call.server().platform(), player)),
                season -> season.replacing(player, Roster.forgottenId()));
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        List<Saved<StoredSeason>> seasons = call.read(StoredSeason.FORM::in, all -> all.on(call.server()));
        if (heir.filter(other -> !other.id().equals(guest.id())
                        && seasons.stream()
                                .anyMatch(saved -> saved.game().season().tellsApart(guest.id(), other.id())))
                .isPresent()) {
            throw new Refusal(
                    "league.two-people",
                    Names.quote(guest.name()),
                    Names.quote(heir.get().name()));
        }
        // The others keep their Undo buttons.
        return saving(
                seasons.stream()
                        .filter(saved -> call.read(StoredSeason.FORM::in, all -> all.mentions(saved, guest.id())))
                        .toList(),
                season -> handedOver(season, guest, heir));
    }

    @Override
    public Text afterHandOver(Call call, User guest, User heir) {
        return OpenSeason.latest(call)
                .map(saved -> new OpenSeason(call, saved))
                .map(league -> Rescoring.between(
                                league, new Results(handedOver(league.season(), guest, Optional.of(heir))), 1)
                        .blocks("rescored.did"))
                .map(new PlainLayout()::lines)
                .orElse(Text.EMPTY);
    }

    private static Season handedOver(Season season, User guest, Optional<User> heir) {
        return season.replacing(guest.id(), heir.map(User::id).orElseGet(Roster::forgottenId));
    }

    @Override
    public Exported exported(Call call, UnaryOperator<String> names) {
        Map<Boolean, List<Export.Table>> byRunning =
                call.read(StoredSeason.FORM::in, seasons -> seasons.on(call.server())).stream()
                        .filter(saved -> !saved.game().season().teams().isEmpty())
                        .sorted(Comparator.comparingInt(saved -> saved.game().number()))
                        .collect(Collectors.partitioningBy(
                                saved -> saved.game().running(),
                                Collectors.flatMapping(
                                        saved -> new SeasonExport(new OpenSeason(call, saved), names)
                                                        .tables(
                                                                saved.game().running()
                                                                        ? ""
                                                                        : "season-"
                                                                                + saved.game()
                                                                                        .number() + "-")
                                                        .stream(),
                                        Collectors.toList())));
        return new Exported(requireNonNull(byRunning.get(true)), requireNonNull(byRunning.get(false)));
    }

    @Override
    public Preview preview(Call call, List<TeamRow> rows) {
        return rows.isEmpty() ? Preview.NOTHING : SeasonImport.of(call, rows).preview();
    }

    @Override
    public Reply enter(Call call, String importId, List<TeamRow> rows, Change more) {
        return SeasonImport.of(call, rows).save(importId, more);
    }

    @Override
    public Change undoing(Call call, String importId) {
        List<Saved<StoredSeason>> all = call.read(StoredSeason.FORM::in, seasons -> seasons.on(call.server()));
        Saved<StoredSeason> saved = all.stream()
                .filter(each -> each.game().edits().containsKey(importId))
                .findFirst()
                .orElseThrow(() -> new Refusal("league.edit-gone"));
        if (!(saved.game().edits().get(importId) instanceof Edit.OfImport undo)) {
            throw new Refusal("league.edit-gone");
        }
        OpenSeason league = new OpenSeason(call, saved);
        Set<TeamSheet> earlier = Set.copyOf(undo.before().map(Season::sheets).orElse(List.of()));
        Stream<Change> games = league.season().sheets().stream()
                .filter(sheet -> !earlier.contains(sheet))
                .map(sheet -> new LeagueGames(league, sheet.team(), sheet.week()).restoring(List.of()));
        return Change.all(games.toList())
                .and(Change.to(BowlingBook.PART, book -> book.restore(call.server(), undo.games())))
                .and(undo.before()
                        .map(before ->
                                StoredSeason.saving(saved.next(saved.game().with(before))))
                        .orElseGet(() -> deleting(saved, all)));
    }

    /** If it was running, the one before it runs again. */
    private static Change deleting(Saved<StoredSeason> gone, List<Saved<StoredSeason>> all) {
        return Change.to(StoredSeason.FORM::in, seasons -> seasons.delete(gone))
                .and(all.stream()
                        .filter(other -> gone.game().running() && !other.game().running())
                        .max(Comparator.comparingInt(other -> other.game().number()))
                        .map(before -> StoredSeason.savingAs(before, true))
                        .orElse(Change.NONE));
    }

    /** Saves each season after this change, without its Undo and Confirm edits, which hold the old ids. */
    private static Change saving(List<Saved<StoredSeason>> seasons, UnaryOperator<Season> change) {
        return Change.all(seasons.stream()
                .map(saved -> StoredSeason.saving(saved.next(new StoredSeason(
                        saved.game().number(),
                        saved.game().running(),
                        change.apply(saved.game().season())))))
                .toList());
    }
}
