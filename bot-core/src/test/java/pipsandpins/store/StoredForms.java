package pipsandpins.store;

import com.fasterxml.jackson.core.JsonProcessingException;

/** Takes a game to its stored text and back. */
public final class StoredForms {
    private StoredForms() {}

    public static <T extends ChannelGame> T writtenAndRead(T game, StoredForm<T> form) {
        try {
            return Json.read(
                    Json.write(game, form),
                    form.settled(game).map(part -> Json.write(part.writer())).orElse(""),
                    form);
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
