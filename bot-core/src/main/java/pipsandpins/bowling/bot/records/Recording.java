package pipsandpins.bowling.bot.records;

import java.time.LocalDate;
import java.util.List;
import pipsandpins.bowling.Format;
import pipsandpins.chat.Option;
import pipsandpins.chat.Text;
import pipsandpins.chat.User;
import pipsandpins.engine.Call;
import pipsandpins.engine.Refusal;
import pipsandpins.people.Roster;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What the commands that record games share. */
public final class Recording {
    public static final Option FORMAT = Option.choice("format", Format.values(), Format.SYNONYMS);

    private Recording() {}

    public static Format format(Call call) {
        return call.arguments().choice("format", Format.class).orElse(Format.TRADITIONAL);
    }

    public static void requireRightToRecord(Call call, List<User> bowlers) {

        boolean others = bowlers.stream().anyMatch(bowler -> !call.callerId().equals(bowler.id()));
        if (others && !BowlingSettings.recordForOthers(call.settings()) && !call.admin()) {
            throw new Refusal("bowl.only-own");
        }
    }

    /** Tells members that someone else is recording for them, and how to take it back. */
    public static Text notice(Call call, List<User> bowlers) {
        List<Text> others = bowlers.stream()
                .filter(bowler -> !Roster.guest(bowler.id()) && !call.callerId().equals(bowler.id()))
                .map(bowler -> Text.mention(bowler.id(), Names.quote(bowler.name())))
                .toList();
        return others.isEmpty() ? Text.EMPTY : call.words().text("bowl.for-you", Text.join(", ", others));
    }

    /** The picture's title: the day, and the format unless it is the usual one. */
    public static String caption(LocalDate day, Format format, Words words) {
        return format == Format.TRADITIONAL ? day.toString() : day + " · " + words.plain("format." + Words.key(format));
    }
}
