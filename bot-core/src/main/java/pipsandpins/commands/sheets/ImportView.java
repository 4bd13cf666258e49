package pipsandpins.commands.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.bowling.Handicap;
import pipsandpins.bowling.Tally;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Skip;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What an import would do, or why it cannot be read. */
final class ImportView {
    private static final int BOWLERS_SHOWN = 10;
    private static final int LINES_SHOWN = 4;

    private ImportView() {}

    static Text problem(BadSheet problem, Words words) {
        return words.text(
                "sheet." + Words.key(problem.why()),
                problem.details().stream()
                        .map(detail -> Names.quote(detail.toString()))
                        .toArray());
    }

    static String spelledOut(LocalDate date, Words words) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG)
                .withLocale(Locale.forLanguageTag(words.language()))
                .format(date);
    }

    static Reply preview(ImportPlan plan, Words words) {
        Map<String, List<Bowled>> games = plan.gamesByBowler();
        List<Text> lines = new ArrayList<>();
        if (!games.isEmpty()) {
            lines.add(
                    games.size() > BOWLERS_SHOWN
                            ? words.text("import.more-bowlers", games.size() - BOWLERS_SHOWN)
                            : Text.EMPTY);
            List<LocalDate> days = plan.merge().add().stream()
                    .map(Bowled::day)
                    .filter(Objects::nonNull)
                    .toList();
            lines.add(words.text("import.columns", Names.shorten(Names.clean(String.join(", ", plan.sources())), 80)));
            lines.add(
                    days.isEmpty()
                            ? Text.EMPTY
                            : words.text(
                                    "import.dates",
                                    Stream.of(Collections.min(days), Collections.max(days))
                                            .distinct()
                                            .map(day -> spelledOut(day, words))
                                            .collect(joining(" – "))));
            lines.add(
                    plan.merge().replace().isEmpty()
                            ? Text.EMPTY
                            : words.text(
                                    "import.replaces", plan.merge().replace().size()));
        }
        Map<Skip.Reason, List<Skip>> skips = plan.merge().skips().stream()
                .distinct()
                .collect(groupingBy(Skip::reason, TreeMap::new, Collectors.toList()));
        skips.values().forEach(alike -> lines.add(skipped(alike, LINES_SHOWN, words)));
        lines.add(games.isEmpty() ? Text.EMPTY : words.text("import.confirm"));
        Reply preview = Reply.of(
                Reply.Simply.PUBLIC,
                List.of(
                        Block.paragraph(
                                games.isEmpty()
                                        ? words.text("import.nothing-new")
                                        : words.text("import.preview", plan.games(), games.size())),
                        games.isEmpty() ? Block.NOTHING : bowlers(plan, games, words),
                        Block.paragraph(Text.lines(lines))));
        List<List<Skip>> faults = skips.values().stream()
                .filter(alike -> alike.get(0).reason() != Skip.Reason.ALREADY_RECORDED)
                .toList();
        if (faults.stream().allMatch(alike -> alike.size() <= LINES_SHOWN)) {
            return preview;
        }
        byte[] all = faults.stream()
                .map(alike -> skipped(alike, Integer.MAX_VALUE, words) + "\n\n")
                .collect(joining())
                .getBytes(UTF_8);
        return preview.withFile(new Attachment("skipped.txt", () -> all));
    }

    private static Block bowlers(ImportPlan plan, Map<String, List<Bowled>> games, Words words) {
        List<String> ids = games.keySet().stream().limit(BOWLERS_SHOWN).toList();
        Labels names = new Labels(ids.stream()
                .map(id -> requireNonNull(plan.bowlers().get(id)).name())
                .toList());
        TextTable.Builder table = TextTable.aligned("<>>>");
        table.head(List.of("", words.plain("column.games"), words.plain("column.average"), words.plain("column.high")));
        for (int i = 0; i < ids.size(); i++) {
            List<Bowled> own = requireNonNull(games.get(ids.get(i)));
            Tally tally = new Tally(Handicap.STANDARD, 1);
            own.forEach(game -> tally.add(game, true));
            table.row(
                    List.of(names.cell(i), own.stream().mapToLong(Bowled::games).sum(), tally.average(), tally.high()));
        }
        return table.build();
    }

    private static Text skipped(List<Skip> alike, int most, Words words) {
        String lines = alike.stream()
                .limit(most)
                .map(skip -> skip.line() + (skip.value().isEmpty() ? "" : " (" + Names.shorten(skip.value(), 12) + ")"))
                .collect(joining(", "));
        return words.text(
                alike.size() > most ? "import.skipped-more" : "import.skipped",
                alike.size(),
                lines,
                words.text("skip." + Words.key(alike.get(0).reason())),
                alike.size() - most);
    }
}
