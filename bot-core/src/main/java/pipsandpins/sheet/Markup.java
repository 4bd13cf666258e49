package pipsandpins.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.parser.StreamParser;
import org.jspecify.annotations.Nullable;

/**
 * The formats that are tables, rows and cells in markup. jsoup reads them a row at a time, and knows no external entities,
 * so nothing is fetched.
 */
enum Markup {
    HTML("table", "tr", "td|th", "rowspan", "colspan"),
    OPEN_DOCUMENT(
            "table", "table-row", "table-cell|covered-table-cell", "number-rows-spanned", "number-columns-spanned"),
    EXCEL_2003("worksheet", "row", "cell", "mergedown", "mergeacross");

    private static final Pattern START = Pattern.compile("\\s*+<[?!a-zA-Z]");

    /** The most that are held at once, in a row and outside all rows, which bounds the memory. */
    private static final int MOST_ELEMENTS = 100_000;

    private final String table;
    private final String row;
    private final String cell;
    private final String down;
    private final String across;

    Markup(String table, String row, String cell, String down, String across) {
        this.table = table;
        this.row = row;
        this.cell = cell;
        this.down = down;
        this.across = across;
    }

    /** Empty for other text. */
    static Optional<Markup> of(String text) {
        if (!START.matcher(text).lookingAt()) {
            return Optional.empty();
        }
        if (text.contains("urn:oasis:names:tc:opendocument:xmlns:table")) {
            return Optional.of(OPEN_DOCUMENT);
        }
        return Pattern.compile("<(?:\\w++:)?Workbook\\b").matcher(text).find()
                ? Optional.of(EXCEL_2003)
                : Optional.of(HTML)
                        .filter(html ->
                                Pattern.compile("(?i)<table\\b").matcher(text).find());
    }

    List<SheetFile.Tab> tabs(String text) throws BadSheet {
        TabWriter out = new TabWriter(false);
        Set<String> hiddenStyles = new HashSet<>();
        Element open = null;
        int others = 0;
        try (StreamParser parser =
                new StreamParser(this == HTML ? Parser.htmlParser() : Parser.xmlParser()).parse(text, "")) {
            for (Iterator<Element> ended = parser.iterator(); ended.hasNext(); ) {
                Element element = ended.next();
                if (name(element).equals("table-properties")
                        && attribute(element, "display").equals("false")) {
                    hiddenStyles.add(attribute(requireNonNull(element.parent()), "name"));
                } else if (name(element).equals(row)) {
                    Element sheet = sheetOf(element);
                    if (sheet != null && !sheet.equals(open)) {
                        end(open, hiddenStyles, out);
                        out.beginSheet(attribute(sheet, "name"));
                        open = sheet;
                    }
                    if (sheet != null) {
                        write(element, out);
                    }
                    others -= element.getAllElements().size() - 1;
                    element.remove();
                } else if (++others > MOST_ELEMENTS) {
                    throw SheetFile.tooLarge();
                }
            }
        }
        end(open, hiddenStyles, out);
        return out.tabs();
    }

    private @Nullable Element sheetOf(Element element) {
        Element above = element.parent();
        while (above != null && !name(above).equals(table)) {
            above = above.parent();
        }
        return above;
    }

    private static void end(@Nullable Element sheet, Set<String> hiddenStyles, TabWriter out) {
        if (sheet != null
                && !hiddenStyles.contains(attribute(sheet, "style-name"))
                && sheet.stream()
                        .noneMatch(part ->
                                name(part).equals("visible") && part.text().contains("Hidden"))) {
            out.endSheet();
        }
    }

    private void write(Element line, TabWriter out) throws BadSheet {
        out.beginRow(count(line, "index", 0));
        int column = 0;
        for (Element each : line.children().stream()
                .filter(child -> name(child).matches(cell))
                .toList()) {
            column = Math.max(column, count(each, "index", 0) - 1);
            // Only OpenDocument has an element for each cell that a merged one covers.
            while (this != OPEN_DOCUMENT && out.covered(column)) {
                column++;
            }
            // Excel 2003 counts the further cells, and the others all of them.
            int more = this == EXCEL_2003 ? 1 : 0;
            int columns = Math.max(1, count(each, across, 0) + more);
            int repeats = Math.max(1, count(each, "number-columns-repeated", 1));
            for (int next = column;
                    next < column + repeats
                            && (each.hasText()
                                    || !attribute(each, "value-type").isEmpty()
                                    || !attribute(each, "formula").isEmpty());
                    next++) {
                write(each, next, out);
            }
            out.merge(column, Math.max(1, count(each, down, 0) + more), columns);
            column = (int) Math.min(Integer.MAX_VALUE / 2, (long) column + (this == OPEN_DOCUMENT ? repeats : columns));
        }
        out.endRow(Math.max(1, count(line, "number-rows-repeated", 1)));
    }

    private void write(Element source, int column, TabWriter out) throws BadSheet {
        // LibreOffice writes a cell's note into the cell.
        source.getElementsByTag("comment").remove();
        String shown = this == HTML
                ? source.text()
                : source.children().stream()
                        .filter(part -> name(part).equals("p") || name(part).equals("data"))
                        .map(Markup::text)
                        .collect(joining(" "));
        String date = attribute(source, "date-value");
        String number = attribute(source, "value");
        if (number.matches("-?\\d{1,15}(?:\\.\\d{1,30})?") && !shown.startsWith("#") && !shown.startsWith("Err:")) {
            out.number(column, Double.parseDouble(number), false);
        } else {
            out.text(
                    column,
                    !date.isEmpty()
                            ? date
                            : shown.isEmpty()
                                            && attribute(source, "value-type").isEmpty()
                                            && source.childrenSize() == 0
                                            && this != HTML
                                    ? TabWriter.UNSAVED
                                    : shown);
        }
    }

    /** OpenDocument writes a run of spaces as an element. */
    private static String text(Element part) {
        part.stream().filter(inner -> name(inner).equals("s")).toList().forEach(spaces -> spaces.text(" "));
        return part.wholeText();
    }

    private static int count(Element element, String attribute, int otherwise) {
        String value = attribute(element, attribute).strip();
        return value.matches("\\d{1,9}") ? Integer.parseInt(value) : otherwise;
    }

    /** Names are compared without their prefix and case. */
    private static String attribute(Element element, String name) {
        for (Attribute attribute : element.attributes()) {
            if (local(attribute.getKey()).equals(name)) {
                return attribute.getValue();
            }
        }
        return "";
    }

    private static String name(Element element) {
        return local(element.tagName());
    }

    private static String local(String name) {
        return name.substring(name.indexOf(':') + 1).toLowerCase(Locale.ROOT);
    }
}
