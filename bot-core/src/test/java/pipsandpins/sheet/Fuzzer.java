package pipsandpins.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Any file is refused, or gives games that can be bowled, and the same ones after waiting in the database. */
public final class Fuzzer {
    private Fuzzer() {}

    /** Random bytes are never a sound zip, so an input that starts like a worksheet is put in one. */
    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            SheetFile file = SheetFile.of(
                    new String(input, UTF_8).startsWith("<s") ? Workbooks.of(false, new String(input, UTF_8)) : input);
            List<SheetEntry> entries = entries(file);
            assertThat(entries)
                    .extracting(SheetEntry::bowled)
                    .allMatch(bowled -> bowled.pins() >= 0 && bowled.pins() <= 300L * bowled.games());
            assertThat(entries(SheetFile.restored(file.stored()))).isEqualTo(entries);
        } catch (BadSheet refused) {
            assertThat(refused.details()).doesNotContainNull();
        }
    }

    private static List<SheetEntry> entries(SheetFile file) throws BadSheet {
        List<SheetEntry> entries = new ArrayList<>();
        OpenSheet.of(file, Sheet.NO_HINTS).read(entries::add, skip -> {});
        return entries;
    }
}
