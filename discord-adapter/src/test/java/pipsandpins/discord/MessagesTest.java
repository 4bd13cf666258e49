package pipsandpins.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Button;
import pipsandpins.chat.Choice;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

class MessagesTest {
    private static final Emojis NO_EMOJIS = new Emojis(Map.of(), false);
    private static final Icon DIE = new Icon("die", "1️⃣", "1", List.of(), Icon.Tone.PLAIN);

    @Property(tries = 300, seed = "21")
    void anyReplyKeepsEveryLimit(@ForAll("replies") Reply reply) throws IOException {
        JsonNode message = sent(reply);
        List<JsonNode> all = components(message).toList();
        String content = message.path("content").asText("");
        List<String> texts = values(all, "content");

        if ((message.path("flags").asInt() & 1 << 15) == 0) {
            assertThat(content).hasSizeLessThanOrEqualTo(2000);
            assertThat(content.isBlank() && message.path("attachments").isEmpty())
                    .isFalse();
            assertThat(message.path("components")).hasSizeLessThanOrEqualTo(5);
        } else {
            assertThat(content).isEmpty();
            assertThat(all).hasSizeLessThanOrEqualTo(40);
            assertThat(String.join("", texts)).hasSizeLessThanOrEqualTo(4000);
            assertThat(texts).noneMatch(String::isBlank);
        }
        assertThat(all)
                .filteredOn(part -> part.path("type").asInt() == 1)
                .allSatisfy(row -> assertThat(row.path("components")).hasSizeBetween(1, 5));
        assertThat(values(all, "label"))
                .allSatisfy(label -> assertThat(label).isNotBlank().hasSizeLessThanOrEqualTo(80));
        assertThat(all).filteredOn(part -> part.has("options")).allSatisfy(select -> {
            assertThat(select.get("options").findValuesAsText("value"))
                    .hasSizeBetween(1, 25)
                    .doesNotHaveDuplicates();
            assertThat(select.get("placeholder").asText()).hasSizeLessThanOrEqualTo(150);
        });
        assertThat(values(all, "custom_id"))
                .doesNotHaveDuplicates()
                .allSatisfy(id -> assertThat(id).hasSizeBetween(1, 100));
        assertThat(message.path("attachments").findValuesAsText("filename"))
                .hasSizeLessThanOrEqualTo(10)
                .doesNotHaveDuplicates();
        assertThat(message.at("/allowed_mentions/users")).hasSizeLessThanOrEqualTo(100);
    }

    @Example
    void aBoardThatIsTooLargeKeepsItsButtonsAndItsText() throws IOException {
        List<Button> buttons = IntStream.range(0, 31)
                .mapToObj(i -> new Button("" + i, "" + i, Button.Style.PLAIN))
                .toList();
        Reply board = Reply.of(
                        Reply.Simply.PUBLIC,
                        List.of(
                                Block.heading(Text.plain("Top")),
                                new Block.Icons(List.of(DIE)),
                                Block.paragraph(Text.plain("End"))))
                .withRows(buttons, 3);

        List<JsonNode> all = components(sent(board)).toList();

        assertThat(values(all, "label"))
                .containsExactlyElementsOf(buttons.stream().map(Button::label).toList());
        assertThat(values(all, "content")).containsExactly("## Top\n1️⃣\nEnd");
    }

    @Provide
    Arbitrary<Reply> replies() {
        Arbitrary<String> words = Arbitraries.oneOf(
                Arbitraries.of("", " ", "Ann"),
                Combinators.combine(Arbitraries.of("a", "*_`", "x\n", "😀", "<@1> "), Arbitraries.of(1, 30, 400, 2500))
                        .as(String::repeat));
        Arbitrary<Text> text = Combinators.combine(
                        Arbitraries.of(Text.Style.class).filter(style -> style != Text.Style.MENTION), words)
                .as(Text::of);
        Arbitrary<Block> block = Arbitraries.oneOf(
                text.map(Block::heading),
                text.map(Block::paragraph),
                text.map(Block::smallPrint),
                Arbitraries.of(1, 150)
                        .map(people -> Block.paragraph(Text.join(
                                " ",
                                IntStream.rangeClosed(1, people)
                                        .mapToObj(id -> Text.mention("" + id, "a"))
                                        .toList()))),
                Arbitraries.integers().between(0, 12).map(count -> new Block.Icons(Collections.nCopies(count, DIE))),
                text.list()
                        .ofMaxSize(8)
                        .map(lines -> new Block.IconLines(lines.stream()
                                .map(line -> new Block.IconLines.Line(Collections.nCopies(6, DIE), line))
                                .toList())),
                Combinators.combine(Arbitraries.integers().between(0, 20), Arbitraries.of(".png", ".csv"))
                        .as((name, ending) -> new Block.File(new Attachment(name + ending, () -> new byte[1]))));
        Arbitrary<Button> button = Combinators.combine(
                        words,
                        Arbitraries.oneOf(Arbitraries.integers().between(0, 200).map(String::valueOf), words))
                .as((label, data) -> new Button(label, data, Button.Style.PLAIN));
        return Combinators.combine(
                        block.list().ofMaxSize(90),
                        Arbitraries.oneOf(
                                        button.list().ofMaxSize(9),
                                        Combinators.combine(words, button.list().ofMaxSize(40))
                                                .as((prompt, options) -> new Choice(prompt, options).row()))
                                .list()
                                .ofMaxSize(25))
                .as((blocks, rows) -> new Reply(Reply.Simply.PUBLIC, blocks, rows, ""));
    }

    private static JsonNode sent(Reply reply) throws IOException {
        return new ObjectMapper()
                .readTree(new Messages(reply, NO_EMOJIS).fresh().toData().toJson());
    }

    private static Stream<JsonNode> components(JsonNode parent) {
        return parent.path("components")
                .valueStream()
                .flatMap(child -> Stream.concat(Stream.of(child), components(child)));
    }

    private static List<String> values(List<JsonNode> components, String field) {
        return components.stream()
                .filter(part -> part.has(field))
                .map(part -> part.get(field).asText())
                .toList();
    }
}
