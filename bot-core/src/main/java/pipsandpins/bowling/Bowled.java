package pipsandpins.bowling;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A stored result: one game, or as a {@code summary} a season's totals whose single games are unknown.
 *
 * @param day null where a sheet gave no date
 * @param night one of the {@link Nights}, or empty
 * @param high the best single game, or 0 if unknown
 * @param series a summary's best series, or 0
 * @param balls the game in {@link Notation}, or empty
 * @param league whether a league's sheet has it, or a file says that it was bowled in one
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
        String balls,
        boolean league) {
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
                score.card().map(Card::toString).orElse(""),
                false);
    }

    public Bowled by(String other) {
        return new Bowled(other, day, night, format, summary, games, pins, high, series, balls, league);
    }

    public Bowled on(@Nullable LocalDate otherDay, String otherNight) {
        return new Bowled(player, otherDay, otherNight, format, summary, games, pins, high, series, balls, league);
    }

    public Bowled inLeague(boolean other) {
        return new Bowled(player, day, night, format, summary, games, pins, high, series, balls, other);
    }

    /** Whether this report of a game tells anything that none of those do: its date, its balls, its leaves, or that it is a league's. */
    public boolean addsTo(List<Bowled> others) {
        return others.stream().allMatch(other -> other.detail() < detail())
                || (day != null && others.stream().allMatch(other -> other.day == null))
                || (league && others.stream().noneMatch(Bowled::league));
    }

    private int detail() {
        return balls.isEmpty() ? 0 : balls.contains("{") ? 2 : 1;
    }

    /** The same season totals with another count. */
    public Bowled counting(int otherGames, int otherPins) {
        return new Bowled(player, day, night, format, summary, otherGames, otherPins, high, series, balls, league);
    }

    public boolean onKnownNight() {
        return !summary && (day != null || Nights.single(night));
    }

    public Optional<Card> card() {
        return card(balls, format);
    }

    /** Empty unless these are the balls of a game, finished or not. */
    public static Optional<Card> card(String balls, Format format) {
        return !balls.isEmpty() && Notation.continuing(Card.empty(format), balls) instanceof Reading.Games read
                ? read.last().card()
                : Optional.empty();
    }
}
