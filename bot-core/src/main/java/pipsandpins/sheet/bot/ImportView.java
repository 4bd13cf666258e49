package pipsandpins.sheet.bot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pipsandpins.bowling.Bowled;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;
import pipsandpins.engine.Call;
import pipsandpins.feature.Attaching;
import pipsandpins.sheet.BadSheet;
import pipsandpins.sheet.Doubt;
import pipsandpins.sheet.SheetEntry;
import pipsandpins.sheet.Skip;
import pipsandpins.sheet.merge.Findings;
import pipsandpins.text.Labels;
import pipsandpins.text.Names;
import pipsandpins.text.Words;

/** What an import would do, or why it cannot be read. */
final class ImportView {
    private static final int BOWLERS_SHOWN = 10;
    private static final int LINES_SHOWN = 4;
    private static final int ROWS_SHOWN = 2;
    private static final int NAMES_SHOWN = 15;

    private ImportView() {}

    static Text problem(BadSheet problem, Words words) {
        if (problem.why() == BadSheet.Cause.NO_HEADER) {
            String found = problem.details().get(1).toString();
            return Text.lines(
                    words.text("sheet.no-header"),
                    found.isEmpty() ? Text.EMPTY : words.text("sheet.found", Names.shorten(found, 200)),
                    words.text("sheet.missing."
                            + Words.key((BadSheet.Missing) problem.details().get(0))));
        }
        return words.text(
                "sheet." + Words.key(problem.why()),
                problem.details().stream()
                        .map(detail -> Names.quote(detail.toString()))
                        .toArray());
    }

    static Reply preview(ImportPlan plan, List<Doubt> doubts, Call call) {
        Words words = call.words();
        boolean news = !plan.gains.isEmpty();
        List<Text> lines = new ArrayList<>(news ? details(plan, words) : List.of());
        boolean tabs = plan.sheet.several();
        lines.add(
                plan.sheet.unread().isEmpty() ? Text.EMPTY : words.text("import.unread", listed(plan.sheet.unread())));
        plan.sheet.faults().entrySet().stream()
                .limit(LINES_SHOWN)
                .forEach(fault -> lines.add(words.text(
                        "import.sheet-fault", Names.quote(fault.getKey()), problem(fault.getValue(), words))));
        plan.skipped.values().forEach(alike -> lines.add(skipped(alike, LINES_SHOWN, tabs, words)));
        lines.add(corrections(plan, words));
        lines.add(overlap(plan.findings, words));
        lines.add(questions(plan, doubts, words));
        lines.add(plan.hasNews() ? words.text("import.confirm") : Text.EMPTY);
        Reply preview = Reply.of(
                Reply.Simply.PUBLIC,
                List.of(
                        Block.paragraph(
                                news
                                        ? words.text("import.preview", plan.games(), plan.gains.size())
                                        : words.text(plan.hasNews() ? "import.no-new-games" : "import.nothing-new")),
                        news ? bowlers(plan, words) : Block.NOTHING,
                        Block.paragraph(Text.lines(lines))));
        List<ImportPlan.Skipped> faults = plan.skipped.values().stream()
                .filter(alike -> alike.first.get(0).reason() != Skip.Reason.ALREADY_RECORDED)
                .toList();
        if (faults.stream().allMatch(alike -> alike.count <= LINES_SHOWN)) {
            return preview;
        }
        byte[] all = faults.stream()
                .map(alike -> skipped(alike, alike.first.size(), tabs, words) + "\n\n")
                .collect(joining())
                .getBytes(UTF_8);
        return preview.with(Attaching.file(call, new Attachment("skipped.txt", () -> all)));
    }

    static Text questions(ImportPlan plan, List<Doubt> doubts, Words words) {
        return Text.lines(doubts.stream()
                .map(doubt -> words.text(
                        "doubt." + Words.key(doubt),
                        plan.findings.inTotals(),
                        counted(
                                plan.findings.doubts().getOrDefault(doubt, List.of()).stream()
                                        .distinct()
                                        .toList(),
                                words)))
                .toList());
    }

    private static List<Text> details(ImportPlan plan, Words words) {
        int unshown = plan.gains.size() - BOWLERS_SHOWN;
        return List.of(
                unshown > 0 ? words.text("import.more-bowlers", unshown) : Text.EMPTY,
                firstRows(plan, words),
                words.text("import.columns", listed(plan.sheet.sources())),
                plan.sheet.ignored().isEmpty()
                        ? Text.EMPTY
                        : words.text("import.ignored", counted(plan.sheet.ignored(), words)),
                plan.newNames.isEmpty() ? Text.EMPTY : words.text("import.new-names", counted(plan.newNames, words)),
                plan.oddAverage()
                        .map(average -> words.text("import.not-bowling", average))
                        .orElse(Text.EMPTY),
                plan.days.isEmpty()
                        ? plan.first.stream().allMatch(entry -> entry.bowled().summary())
                                ? Text.EMPTY
                                : words.text("import.undated")
                        : words.text(
                                "import.dates",
                                Stream.of(plan.days.first(), plan.days.last())
                                        .distinct()
                                        .map(words::date)
                                        .collect(joining(" – "))),
                plan.sheet.datesLackYears() ? words.text("import.no-years") : Text.EMPTY,
                plan.carried ? words.text("import.carried") : Text.EMPTY,
                plan.findings.replacedTotals() == 0
                        ? Text.EMPTY
                        : words.text("import.replaces", plan.findings.replacedTotals()));
    }

    private static String listed(List<String> names) {
        return Names.shorten(Names.clean(String.join(", ", names)), 80);
    }

    private static String counted(List<String> names, Words words) {
        String shown = names.stream()
                .limit(NAMES_SHOWN)
                .map(name -> Names.shorten(Names.clean(name), 20))
                .collect(joining(", "));
        return names.size() <= NAMES_SHOWN
                ? shown
                : shown + " "
                        + words.plain("import.more-bowlers", names.size() - NAMES_SHOWN)
                                .replaceFirst("\\.$", "");
    }

    private static Text firstRows(ImportPlan plan, Words words) {
        Map<List<Object>, List<SheetEntry>> rows = plan.first.stream()
                .collect(Collectors.groupingBy(
                        entry -> List.of(
                                entry.tab(), entry.line(), entry.bowled().player()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return Text.lines(rows.values().stream()
                .limit(ROWS_SHOWN)
                .map(row -> {
                    Bowled first = row.get(0).bowled();
                    return words.text(
                            first.summary() ? "import.row-totals" : "import.row",
                            row.get(0).line(),
                            Names.quote(first.player()) + (first.day() == null ? "" : ", " + first.day()),
                            row.stream()
                                    .map(entry -> "" + entry.bowled().pins())
                                    .collect(joining(" ")),
                            first.games());
                })
                .toList());
    }

    private static Text overlap(Findings findings, Words words) {
        return Text.lines(
                findings.newDetails() == 0 ? Text.EMPTY : words.text("import.new-details", findings.newDetails()),
                findings.inTotals() == 0 || findings.doubts().containsKey(Doubt.TOTALS_INCLUDE_GAMES)
                        ? Text.EMPTY
                        : words.text("import.in-totals", findings.inTotals()));
    }

    private static Text corrections(ImportPlan plan, Words words) {
        if (plan.findings.corrections() == 0) {
            return Text.EMPTY;
        }
        Stream<Text> first = plan.findings.firstCorrections().stream()
                .limit(LINES_SHOWN)
                .map(correction -> words.text(
                        "import.correction",
                        Names.quote(requireNonNull(plan.bowlers.get(
                                                correction.stored().player()))
                                        .name())
                                + (correction.stored().day() == null
                                        ? ""
                                        : ", " + correction.stored().day()),
                        correction.stored().pins(),
                        correction.moved()
                                ? "" + correction.corrected().day()
                                : "" + correction.corrected().pins()));
        int more = plan.findings.corrections() - LINES_SHOWN;
        return Text.lines(
                words.text("import.corrections", plan.findings.corrections()),
                Text.lines(first.toList()),
                more > 0 ? words.text("import.more-bowlers", more) : Text.EMPTY);
    }

    private static Block bowlers(ImportPlan plan, Words words) {
        List<String> ids = plan.gains.keySet().stream().limit(BOWLERS_SHOWN).toList();
        Labels names = new Labels(ids.stream()
                .map(id -> requireNonNull(plan.bowlers.get(id)).name())
                .toList());
        TextTable.Builder table = TextTable.aligned("<>>>");
        table.head(List.of("", words.plain("column.games"), words.plain("column.average"), words.plain("column.high")));
        for (int i = 0; i < ids.size(); i++) {
            ImportPlan.Gain gain = requireNonNull(plan.gains.get(ids.get(i)));
            table.row(List.of(names.cell(i), gain.games, gain.sum.average(), gain.high));
        }
        return table.build();
    }

    private static Text skipped(ImportPlan.Skipped alike, int most, boolean tabs, Words words) {
        String lines = alike.first.stream()
                .limit(most)
                .map(skip -> (tabs ? Names.shorten(skip.tab(), 12) + ":" : "")
                        + skip.line()
                        + (skip.value().isEmpty() ? "" : " (" + Names.shorten(skip.value(), 12) + ")"))
                .collect(joining(", "));
        return words.text(
                alike.count > most ? "import.skipped-more" : "import.skipped",
                alike.count,
                lines,
                words.text("skip." + Words.key(alike.first.get(0).reason())),
                alike.count - most);
    }
}
