package pipsandpins.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import pipsandpins.text.DateOrder;

/** All that a text holds, read into memory. */
public record Sheet(List<SheetEntry> entries, List<Skip> skips, List<String> sources, boolean standings) {
    public static Sheet read(String text, Optional<DateOrder> order) throws BadSheet {
        OpenSheet open = OpenSheet.of(SheetFile.ofText(text), ChosenColumns.NOTHING, order);
        Sheet sheet = new Sheet(new ArrayList<>(), new ArrayList<>(), open.sources(), open.standings());
        open.read(sheet.entries()::add, sheet.skips()::add);
        return sheet;
    }
}
