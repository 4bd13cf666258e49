package pipsandpins.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;

/** A game as the text in its row, with the version of its form. */
final class Json {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    /** The first release wrote no version. */
    private static final int FIRST_VERSION = 1;

    private Json() {}

    static <T extends ChannelGame> String write(T game, StoredForm<T> form) {
        ObjectNode json = MAPPER.createObjectNode().put("version", form.version());
        form.write(game, json);
        try {
            return MAPPER.writeValueAsString(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    static <T extends ChannelGame> T read(String text, StoredForm<T> form) throws JsonProcessingException {
        Fields json = new Fields(MAPPER.readTree(text));
        int version = json.optional("version").map(Fields::integer).orElse(FIRST_VERSION);
        if (version > form.version()) {
            throw new IllegalArgumentException("Written by a newer release");
        }
        return form.read(json, version);
    }
}
