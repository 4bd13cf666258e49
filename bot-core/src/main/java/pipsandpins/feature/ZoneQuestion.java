package pipsandpins.feature;

import static java.util.stream.Collectors.joining;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.engine.ButtonData;
import pipsandpins.engine.Call;
import pipsandpins.store.Change;
import pipsandpins.store.Store;

/**
 * Asks for a server's time zone until it is set, by a choice that shows the time in each.
 *
 * @param noting what to save, so that it is not asked again today
 */
public record ZoneQuestion(Text question, List<Button> answers, Change noting) {
    public static final ZoneQuestion NONE = new ZoneQuestion(Text.EMPTY, List.of(), Change.NONE);

    private static final int MOST_DAYS = 3;

    /** The setting that lists the dates on which it was asked. */
    private static final String ASKED = "timezone asked";

    /** The sentence {@code zone.cities} names them, in this order. */
    private static final List<String> ZONES = List.of(
            "America/Los_Angeles",
            "America/Denver",
            "America/Chicago",
            "America/New_York",
            "Europe/London",
            "Europe/Stockholm",
            "Europe/Copenhagen",
            "Europe/Helsinki",
            "Asia/Singapore",
            "Australia/Sydney");

    public static ZoneQuestion inGreeting(Call call) {
        return call.settings().hasZone() ? NONE : asking(call, Change.NONE);
    }

    /** For the first result of a day, on a few days at most. */
    public static ZoneQuestion ifDue(Call call) {
        List<String> asked = call.settings()
                .get(ASKED)
                .map(days -> List.of(days.split(" ", -1)))
                .orElse(List.of());
        String today = call.today().toString();
        if (call.settings().hasZone() || asked.size() >= MOST_DAYS || asked.contains(today)) {
            return NONE;
        }
        String days = Stream.concat(asked.stream(), Stream.of(today)).collect(joining(" "));
        return asking(call, Change.to(Store::servers, servers -> servers.set(call.server(), ASKED, days)));
    }

    public Reply askedIn(Reply reply) {
        return answers.isEmpty()
                ? reply
                : reply.with(Block.smallPrint(question)).withRow(answers);
    }

    private static ZoneQuestion asking(Call call, Change noting) {
        List<String> cities = call.words().list("zone.cities");
        List<Button> answers = IntStream.range(0, ZONES.size())
                .mapToObj(i -> ButtonData.button(
                        LocalTime.ofInstant(call.now(), ZoneId.of(ZONES.get(i))).truncatedTo(ChronoUnit.MINUTES) + " "
                                + cities.get(i),
                        "settings",
                        ZONES.get(i)))
                .toList();
        return new ZoneQuestion(
                call.words().text("zone.question"),
                new Choice(call.words().plain("zone.prompt"), answers).row(),
                noting);
    }
}
