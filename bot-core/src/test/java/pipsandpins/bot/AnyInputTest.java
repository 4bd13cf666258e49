package pipsandpins.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import pipsandpins.Chat;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Declaration;
import pipsandpins.chat.Input;
import pipsandpins.chat.Reply;
import pipsandpins.engine.Monitor;
import pipsandpins.store.Location;

/** Whatever is typed or pressed, the answer is a reply or a refusal that every platform can carry. */
class AnyInputTest {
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

    @Provide
    Arbitrary<String> data() {
        return Combinators.combine(
                        names(),
                        Arbitraries.oneOf(
                                        Arbitraries.strings().ofMaxLength(3),
                                        Arbitraries.of(
                                                "0", "1", "-", "pig", "WINS", "ALL", "CONFIRM", "99999999999999999"))
                                .list()
                                .ofMaxSize(4))
                .as((name, rest) ->
                        name + rest.stream().map(value -> ":" + value).collect(joining()));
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

    @Property(seed = "1", tries = 1000)
    void anyButtonData(@ForAll("data") String data) {
        sound(chat.send("Admin", new Input.Press(data)));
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
