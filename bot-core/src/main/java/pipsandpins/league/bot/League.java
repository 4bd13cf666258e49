package pipsandpins.league.bot;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.bowling.bot.Scorer;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Feature;
import pipsandpins.feature.Interest;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Saved;
import pipsandpins.text.Names;

/** A server's bowling league, season after season. */
@API(status = INTERNAL)
public record League(Painter painter) implements Feature {
    @Override
    public String topic() {
        return "league";
    }

    @Override
    public Interest interest() {
        return Interest.BOWLING;
    }

    @Override
    public List<Command> commands() {
        return List.of(
                new LeagueCommand(),
                new TeamCommand(),
                new MatchCommand(new Scorer(painter)),
                new ScheduleCommand(),
                new StandingsCommand(painter));
    }

    /** Their scores stay under no name, since other teams' points rest on them. */
    @Override
    public Change forget(Call call, String player) {
        return replacing(
                call.read(
                        SeasonForm.SEASONS::in,
                        seasons -> seasons.mentioning(call.server().platform(), player)),
                player,
                Optional.empty());
    }

    @Override
    public Change handOver(Call call, User guest, Optional<User> heir) {
        List<Saved<StoredSeason>> seasons = call.read(SeasonForm.SEASONS::in, all -> all.on(call.server()));
        if (heir.filter(other -> !other.id().equals(guest.id())
                        && seasons.stream()
                                .anyMatch(saved -> saved.game().season().tellsApart(guest.id(), other.id())))
                .isPresent()) {
            throw new Refusal(
                    "league.two-people",
                    Names.quote(guest.name()),
                    Names.quote(heir.get().name()));
        }
        return replacing(seasons, guest.id(), heir.map(User::id));
    }

    /** Seasons are kept for as long as their server. */
    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }

    private static Change replacing(List<Saved<StoredSeason>> seasons, String old, Optional<String> id) {
        return Change.all(seasons.stream()
                .map(saved -> SeasonForm.saving(saved.next(
                        saved.game().with(saved.game().season().replacing(old, id.orElseGet(Roster::forgottenId))))))
                .toList());
    }
}
