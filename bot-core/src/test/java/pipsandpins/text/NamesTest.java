package pipsandpins.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.TextTable;

class NamesTest {
    @Test
    void invisibleCharactersGo() {
        assertThat(Names.clean(" \u202eAnn\u0000\n Lee\u2066\ud800 ")).isEqualTo("Ann Lee");
    }

    @Test
    void wideCharactersTakeTwoColumns() {
        TextTable.Builder columns = TextTable.aligned("<>");
        Stream.of("山田", "👩‍👩‍👧", "Åsa").forEach(name -> columns.row(List.of(name, 7)));
        assertThat(Monospace.of(columns.build()).toString().lines()).containsExactly("山田 7", "👩‍👩‍👧   7", "Åsa  7");
    }

    @Test
    void aRightToLeftNameIsFencedIn() {
        assertThat(Names.quote("שלום")).isEqualTo("\u200eשלום\u200e");
    }

    @Property(seed = "1", tries = 300)
    void labelsAreShortAndNeverAlike(@ForAll @Size(min = 1, max = 4) List<String> names) {
        List<String> all = Stream.of(
                        names, names, List.of("Ann", "ann", "Ann (2)", "W".repeat(40) + "1", "W".repeat(40) + "2"))
                .flatMap(List::stream)
                .map(Names::clean)
                .toList();
        Labels labels = new Labels(all);
        assertThat(IntStream.range(0, all.size()).mapToObj(labels::cell))
                .doesNotHaveDuplicates()
                .allMatch(cell -> Monospace.width(cell) <= 14);
    }

    @ParameterizedTest
    @CsvSource({"✓★♥, 3", "⭐⏰, 4", "田中, 4", "👨‍👩‍👧, 2", "🇸🇪, 2", "e\u0301, 1", "▶▰▱‹, 4"})
    void textIsAsWideAsAMonospaceFontDrawsIt(String text, int columns) {
        assertThat(Monospace.width(text)).isEqualTo(columns);
    }
}
