package pipsandpins.sheet;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.reader.CellRangeAddress;

/**
 * The files inside an .xlsx. They give the merged cells, which fastexcel does not, and are tidied
 * of what it refuses or spends time on.
 */
final class WorkbookParts {

    private static final String ROOT = "_rels/.rels";
    private static final String TYPES = "[Content_Types].xml";
    private static final String PREFIX = "(?:\\w{1,20}:)?";
    private static final Pattern RELATIONSHIP = Pattern.compile("<" + PREFIX + "Relationship\\s[^<>]*+>");
    private static final Pattern MERGED = Pattern.compile("<" + PREFIX + "mergeCell\\s[^<>]*+>");
    private static final Pattern CELL = Pattern.compile("<" + PREFIX + "c\\s[^<>]*+>");
    private static final Pattern PHONETIC_GUIDE =
            Pattern.compile("<" + PREFIX + "rPh\\b[^<>]*+>\\s*+<[^<>]*+>[^<]*+<[^<>]*+>\\s*+</" + PREFIX + "rPh>");
    private static final Pattern FORMULA = Pattern.compile("(<" + PREFIX + "f)\\s[^<>]*?(/?>)");
    private static final Pattern TEXT_FORMULA = Pattern.compile(
            "(\\st=\"str\"[^<>]{0,200}+>)<" + PREFIX + "f(?:/>|>[^<]*+<[^<>]*+>)(?=<" + PREFIX + "v\\b)");

    /** Each byte is one character, so that the text goes back unchanged in any encoding. */
    private final Map<String, String> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final String relationships;

    WorkbookParts(Map<String, byte[]> unzipped) throws BadSheet {
        unzipped.forEach((name, bytes) -> parts.put(name, new String(bytes, StandardCharsets.ISO_8859_1)));
        String main = RELATIONSHIP
                .matcher(parts.getOrDefault(ROOT, ""))
                .results()
                .map(MatchResult::group)
                .filter(tag -> attribute(tag, "Type").endsWith("/officeDocument"))
                .map(tag -> attribute(tag, "Target").replaceFirst("^/", ""))
                .findFirst()
                .orElse("xl/workbook.xml");
        if (!parts.getOrDefault(main, "").contains("workbook") || !main.endsWith(".xml")) {
            throw new BadSheet(BadSheet.Cause.WORKBOOK);
        }
        String folder = main.substring(0, main.lastIndexOf('/') + 1);
        relationships = "xl/_rels/" + main.substring(folder.length()) + ".rels";
        if (!folder.equalsIgnoreCase("xl/")) {
            moveToUsualFolder(folder);
        }
    }

    /** The reader looks for the parts in {@code xl/} only. */
    private void moveToUsualFolder(String folder) {
        Map<String, String> moved = new HashMap<>();
        parts.forEach((name, xml) -> moved.put(
                name.startsWith(folder) && !name.equals(ROOT) && !name.equals(TYPES)
                        ? "xl/" + name.substring(folder.length())
                        : name,
                name.equals(TYPES) || name.endsWith(".rels") ? xml.replace("=\"/" + folder, "=\"/xl/") : xml));
        parts.clear();
        parts.putAll(moved);
    }

    boolean hasStyles() {
        return parts.getOrDefault(TYPES, "").contains("styles+xml")
                && parts.keySet().stream().anyMatch(name -> name.endsWith("styles.xml"));
    }

    InputStream tidied() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(tidied(part.getValue()).getBytes(StandardCharsets.ISO_8859_1));
            }
        }
        return new ByteArrayInputStream(bytes.toByteArray());
    }

    /** The merged ranges of the sheet with this relationship id. */
    List<CellRangeAddress> merged(String id) {
        String sheet = RELATIONSHIP
                .matcher(parts.getOrDefault(relationships, ""))
                .results()
                .map(MatchResult::group)
                .filter(tag -> attribute(tag, "Id").equals(id))
                .map(tag -> attribute(tag, "Target"))
                .map(target -> parts.getOrDefault(target.startsWith("/") ? target.substring(1) : "xl/" + target, ""))
                .findFirst()
                .orElse("");
        return MERGED.matcher(sheet)
                .results()
                .map(tag -> CellRangeAddress.valueOf(attribute(tag.group(), "ref")))
                .toList();
    }

    private static String tidied(String xml) {
        // Strict Open XML differs, for a reader of values, only in this namespace.
        String usual = xml.replace(
                "purl.oclc.org/ooxml/officeDocument/relationships",
                "schemas.openxmlformats.org/officeDocument/2006/relationships");
        String cells = CELL.matcher(PHONETIC_GUIDE.matcher(usual).replaceAll(""))
                .replaceAll(tag -> Matcher.quoteReplacement(cell(tag.group())));
        // No formula is worked out, so none needs to be shared or spread over a range.
        String plain = FORMULA.matcher(cells).replaceAll("$1$2");
        // Otherwise a formula that gave empty text would look like one with no saved value.
        return TEXT_FORMULA.matcher(plain).replaceAll("$1");
    }

    /** The reader makes room for every column up to a cell's, and knows neither dates written as text nor an empty style. */
    private static String cell(String tag) {
        if (!attribute(tag, "r").matches("|[A-Za-z]{1,3}\\d{1,7}")) {
            throw new IllegalArgumentException("No such cell");
        }
        return tag.replace("t=\"d\"", "t=\"str\"").replace(" s=\"\"", "");
    }

    private static String attribute(String tag, String name) {
        String[] around = tag.split("\\s" + name + "\\s*+=\\s*+[\"']", 2);
        return around.length < 2 ? "" : around[1].split("[\"']", 2)[0];
    }
}
