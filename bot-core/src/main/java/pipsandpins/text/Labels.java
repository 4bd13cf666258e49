package pipsandpins.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The names of several people, short enough to show and numbered where two would look the same. */
public final class Labels {
    static final int SENTENCE_COLUMNS = 32;
    private static final int CELL_COLUMNS = 14;
    private final List<String> names;
    private final List<String> numbers = new ArrayList<>();

    public Labels(List<String> cleanNames) {
        names = cleanNames.stream().map(name -> name.isEmpty() ? "?" : name).toList();
        Set<String> taken = new HashSet<>();
        Map<String, Integer> uses = new HashMap<>();
        for (String name : names) {
            String number;
            do {
                int use = uses.merge(cell(name, "").toLowerCase(Locale.ROOT), 1, Integer::sum);
                number = use == 1 ? "" : " (" + use + ")";
            } while (!taken.add(cell(name, number).toLowerCase(Locale.ROOT)));
            numbers.add(number);
        }
    }

    /** The first letters of each name, without emojis. Two that would look the same end in their number instead. */
    public static List<String> initials(List<String> names, int columns) {
        List<String> letters = names.stream()
                .map(name -> name.replaceAll("[^\\p{L}\\p{M}\\p{N}]", ""))
                .toList();
        List<String> cut =
                letters.stream().map(name -> Names.start(name, columns)).toList();
        return IntStream.range(0, cut.size())
                .mapToObj(i -> cut.get(i).isEmpty() || Collections.frequency(cut, cut.get(i)) > 1
                        ? Names.start(letters.get(i), columns - 1) + (i + 1)
                        : cut.get(i))
                .toList();
    }

    /** For a sentence. */
    public String full(int index) {
        return Names.shorten(names.get(index), SENTENCE_COLUMNS) + numbers.get(index);
    }

    /** For a table. */
    public String cell(int index) {
        return cell(names.get(index), numbers.get(index));
    }

    private static String cell(String name, String number) {
        return Names.shorten(name, CELL_COLUMNS - number.length()) + number;
    }
}
