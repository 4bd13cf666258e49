package pipsandpins.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class AccountingTest {
    private static final List<String> TITLES = List.of(
            "Score", "Game 1", "Game 2", "Game 3", "Hcp", "Lane", "", "Week 1", "Week 2", "Scratch", "Games", "Pinfall",
            "Total", "Notes");
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Total", "", "Vacant");

    @Property(seed = "1", tries = 400)
    void everyNumberUnderAHeaderIsReadIgnoredByNameOrSkipped(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> titles = new ArrayList<>(TITLES);
        Collections.shuffle(titles, random);
        titles = titles.subList(0, 1 + random.nextInt(6));
        List<List<String>> rows = new ArrayList<>();
        StringBuilder text = new StringBuilder("Name," + String.join(",", titles));
        for (int row = 0; row < 5; row++) {
            rows.add(titles.stream()
                    .map(title -> random.nextInt(6) == 0 ? "" : "" + (11 + random.nextInt(290)))
                    .toList());
            text.append('\n')
                    .append(NAMES.get(random.nextInt(NAMES.size())))
                    .append(',')
                    .append(String.join(",", rows.get(row)));
        }
        OpenSheet sheet;
        try {
            sheet = OpenSheet.of(Sheet.file(text.toString()), Sheet.NO_HINTS);
        } catch (BadSheet asked) {
            assertThat(asked.aboutColumns()).isTrue();
            count("asked about");
            return;
        }
        Set<String> accounted = new HashSet<>();
        sheet.read(
                entry -> Stream.of(entry.bowled().pins(), entry.bowled().games())
                        .forEach(number -> accounted.add(entry.line() + ":" + number)),
                skip -> accounted.add(skip.line() + ":"));

        count(accounted.stream().anyMatch(place -> !place.endsWith(":")) ? "read" : "all skipped");
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < titles.size(); column++) {
                String cell = rows.get(row).get(column);
                String title = titles.get(column).isEmpty() ? Letters.of(column + 1) : titles.get(column);
                boolean underAWeek = titles.get(column).isEmpty()
                        && column > 0
                        && sheet.ignored().contains(titles.get(column - 1));
                assertThat(cell.isEmpty()
                                || accounted.contains(row + 2 + ":" + cell)
                                || accounted.contains(row + 2 + ":")
                                || sheet.ignored().contains(title)
                                || underAWeek)
                        .as("%s under %s in%n%s", cell, title, text)
                        .isTrue();
            }
        }
    }

    /** Fails the property unless most sheets give results, since refusing them all would account for everything too. */
    private static void count(String outcome) {
        Statistics.label("sheets")
                .collect(outcome)
                .coverage(sheets -> sheets.check("read").percentage(share -> share > 50));
    }
}
