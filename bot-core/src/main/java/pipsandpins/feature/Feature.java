package pipsandpins.feature;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Server;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Command;
import pipsandpins.picture.Painter;
import pipsandpins.store.Change;
import pipsandpins.store.Reads;

/** Something that the bot offers. Listing it is enough: the help, the settings, the clock and erasure all ask it. */
public interface Feature {
    /** Its commands are listed under the sentence {@code help.<topic>}. Features may share a topic. */
    String topic();

    List<Command> commands();

    /**
     * Gives this feature the list of all features. One that needs the others, as the coach does, returns a copy that
     * knows them.
     */
    default Feature among(List<Feature> listed) {
        return this;
    }

    /** Dice or bowling, for the setting {@code show}. A feature of interest to all is never hidden. */
    default Interest interest() {
        return Interest.ALL;
    }

    default List<Takeover> takeovers() {
        return List.of();
    }

    /**
     * Takes a player out of whatever holds them in JSON or text, on all of the caller's platform. Rows with a {@code
     * player} column are deleted automatically, and need nothing here.
     */
    Change forget(Call call, String player);

    /**
     * Deletes the next batch of expired data, small enough not to keep a move waiting. It is called until it gives no
     * change. Channel games are pruned automatically, and need nothing here.
     */
    Change prune(Reads reads, Instant now);

    /**
     * Like {@link #forget}, for a guest of this one server: their place goes to the heir, or with none to nobody. It may
     * throw a {@link Refusal}.
     */
    default Change handOver(Call call, User guest, Optional<User> heir) {
        return Change.NONE;
    }

    /** What to tell of the results that a {@link #handOver} changes. It is asked before that is saved. */
    default Text afterHandOver(Call call, User guest, User heir) {
        return Text.EMPTY;
    }

    default List<Setting> settings() {
        return List.of();
    }

    /** What to save with a change of the server's time zone. The call still has the old one. */
    default Change leavingTimeZone(Call call) {
        return Change.NONE;
    }

    /** At most {@code most} things that are due in the servers that this process serves. */
    default List<Deadline> due(Reads reads, Instant now, Predicate<Server> owned, int most) {
        return List.of();
    }

    default List<ListedGame> listedGames() {
        return List.of();
    }

    /** The key of the game that people in this channel most likely mean. */
    default Optional<String> gameAtHand(Call call) {
        return Optional.empty();
    }

    /** Its part of a player's statistics. */
    default List<Block> stats(Call call, User player, Painter painter) {
        return List.of();
    }

    /** The same for a part of the calendar. It leaves out what it cannot tell by date. */
    default List<Block> statsIn(Period period, Call call, User player, Painter painter) {
        return List.of();
    }

    /** Buttons under a player's statistics. */
    default List<Button> statsButtons(Call call, User player) {
        return List.of();
    }

    /** Its highlights of these days for a recap, the most notable first. */
    default List<Highlight> highlights(Call call, Days days) {
        return List.of();
    }

    /** What {@code /verify} reveals of it: only secrets that no game depends on any more. */
    default List<Block> proofs(Call call) {
        return List.of();
    }

    /** Its buttons on the first screen, each of which starts something. That screen has room for five in all. */
    default List<Button> starters(Call call) {
        return List.of();
    }

    /** The pictures of the icons that its replies use. */
    default Map<String, Supplier<byte[]>> icons() {
        return Map.of();
    }
}
