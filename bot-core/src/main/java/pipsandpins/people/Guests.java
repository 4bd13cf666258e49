package pipsandpins.people;

import java.util.List;
import java.util.Optional;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.engine.Refusal;
import pipsandpins.feature.Category;
import pipsandpins.feature.Feature;
import pipsandpins.feature.KeepsGuests;
import pipsandpins.store.Change;
import pipsandpins.store.Job;
import pipsandpins.store.JobRunner;
import pipsandpins.store.Jobs;
import pipsandpins.store.Store;
import pipsandpins.text.Names;

/** Changes a guest everywhere that the given features hold one. */
public record Guests(List<KeepsGuests> features, JobRunner jobs) implements Feature {

    @Override
    public String topic() {
        return "results";
    }

    @Override
    public Category category() {
        List<Category> kept =
                features.stream().map(Feature::category).distinct().toList();
        return kept.size() == 1 ? kept.get(0) : Category.ALL;
    }

    @Override
    public List<Command> commands() {
        return List.of(new LinkCommand(this), new GuestCommand(this), ThatsMe.COMMAND);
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

    /**
     * Gives a guest's games to the heir. The guest's name stays linked to the heir, so that the next import does not
     * recreate the guest.
     */
    Reply give(Call call, User guest, User heir, Reply done) {
        // A feature that refuses must do so before anything is saved.
        inFeatures(call, guest, Optional.of(heir));
        Reply answer = done;
        for (KeepsGuests feature : features) {
            answer = feature.releaseHeld(call, guest, heir, answer);
        }
        for (KeepsGuests feature : features) {
            answer = feature.prepareLink(call, guest, heir, answer);
        }
        call.save(
                inFeatures(call, guest, Optional.of(heir)),
                Change.to(Store::players, players -> players.introduce(call.server(), heir)),
                Jobs.starting(Job.linking(call.server(), guest.id(), heir.id()), call.eventId()));
        return answer.withLine(
                jobs.finishThoseOf(call.eventId()) ? Text.EMPTY : call.words().text("link.under-way"));
    }

    void respell(Call call, User guest, User spelled) {
        call.save(
                Change.to(Store::players, players -> players.rename(call.server(), spelled)),
                inFeatures(call, guest, Optional.of(spelled)));
    }

    /** Erases a guest and their games, and returns the text of the reply. */
    public Text erase(Call call, User guest) {
        call.save(
                inFeatures(call, guest, Optional.empty()),
                Jobs.starting(Job.erasing(call.server(), guest.id()), call.eventId()));
        return Text.lines(
                call.words().text(jobs.finishThoseOf(call.eventId()) ? "guest.erased" : "erase.under-way"),
                InBackups.line(call, jobs));
    }

    private Change inFeatures(Call call, User guest, Optional<User> heir) {
        return Change.all(features.stream()
                .map(feature -> feature.handOver(call, guest, heir))
                .toList());
    }
}
