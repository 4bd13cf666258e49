package pipsandpins.commands.guests;

import static org.apiguardian.api.API.Status.INTERNAL;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apiguardian.api.API;
import pipsandpins.chat.User;
import pipsandpins.commands.Roster;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Feature;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Changes a guest everywhere that the given features hold one. */
@API(status = INTERNAL)
public record Guests(List<Feature> features) implements Feature {
    @Override
    public String topic() {
        return "results";
    }

    @Override
    public List<Command> commands() {
        return List.of(new LinkCommand(this), new GuestCommand(this));
    }

    @Override
    public Change forget(Call call, String player) {
        return Change.NONE;
    }

    @Override
    public Change prune(Reads reads, Instant now) {
        return Change.NONE;
    }

    static User named(Roster roster, String name) {
        User guest = roster.named(name);
        if (!roster.knows(guest) || !Roster.guest(guest.id())) {
            throw new Refusal("link.no-guest", Names.quote(name));
        }
        return guest;
    }

    static User pressed(Roster roster, String hash) {
        return Optional.of(roster.pressed(hash))
                .filter(user -> Roster.guest(user.id()))
                .orElseThrow(ButtonData::unknown);
    }

    /** The guest's name goes on standing for the heir, so that the next import does not bring the guest back. */
    void give(Call call, User guest, User heir) {
        Change inFeatures = inFeatures(call, guest, Optional.of(heir));
        Change introduction = Change.to(Store::players, players -> players.introduce(call.server(), heir));
        call.savePiece(introduction);
        call.saveInPieces(Store::players, players -> players.linkSome(call.server(), guest.id(), heir.id()));
        call.save(Change.to(Store::players, players -> players.link(call.server(), guest.id(), heir.id())), inFeatures);
    }

    void respell(Call call, User guest, User spelled) {
        call.save(
                Change.to(Store::players, players -> players.rename(call.server(), spelled)),
                inFeatures(call, guest, Optional.of(spelled)));
    }

    void erase(Call call, User guest) {
        Change inFeatures = inFeatures(call, guest, Optional.empty());
        call.saveInPieces(Store::players, players -> players.eraseSome(call.server(), guest.id()));
        call.saveErasure(inFeatures, Change.to(Store::players, players -> players.erase(call.server(), guest.id())));
    }

    private Change inFeatures(Call call, User guest, Optional<User> heir) {
        return Change.all(features.stream()
                .map(feature -> feature.handOver(call, guest, heir))
                .toList());
    }
}
