package pipsandpins.picture;

import static java.util.stream.Collectors.toCollection;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import pipsandpins.chat.TextTable;

/** Tables on A4, black on white, in two columns. It is set in the largest type that keeps it to one page, if any does. */
public final class Printout {
    private static final String FONTS = "/net/sf/jasperreports/fonts/dejavu/";
    private static final PDRectangle PAGE = PDRectangle.A4;
    private static final float MARGIN = 36;
    private static final float GUTTER = 22;
    private static final float HEADING = 52;
    private static final float COLUMN = (PAGE.getWidth() - 2 * MARGIN - GUTTER) / 2;
    private static final float HEIGHT = PAGE.getHeight() - 2 * MARGIN - HEADING;
    private static final float LEADING = 1.35f;

    /** In points. The last is for a sheet that takes several pages. */
    private static final List<Float> SIZES = List.of(10f, 9.5f, 9f, 8.5f, 8f, 7.5f, 7f, 6.5f, 8f);

    /** A table of up to so many rows is never parted between two columns. */
    private static final int SHORT_TABLE = 24;

    private enum Style {
        TITLE,
        HEAD,
        CAPTION,
        BODY,
        NOTE
    }

    /** The table gives the columns. */
    private record Line(Style style, List<String> cells, TextTable table) {
        float height(float size) {
            boolean gap = style == Style.CAPTION && cells.get(0).isEmpty();
            return size
                    * LEADING
                    * (style == Style.TITLE
                            ? 2.1f
                            : gap ? 0.3f : style == Style.CAPTION || style == Style.NOTE ? 1.15f : 1);
        }
    }

    private final PDDocument document = new PDDocument();
    private final Typeface plain = Typeface.load(document, FONTS + "DejaVuSans.ttf");
    private final Typeface bold = Typeface.load(document, FONTS + "DejaVuSans-Bold.ttf");

    /** Each is kept in one column. */
    private final List<List<Line>> groups = new ArrayList<>();

    private final IdentityHashMap<TextTable, float[]> widths = new IdentityHashMap<>();
    private String title = "";
    private String subtitle = "";

    /** A name as far as it can be printed, or the stand-in if that leaves none of its letters. */
    public String legible(String name, String standIn) {
        String printable = plain.printable(name);
        return printable.codePoints().anyMatch(Character::isLetterOrDigit) ? name : standIn;
    }

    public void heading(String large, String small) {
        title = large;
        subtitle = small;
    }

    public void line(String text) {
        groups.add(List.of(
                new Line(Style.NOTE, List.of(text), TextTable.aligned("<").build())));
    }

    /** A long one may be parted before a caption, or with none between any two rows. An empty caption is a small gap. */
    public void table(String name, TextTable table) {
        boolean captions = table.rows().stream().anyMatch(row -> row.kind() == TextTable.Kind.CAPTION);
        List<Line> group = new ArrayList<>(List.of(new Line(Style.TITLE, List.of(name), table)));
        for (TextTable.Row row : table.rows()) {
            Style style = Style.valueOf(row.kind().name());
            boolean mayPart = table.rows().size() > SHORT_TABLE
                    && group.get(group.size() - 1).style == Style.BODY
                    && (style == Style.CAPTION || !captions || group.size() > SHORT_TABLE);
            if (mayPart) {
                groups.add(group);
                group = new ArrayList<>();
            }
            group.add(new Line(style, row.cells(), table));
        }
        groups.add(group);
    }

    public byte[] finish() {
        float size = SIZES.stream()
                .filter(each -> columns(each).size() <= 2)
                .findFirst()
                .orElse(SIZES.get(SIZES.size() - 1));
        List<List<Line>> columns = columns(size);
        try (document;
                ByteArrayOutputStream bytes = new ByteArrayOutputStream()) {
            for (int first = 0; first < columns.size(); first += 2) {
                page(columns.subList(first, Math.min(columns.size(), first + 2)), size);
            }
            document.getDocumentInformation().setTitle(title);
            document.save(bytes);
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A table that goes on in another column has its head again. */
    private List<List<Line>> columns(float size) {
        List<List<Line>> columns = new ArrayList<>(List.of(new ArrayList<>()));
        for (List<Line> group : groups) {
            List<Line> column = columns.get(columns.size() - 1);
            if (Stream.concat(column.stream(), group.stream())
                            .mapToDouble(line -> line.height(size))
                            .sum()
                    > HEIGHT) {
                Line first = group.get(0);
                column = first.table.rows().stream()
                        .filter(row -> row.kind() == TextTable.Kind.HEAD && first.style != Style.TITLE)
                        .map(row -> new Line(Style.HEAD, row.cells(), first.table))
                        .collect(toCollection(ArrayList::new));
                columns.add(column);
            }
            column.addAll(group);
        }
        return columns;
    }

    private void page(List<List<Line>> columns, float size) throws IOException {
        PDPage page = new PDPage(PAGE);
        document.addPage(page);
        try (PDPageContentStream out = new PDPageContentStream(document, page)) {
            float top = PAGE.getHeight() - MARGIN;
            bold.write(out, bold.cut(title, 22, 2 * COLUMN), 22, MARGIN, top - 20);
            plain.write(out, subtitle, 10, MARGIN, top - 38);
            out.setLineWidth(0.5f);
            for (int column = 0; column < columns.size(); column++) {
                float y = top - HEADING;
                for (Line line : columns.get(column)) {
                    y -= line.height(size);
                    write(out, line, size, MARGIN + column * (COLUMN + GUTTER), y);
                }
            }
        }
    }

    private void write(PDPageContentStream out, Line line, float size, float left, float y) throws IOException {
        if (line.style == Style.HEAD || line.style == Style.BODY) {
            float[] widths = widths(line.table, size);
            float x = left;
            for (int column = 0; column < widths.length; column++) {
                boolean right = line.table.columns().get(column).right();
                float gap = column == 0 ? 0 : gap(size);
                String cell =
                        right ? line.cells.get(column) : plain.cut(line.cells.get(column), size, widths[column] - gap);
                plain.write(out, cell, size, right ? x + widths[column] - plain.width(cell, size) : x + gap, y);
                x += widths[column];
            }
            return;
        }
        float larger = line.style == Style.TITLE ? 1.1f * size : size;
        bold.write(
                out,
                bold.cut(line.cells.get(0), larger, COLUMN),
                larger,
                left,
                line.style == Style.TITLE ? y + size / 2 : y);
        if (line.style == Style.TITLE) {
            out.moveTo(left, y + 1);
            out.lineTo(left + COLUMN, y + 1);
            out.stroke();
        }
    }

    /** Columns of numbers are as wide as they need, and the others share the rest. */
    private float[] widths(TextTable table, float size) {
        return widths.computeIfAbsent(table, first -> {
            float[] all = new float[table.columns().size()];
            float left = COLUMN;
            for (int column = 0; column < all.length; column++) {
                int at = column;
                all[at] = !table.columns().get(at).right()
                        ? 0
                        : (at == 0 ? 0 : gap(size))
                                + (float) table.rows().stream()
                                        .filter(row -> row.kind() != TextTable.Kind.CAPTION)
                                        .mapToDouble(
                                                row -> plain.width(row.cells().get(at), size))
                                        .max()
                                        .orElse(0);
                left -= all[at];
            }
            long sharing =
                    table.columns().stream().filter(column -> !column.right()).count();
            for (int column = 0; column < all.length; column++) {
                all[column] = table.columns().get(column).right() ? all[column] : left / sharing;
            }
            return all;
        });
    }

    private static float gap(float size) {
        return 0.7f * size;
    }
}
