package pipsandpins.yatzy;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The points still to come from every sheet between turns, with best play: 2^15 sets of open boxes by 64 upper sums.
 *
 * <p>Solving takes seconds, so the build does it and the bot reads the 8 MB when Yatzy is first played.
 */
public final class Solution {
    private static final String FILE = "solution.bin";
    private static final int SHEETS = 1 << Box.values().length;
    private static final int SUMS = ScoreSheet.NEEDED_FOR_BONUS + 1;

    private static final class OnFirstUse {
        static final Solution SOLUTION = read().orElseGet(Solution::solve);
    }

    private final float[] toCome = new float[SHEETS * SUMS];

    private Solution() {}

    static Solution get() {
        return OnFirstUse.SOLUTION;
    }

    /** Solves the game, and puts the result beside this class in a folder of compiled classes. */
    public static void writeTo(Path classes) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(SHEETS * SUMS * Float.BYTES);
        bytes.asFloatBuffer().put(solve().toCome);
        Path folder = Files.createDirectories(
                classes.resolve(Solution.class.getPackageName().replace('.', '/')));
        Files.write(folder.resolve(FILE), bytes.array());
    }

    /** The points in this box, any bonus that they bring, and all that follows. */
    float afterFilling(int open, int upper, Box box, int points) {
        int sum = Math.min(SUMS - 1, upper + (box.upper() ? points : 0));
        int bonus = upper < SUMS - 1 && sum == SUMS - 1 ? ScoreSheet.BONUS : 0;
        return points + bonus + toCome[(open ^ box.bit()) * SUMS + sum];
    }

    /** What a box brings on average if it is the last one open. */
    float alone(Box box) {
        return toCome[box.bit() * SUMS + SUMS - 1];
    }

    /** From the full sheet backwards. Sheets with equally many open boxes do not depend on each other. */
    static Solution solve() {
        Solution solution = new Solution();
        int workers = Runtime.getRuntime().availableProcessors();
        for (int boxes = 1; boxes <= Box.values().length; boxes++) {
            int size = boxes;
            int[] sheets = IntStream.range(0, SHEETS)
                    .filter(open -> Integer.bitCount(open) == size)
                    .toArray();
            IntStream.range(0, workers).parallel().forEach(worker -> {
                TurnValues turn = new TurnValues(SUMS);
                for (int i = worker; i < sheets.length; i += workers) {
                    solution.solve(sheets[i], turn);
                }
            });
        }
        return solution;
    }

    private void solve(int open, TurnValues turn) {
        float[] worth = turn.solve(open, (box, points, row) -> {
            for (int upper = 0; upper < SUMS; upper++) {
                row[upper] = afterFilling(open, upper, box, points);
            }
        });
        FloatBuffer.wrap(toCome).put(open * SUMS, worth);
    }

    /** Empty where the classes were compiled without the build, as in an editor. */
    private static Optional<Solution> read() {
        try (InputStream file = Solution.class.getResourceAsStream(FILE)) {
            if (file == null) {
                return Optional.empty();
            }
            Solution solution = new Solution();
            DataInputStream in = new DataInputStream(file);
            byte[] piece = new byte[SHEETS];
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
