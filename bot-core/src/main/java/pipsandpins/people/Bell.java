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

/** Mentions those who have asked to hear when something happens. The sentences {@code bell.<kind>.on} and {@code .off} answer its button. */
public record Bell(OptIn asked) {
    /** Both platforms take 100 mentions in one message, and Telegram counts its other markup among them. */
    private static final int MOST_LISTENERS = 80;

    /** Those who have asked, but for {@code except}. */
    public List<User> listeners(Reads reads, Predicate<String> except) {
        return asked.people(reads).stream()
                .filter(user -> !except.test(user.id()))
                .toList();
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
        call.save(asked.setting(call.callerId(), on), on ? ifOn : Change.NONE);
        return Reply.at(Reply.Simply.GLIMPSE, call.words().text("bell." + asked.kind() + (on ? ".on" : ".off")));
    }

    public boolean rungAfter(Reads reads, Instant time) {
        return reads.read(
                Store::sql,
                sql -> sql.query(asked.channel(), "SELECT COUNT(*) FROM opt_ins" + OptIn.ROWS + " AND rung_at > :time")
                                .bind("kind", asked.kind())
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
                                asked.channel(),
                                "UPDATE opt_ins SET rung_at = :now" + OptIn.ROWS
                                        + " AND NOT EXISTS (SELECT 1 FROM opt_ins" + OptIn.ROWS
                                        + " AND rung_at > :since)")
                        .bind("kind", asked.kind())
                        .bind("now", now)
                        .bind("since", quietSince)
                        .execute()));
    }

    /** Takes the last ring back, for a message that did not go out. */
    public Change unringing() {
        return Change.to(
                Store::sql,
                sql -> sql.update(asked.channel(), "UPDATE opt_ins SET rung_at = 0" + OptIn.ROWS)
                        .bind("kind", asked.kind())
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
