package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The games in src/test/resources/stored, which hold every stored field. Changing one takes a migration. */
public final class GoldenJson {
    private GoldenJson() {}

    public static String text(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/stored", name + ".json"));
    }

    public static <T extends ChannelGame> void assertReadAndWrittenAsItIs(String name, StoredForm<T> form)
            throws IOException {
        assertThat(tree(form.write(form.read(text(name), "")).state())).isEqualTo(tree(text(name)));
    }

    public static JsonNode tree(String json) {
        try {
            return new ObjectMapper().readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
