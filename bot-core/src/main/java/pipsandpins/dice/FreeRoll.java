package pipsandpins.dice;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A roll outside any game, such as {@code 2d6+3}, {@code d20}, {@code 4d6kh3} or {@code 2d20kl1}.
 *
 * @deprecated {@code pipsandpins.notation.Message} reads all this and more
 */
@Deprecated
public record FreeRoll(int count, int sides, int keep, boolean highest, int bonus) {
    public static final int MAX_DICE = 100;
    public static final int MAX_SIDES = 1000;
    public static final int MAX_BONUS = 1_000_000;
    private static final Pattern NOTATION =
            Pattern.compile("(\\d*+) *+d(\\d++) *+(?:k([hl]?)(\\d*+))? *+(?:([+-]) *+(\\d++))?");

    /** The faces in the order thrown, and the positions of those that do not count. */
    public record Result(List<Integer> faces, Set<Integer> dropped, int total) {}

    /** Reads the notation without judging its size: see {@link #withinLimits}. */
    public static Optional<FreeRoll> parse(String text) {
        Matcher m = NOTATION.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (!m.matches()) {
            return Optional.empty();
        }
        int count = number(m.group(1));
        int keep = m.group(4) == null ? count : number(m.group(4));
        int bonus = m.group(6) == null ? 0 : number(m.group(6));
        return Optional.of(new FreeRoll(
                count, number(m.group(2)), keep, !"l".equals(m.group(3)), "-".equals(m.group(5)) ? -bonus : bonus));
    }

    private static int number(String digits) {
        if (digits.isEmpty()) {
            return 1;
        }
        return digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    }

    public boolean withinLimits() {
        return count <= MAX_DICE
                && keep >= 1
                && keep <= count
                && sides >= 1
                && sides <= MAX_SIDES
                && Math.abs(bonus) <= MAX_BONUS;
    }

    public Result roll(RandomGenerator random) {
        if (!withinLimits()) {
            throw new IllegalStateException("Outside the limits: " + this);
        }
        List<Integer> faces = IntStream.range(0, count)
                .mapToObj(i -> random.nextInt(sides) + 1)
                .toList();
        Comparator<Integer> rising = Comparator.comparing(faces::get);
        Set<Integer> dropped = IntStream.range(0, count)
                .boxed()
                .sorted(highest ? rising : rising.reversed())
                .limit(count - (long) keep)
                .collect(Collectors.toUnmodifiableSet());
        int total = IntStream.range(0, count)
                .filter(i -> !dropped.contains(i))
                .map(faces::get)
                .sum();
        return new Result(faces, dropped, total + bonus);
    }
}
