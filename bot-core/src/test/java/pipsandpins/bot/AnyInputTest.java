package pipsandpins.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import net.jqwik.api.statistics.Statistics;
import pipsandpins.Chat;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Monitor;
import pipsandpins.store.Location;
import pipsandpins.text.Ids;

/** Whatever is typed or pressed, the answer is a reply or a refusal that every platform can carry. */
class AnyInputTest {
    /** Between them, they offer buttons of every subject, and those that no typed command stands behind. */
    private static final List<String> SCENES = List.of(
            "Admin: /new pick\nBo: /join\nAdmin: /roll\nAdmin: /pause",
            "Admin: /new yatzy\nAdmin: /roll\nAdmin: /score chance",
            "Admin: /new yatzy pace=together\nBo: /join\nBo: /roll",
            "Admin: /new snyd\nBo: /join\nAdmin: /roll\nAdmin: /bid 1 2",
            "Admin: /new twos\nBo: /join\nAdmin: /kick Bo",
            "Admin: /daily\nAdmin: /roll 2d6\nAdmin: /start",
            "Admin: /lane\nAdmin: /ball 7",
            "Bo: /bowl 150 160\nBo: /games\nBo: /correct\nBo: /remove\nBo: /top bowling",
            "Bo: /bowl 150 for=Gus Berg\nBo: /bowl 150 for=Gus\nAdmin: /link Gus Berg Bo\nBo: /forget\nAdmin: /erase",
            "Admin: /league Autumn games=1\nAdmin: /team A bowlers=Bo\nAdmin: /team B bowlers=Cy\nAdmin: /match A\nAdmin: /match B 1 Cy 150\nAdmin: /standings");

    private static final List<String> ODD_VALUES = List.of(
            "",
            "0",
            "1",
            "7",
            "-",
            "-1",
            "301",
            "pig",
            "WINS",
            "ALL",
            "CONFIRM",
            "å",
            "2147483648",
            "99999999999999999");

    private static Path file;
    private static Chat chat;

    @BeforeContainer
    static void open() throws IOException {
        file = Files.createTempFile("pips", ".db");
        chat = new Chat(new Location.Sqlite(file));
    }

    @AfterContainer
    static void close() throws IOException {
        chat.close();
        Files.delete(file);
    }

    private static Arbitrary<String> names() {
        return Arbitraries.of(
                chat.bot().menu().commands().stream().map(Declaration::name).toList());
    }

    @Provide
    Arbitrary<String> commands() {
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.strings().ofMaxLength(6),
                Arbitraries.integers().between(-1, 12).map(String::valueOf),
                Arbitraries.of(
                        "=",
                        "\"",
                        ",",
                        ";",
                        "\n",
                        "X",
                        "7/",
                        "187",
                        "2d6",
                        "pig",
                        "pick",
                        "twos",
                        "bowling",
                        "world",
                        "Bo",
                        "@",
                        "<@1>",
                        "for=",
                        "goal=",
                        "dice=",
                        "players=",
                        "name=",
                        "value=",
                        "turn",
                        "handicap",
                        "99999999999"));
        return Combinators.combine(names(), words.list().ofMaxSize(4))
                .as((name, rest) -> "/" + name + " " + String.join(" ", rest));
    }

    @Property(seed = "1", tries = 3000)
    void anyCommandAndThenAnyOfItsButtons(
            @ForAll("commands") String text, @ForAll boolean admin, @ForAll @IntRange(max = 20) int choice) {
        Reply reply = sound(chat.say(admin ? "Admin" : "Bo", text));
        List<Button> buttons = reply.buttons().stream().flatMap(List::stream).toList();
        if (!buttons.isEmpty()) {
            sound(chat.send(
                    admin ? "Admin" : "Bo",
                    new Input.Press(buttons.get(choice % buttons.size()).data())));
        }
    }

    @Property(seed = "1", tries = 500)
    void anyText(@ForAll String text) {
        sound(chat.say("Bo", text));
    }

    /** A real button, of a real game, with one part of its data changed or cut off. */
    @Property(seed = "1", tries = 600)
    void anyButtonData(@ForAll long seed) {
        Random random = new Random(seed);
        chat.in("club" + Ids.fresh(), "general");
        List<String> offered = new ArrayList<>();
        for (String line : any(SCENES, random).split("\n", -1)) {
            String[] said = line.split(": ", 2);
            offered.addAll(data(chat.say(said[0], said[1])));
        }
        offered.addAll(data(sound(chat.send("Admin", new Input.Press(any(offered, random))))));
        List<String> parts = new ArrayList<>(List.of(any(offered, random).split(":", -1)));
        boolean typable = chat.bot().menu().commands().stream()
                .anyMatch(command -> command.name().equals(parts.get(0)));
        int at = random.nextInt(parts.size());
        switch (random.nextInt(4)) {
            case 0 -> parts.subList(at + 1, parts.size()).clear();
            case 1 -> parts.set(at, any(ODD_VALUES, random));
            case 2 -> parts.set(at, any(List.of(any(offered, random).split(":", -1)), random));
            default -> parts.set(0, any(offered, random).split(":", -1)[0]);
        }
        chat.clock.pass(Duration.ofSeconds(1));

        sound(chat.send(random.nextBoolean() ? "Admin" : "Bo", new Input.Press(String.join(":", parts))));

        Statistics.label("outcome")
                .collect(chat.outcome())
                .coverage(presses -> presses.check(Monitor.Outcome.OK).percentage(share -> share > 20));
        Statistics.label("of a typed command")
                .collect(typable)
                .coverage(presses -> presses.check(false).percentage(share -> share > 5));
    }

    private static List<String> data(Reply reply) {
        return reply.buttons().stream().flatMap(List::stream).map(Button::data).toList();
    }

    private static String any(List<String> values, Random random) {
        return values.get(random.nextInt(values.size()));
    }

    private static Reply sound(Reply reply) {
        assertThat(reply.text().toString()).isNotBlank().hasSizeLessThan(2000);
        assertThat(chat.outcome()).as("%s", reply.text()).isNotIn(Monitor.Outcome.FAILED, Monitor.Outcome.NOT_SAVED);
        // On Discord a message with a heading is Components V2, which has 40 parts in all instead of five rows.
        int parts = 1
                + reply.blocks().size()
                + reply.buttons().stream().mapToInt(row -> 1 + components(row)).sum();
        assertThat(
                        reply.blocks().get(0) instanceof Block.Heading
                                ? parts <= 40
                                : reply.buttons().size() <= 5)
                .isTrue();
        assertThat(reply.buttons()).allMatch(row -> components(row) <= 5 && row.size() <= 25);
        assertThat(reply.buttons().stream().flatMap(List::stream).map(Button::data))
                .doesNotHaveDuplicates()
                .allMatch(data -> data.getBytes(UTF_8).length <= 64);
        return reply;
    }

    /** A choice is one select, however many options it has. */
    private static int components(List<Button> row) {
        return Choice.in(row).isPresent() ? 1 : row.size();
    }
}
