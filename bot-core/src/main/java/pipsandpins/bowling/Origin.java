package pipsandpins.bowling;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * How a report came.
 *
 * @param entry what was told together: one command, one game on a lane, one team's sheet or one file
 * @param author who sent it; empty for a file and for a file's sheets
 * @param toldAt in epoch milliseconds
 * @param toldOn the server's date then; null for a migrated report, which was never compared with others
 * @param botDated whether nobody gave a date, so that the bot did
 * @param ownDay a sheet's own date, where its line has taken another report's; otherwise null
 */
public record Origin(
        Source source,
        String entry,
        String author,
        long toldAt,
        @Nullable LocalDate toldOn,
        boolean botDated,
        @Nullable LocalDate ownDay) {
    /** These names are stored. */
    public enum Source {
        TYPED,
        LANE,
        FILE,
        SHEET
    }

    /** For a line that leaves this date for a known report's. */
    Origin leaving(@Nullable LocalDate day, Origin known) {
        return new Origin(source, entry, author, toldAt, toldOn, known.botDated, ownDay == null ? day : ownDay);
    }
}
