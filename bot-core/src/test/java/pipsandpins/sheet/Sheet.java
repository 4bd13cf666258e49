package pipsandpins.sheet;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import pipsandpins.text.Dates;

/** All that a text holds, read into memory. */
public record Sheet(List<SheetEntry> entries, List<Skip> skips, List<String> sources, boolean standings) {
    static final Dates.Today TODAY = new Dates.Today(LocalDate.of(2026, 3, 4), ZoneId.of("Europe/Stockholm"));
    static final Hints NO_HINTS = new Hints(ChosenColumns.NOTHING, Optional.empty(), Set.of(), TODAY);

    public static Sheet read(String text) throws BadSheet {
        OpenSheet open = OpenSheet.of(file(text), NO_HINTS);
        Sheet sheet = new Sheet(new ArrayList<>(), new ArrayList<>(), open.sources(), open.standings());
        open.read(sheet.entries()::add, sheet.skips()::add);
        return sheet;
    }

    static SheetFile file(String text) {
        return new SheetFile(List.of(new SheetFile.Tab("", text)), "", "");
    }
}
