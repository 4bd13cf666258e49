package pipsandpins.bowling;

import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line in a club's book: one game, or as a {@code summary} a season's totals whose single games are unknown.
 *
 * @param day null where a sheet gave no date
 * @param night tells apart occasions that have no date, such as a sheet's weeks; may be empty
 * @param high the best single game, or 0 if unknown
 * @param series a summary's best series, or 0
 * @param balls the game in {@link Notation}, or empty
 */
public record Bowled(
        String player,
        @Nullable LocalDate day,
        String night,
        Format format,
        boolean summary,
        int games,
        int pins,
        int high,
        int series,
        String balls) {
    /** Starts a {@code night} that only names a season, so its games make no series. */
    public static final String SEASON = "season ";

    public static Bowled game(String player, @Nullable LocalDate day, String night, Format format, Score score) {
        return new Bowled(
                player,
                day,
                night,
                format,
                false,
                1,
                score.total(),
                score.total(),
                0,
                score.card().map(Card::toString).orElse(""));
    }

    public Bowled by(String other) {
        return new Bowled(other, day, night, format, summary, games, pins, high, series, balls);
    }

    boolean onKnownNight() {
        return !summary && (day != null || !(night.isEmpty() || night.startsWith(SEASON)));
    }

    boolean sameNight(Bowled other) {
        return Objects.equals(day, other.day) && night.equals(other.night);
    }

    public Optional<Card> card() {
        return !balls.isEmpty() && Notation.continuing(Card.empty(format), balls) instanceof Reading.Games read
                ? read.last().card()
                : Optional.empty();
    }
}
