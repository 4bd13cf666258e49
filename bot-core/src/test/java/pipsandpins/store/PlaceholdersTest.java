package pipsandpins.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PlaceholdersTest {
    @Test
    void aNameGetsAPlaceEachTimeThatItIsUsed() {
        assertThat(Placeholders.in("UPDATE games SET version = :version WHERE id = :id AND version = :version - 1"))
                .isEqualTo(new Placeholders(
                        "UPDATE games SET version = ? WHERE id = ? AND version = ? - 1",
                        List.of("version", "id", "version")));
    }

    @Test
    void quotedTextIsLeftAlone() {
        assertThat(Placeholders.in("SELECT 'guest:$1', 'it''s :so', :player"))
                .isEqualTo(new Placeholders("SELECT 'guest:$1', 'it''s :so', ?", List.of("player")));
    }

    @Test
    void aCastIsNoName() {
        assertThat(Placeholders.in("SELECT :id::text")).isEqualTo(new Placeholders("SELECT ?::text", List.of("id")));
    }
}
