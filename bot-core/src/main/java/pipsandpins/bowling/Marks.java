package pipsandpins.bowling;

import java.util.stream.IntStream;

/**
 * Strikes and spares over the games whose balls are known.
 *
 * @param fullRacks balls thrown at ten new pins: 10 to 12 a game
 * @param secondBalls balls thrown at what a first ball left
 */
public record Marks(int games, int strikes, int fullRacks, int spares, int secondBalls, int cleanGames) {
    public static final Marks NONE = new Marks(0, 0, 0, 0, 0, 0);

    public Marks plus(Card card) {
        int racks = card.frames().stream()
                .mapToInt(frame -> (int) IntStream.range(0, frame.balls().size())
                        .filter(frame::fullRack)
                        .count())
                .sum();
        boolean clean = card.frames().stream().allMatch(Frame::cleared);
        return new Marks(
                games + 1,
                strikes + count(card, 'X'),
                fullRacks + racks,
                spares + count(card, '/'),
                secondBalls + card.balls().size() - racks,
                cleanGames + (clean ? 1 : 0));
    }

    private static int count(Card card, char symbol) {
        return (int) card.frames().stream()
                .flatMap(frame -> frame.marks().stream())
                .filter(mark -> mark.symbol() == symbol)
                .count();
    }
}
