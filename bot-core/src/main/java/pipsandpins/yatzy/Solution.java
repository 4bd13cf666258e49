package pipsandpins.yatzy;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The points still to come from every sheet between turns, with best play: each set of open boxes by 64 upper sums.
 *
 * <p>Solving takes seconds, so the build does it. The bot reads the 8 or 4 MB when those rules are first played.
 */
public final class Solution {
    private static final int SUMS = ScoreSheet.NEEDED_FOR_BONUS + 1;
    private static final int BYTES_A_READ = 1 << 15;
    private static final Map<YatzyRules, Solution> IN_USE = new ConcurrentHashMap<>();

    private final YatzyRules rules;
    private final float[] toCome;

    private Solution(YatzyRules rules) {
        this.rules = rules;
        toCome = new float[OpenBoxes.numbers(rules) * SUMS];
    }

    static Solution of(YatzyRules rules) {
        return IN_USE.computeIfAbsent(rules, first -> read(rules).orElseGet(() -> solve(rules)));
    }

    /** Solves the game, and puts the result beside this class in a folder of compiled classes. */
    public static void writeTo(Path classes, YatzyRules rules) throws IOException {
        float[] toCome = solve(rules).toCome;
        ByteBuffer bytes = ByteBuffer.allocate(toCome.length * Float.BYTES);
        bytes.asFloatBuffer().put(toCome);
        Path folder = Files.createDirectories(
                classes.resolve(Solution.class.getPackageName().replace('.', '/')));
        Files.write(folder.resolve(file(rules)), bytes.array());
    }

    /** The points in this box, any upper bonus that they bring, and all that follows with the boxes {@code left}. */
    float afterFilling(OpenBoxes left, int upper, Box box, int points) {
        int sum = Math.min(SUMS - 1, upper + (box.upper() ? points : 0));
        int bonus = upper < SUMS - 1 && sum == SUMS - 1 ? rules.bonus() : 0;
        return points + bonus + toCome[left.number() * SUMS + sum];
    }

    /** What a box brings on average if it is the last one open. */
    float alone(Box box) {
        return toCome[rules.bit(box) * SUMS + SUMS - 1];
    }

    /** From the full sheet backwards. Sheets with equally many open boxes do not depend on each other. */
    private static Solution solve(YatzyRules rules) {
        Solution solution = new Solution(rules);
        int workers = Runtime.getRuntime().availableProcessors();
        Map<Integer, List<OpenBoxes>> bySize = IntStream.range(0, OpenBoxes.numbers(rules))
                .mapToObj(number -> new OpenBoxes(rules, number))
                .filter(OpenBoxes::possible)
                .collect(Collectors.groupingBy(open -> open.boxes().size(), TreeMap::new, Collectors.toList()));
        bySize.remove(0);
        for (List<OpenBoxes> sheets : bySize.values()) {
            IntStream.range(0, workers).parallel().forEach(worker -> {
                TurnValues turn = new TurnValues(SUMS);
                for (int i = worker; i < sheets.size(); i += workers) {
                    solution.solve(sheets.get(i), turn);
                }
            });
        }
        return solution;
    }

    private void solve(OpenBoxes open, TurnValues turn) {
        float[] worth = turn.solve(open, (box, points, row) -> {
            OpenBoxes left = open.after(box, points);
            for (int upper = 0; upper < SUMS; upper++) {
                row[upper] = afterFilling(left, upper, box, points);
            }
        });
        FloatBuffer.wrap(toCome).put(open.number() * SUMS, worth);
    }

    static String file(YatzyRules rules) {
        return rules.name().toLowerCase(Locale.ROOT) + ".bin";
    }

    /** Empty where the classes were compiled without the build, as in an editor. */
    private static Optional<Solution> read(YatzyRules rules) {
        try (InputStream file = Solution.class.getResourceAsStream(file(rules))) {
            if (file == null) {
                return Optional.empty();
            }
            Solution solution = new Solution(rules);
            DataInputStream in = new DataInputStream(file);
            byte[] piece = new byte[BYTES_A_READ];
            for (FloatBuffer values = FloatBuffer.wrap(solution.toCome); values.hasRemaining(); ) {
                in.readFully(piece);
                values.put(ByteBuffer.wrap(piece).asFloatBuffer());
            }
            return Optional.of(solution);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
