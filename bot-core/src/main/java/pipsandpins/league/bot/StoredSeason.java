package pipsandpins.league.bot;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Server;
import pipsandpins.league.Season;
import pipsandpins.league.TeamSheet;
import pipsandpins.store.Change;
import pipsandpins.store.ChannelGame;
import pipsandpins.store.Json;
import pipsandpins.store.RecordForm;
import pipsandpins.store.Saved;
import pipsandpins.store.StoredForm;

/**
 * One of a server's seasons, numbered from 1. The latest is running, finished or not.
 *
 * @param edits what its latest buttons stand for, by the ids that they carry, the oldest first
 */
record StoredSeason(int number, boolean running, Season season, Map<String, Edit> edits) implements ChannelGame {
    static final StoredForm<StoredSeason> FORM = new RecordForm<>(
            "season",
            StoredSeason.class,
            new Json(json -> json.addMixIn(TeamSheet.Line.class, Json.AsArray.class)
                    .addMixIn(Edit.class, Json.WithType.class)
                    .registerSubtypes(Edit.class.getPermittedSubclasses())
                    .withConfigOverride(LocalDate.class, Json::mayBeNull)));

    /** Enough to keep every Undo of one league night with 32 teams. */
    private static final int EDITS_KEPT = 40;

    /** Who met whom in the position round is fixed by its first sheet, whatever is corrected later. A season stored without pairings gets them here too. */
    StoredSeason {
        season = season.withPairingsFixed();
    }

    StoredSeason(int number, boolean running, Season season) {
        this(number, running, season, Map.of());
    }

    /** Seasons belong to the whole server, and to none of its channels. */
    static Channel channel(Server server) {
        return new Channel(server, "");
    }

    static Change saving(Saved<StoredSeason> saved) {
        return Change.to(FORM::in, seasons -> seasons.save(saved, Optional.empty()));
    }

    static Change savingAs(Saved<StoredSeason> saved, boolean running) {
        return saving(saved.next(new StoredSeason(saved.game().number, running, saved.game().season)));
    }

    @Override
    public String id() {
        return "" + number;
    }

    @Override
    public long touched() {
        return NEVER_EXPIRES;
    }

    StoredSeason with(Season next) {
        Map<String, Edit> kept = new LinkedHashMap<>(edits);
        // Edits know teams by their numbers, which shift when a team goes.
        kept.values()
                .removeIf(edit -> edit instanceof Edit.OfImport
                        || next.teams().size() < season.teams().size());
        return new StoredSeason(number, running, next, kept);
    }

    StoredSeason withEdits(Map<String, Edit> more) {
        Map<String, Edit> kept = new LinkedHashMap<>();
        Stream.concat(edits.entrySet().stream(), more.entrySet().stream())
                .skip(Math.max(0, edits.size() + more.size() - EDITS_KEPT))
                .forEach(edit -> kept.put(edit.getKey(), edit.getValue()));
        return new StoredSeason(number, running, season, kept);
    }

    StoredSeason withoutEdit(String id) {
        Map<String, Edit> kept = new LinkedHashMap<>(edits);
        kept.remove(id);
        return new StoredSeason(number, running, season, kept);
    }
}
