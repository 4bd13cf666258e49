package pipsandpins.people;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.store.Change;
import pipsandpins.store.Conflict;
import pipsandpins.store.Reads;
import pipsandpins.store.Store;
import pipsandpins.text.Ids;
import pipsandpins.text.Names;

/**
 * Those who have asked to be mentioned when something happens.
 *
 * @param kind what happens. The sentences {@code bell.<kind>.on} and {@code bell.<kind>.off} answer its button
 * @param channel where, or one with an empty id for a bell of the whole server
 */
public record Bell(String kind, Channel channel) {
    /** Both platforms take 100 mentions in one message, and Telegram counts its other markup among them. */
    private static final int MOST_LISTENERS = 80;

    /** Those who have asked, but for {@code except}. */
    public List<User> listeners(Reads reads, Predicate<String> except) {
        return new OptIn(kind, channel)
                .people(reads).stream().filter(user -> !except.test(user.id())).toList();
    }

    public boolean hasCaller(Call call) {
        return !listeners(call, player -> !player.equals(call.callerId())).isEmpty();
    }

    /** Turns it on or off for the caller, and saves {@code ifOn} too in the first case. */
    public Reply toggle(Call call, Change ifOn) {
        boolean on = !hasCaller(call);
        if (on && listeners(call, player -> false).size() >= MOST_LISTENERS) {
            throw new Refusal("bell.full", MOST_LISTENERS);
        }
        call.save(new OptIn(kind, channel).setting(call.callerId(), on), on ? ifOn : Change.NONE);
        return Reply.at(Reply.Simply.GLIMPSE, call.words().text("bell." + kind + (on ? ".on" : ".off")));
    }

    public boolean rungAfter(Reads reads, Instant time) {
        return reads.read(
                Store::sql,
                sql -> sql.query(channel, "SELECT COUNT(*) FROM opt_ins" + OptIn.ROWS + " AND rung_at > :time")
                                .bind("kind", kind)
                                .bind("time", time)
                                .mapTo(int.class)
                                .one()
                        > 0);
    }

    /** It conflicts if the bell has been rung after {@code quietSince}, as by another process. */
    public Change ringing(Instant quietSince, Instant now) {
        return Change.to(
                Store::sql,
                sql -> Conflict.unless(sql.update(
                                channel,
                                "UPDATE opt_ins SET rung_at = :now" + OptIn.ROWS
                                        + " AND NOT EXISTS (SELECT 1 FROM opt_ins" + OptIn.ROWS
                                        + " AND rung_at > :since)")
                        .bind("kind", kind)
                        .bind("now", now)
                        .bind("since", quietSince)
                        .execute()));
    }

    /** Takes the last ring back, for a message that did not go out. */
    public Change unringing() {
        return Change.to(
                Store::sql,
                sql -> sql.update(channel, "UPDATE opt_ins SET rung_at = 0" + OptIn.ROWS)
                        .bind("kind", kind)
                        .execute());
    }

    /** One message for all. */
    public static Reply message(Channel where, Text text, List<User> people) {
        Text mentions = Text.join(
                " ",
                people.stream()
                        .map(user -> Text.mention(user.id(), Names.quote(user.name())))
                        .toList());
        return Reply.at(
                new Reply.Board(where, "bell:" + Ids.fresh(), Reply.Stage.FRESH, Optional.empty()),
                Text.lines(text, mentions));
    }
}
