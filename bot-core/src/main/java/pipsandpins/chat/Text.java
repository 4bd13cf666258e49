package pipsandpins.chat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToIntFunction;

/** Rich text. What users wrote is never markup here; each front end escapes it once. */
public record Text(List<Span> spans) {
    public static final Text EMPTY = new Text(List.of());
    private static final Span CUT = new Span(Style.PLAIN, "…", "");

    /** A {@code BLOCK} is a monospace table on lines of its own. */
    public enum Style {
        PLAIN,
        BOLD,
        CODE,
        BLOCK,
        MENTION,
        LINK,
        ITALIC
    }

    /** A run of one style. Only a mention has a user id. */
    public record Span(Style style, String text, String userId) {}

    /** Merges adjacent spans of one style, so that front ends do not close a style only to reopen it. */
    public static final class Builder {
        private final List<Span> spans = new ArrayList<>();
        private final StringBuilder run = new StringBuilder();
        private Style style = Style.PLAIN;

        public void add(Style next, String text) {
            if (next != style && !text.isEmpty()) {
                endRun();
                style = next;
            }
            run.append(text);
        }

        public void add(Text text) {
            for (Span span : text.spans) {
                if (span.style() == Style.MENTION) {
                    endRun();
                    spans.add(span);
                } else {
                    add(span.style(), span.text());
                }
            }
        }

        public Text build() {
            endRun();
            return new Text(spans);
        }

        private void endRun() {
            if (!run.isEmpty()) {
                spans.add(new Span(style, run.toString(), ""));
                run.setLength(0);
            }
        }
    }

    public Text {
        spans = List.copyOf(spans);
    }

    public static Text of(Style style, String text) {
        return text.isEmpty() ? EMPTY : new Text(List.of(new Span(style, text, "")));
    }

    public static Text plain(String text) {
        return of(Style.PLAIN, text);
    }

    public static Text mention(String userId, String name) {
        return new Text(List.of(new Span(Style.MENTION, name, userId)));
    }

    public static Text lines(Text... lines) {
        return lines(Arrays.asList(lines));
    }
    /** One below the other, leaving out the empty ones. */
    public static Text lines(List<Text> lines) {
        return join("\n", lines);
    }

    public static Text join(String separator, List<Text> parts) {
        Builder joined = new Builder();
        String before = "";
        for (Text part : parts) {
            if (!part.empty()) {
                joined.add(Style.PLAIN, before);
                joined.add(part);
                before = separator;
            }
        }
        return joined.build();
    }

    /** With what is plain, or bold, in another style. */
    public Text restyled(Style style) {
        Builder restyled = new Builder();
        spans.forEach(span -> restyled.add(
                span.style() == Style.PLAIN || span.style() == Style.BOLD
                        ? of(style, span.text())
                        : new Text(List.of(span))));
        return restyled.build();
    }

    public boolean empty() {
        return spans.isEmpty();
    }

    /** Cuts the end off, if need be, so that the spans' sizes add up to at most {@code limit}. */
    public Text fit(int limit, ToIntFunction<Span> size) {
        if (spans.stream().mapToInt(size).sum() <= limit) {
            return this;
        }
        List<Span> kept = new ArrayList<>();
        int room = limit - size.applyAsInt(CUT);
        for (Span span : spans) {
            Span part = span;
            while (!part.text().isEmpty() && size.applyAsInt(part) > room) {
                part = shorter(part);
            }
            if (!part.text().isEmpty()) {
                kept.add(part);
            }
            if (!part.equals(span)) {
                break;
            }
            room -= size.applyAsInt(part);
        }
        kept.add(CUT);
        return new Text(kept);
    }

    private static Span shorter(Span span) {
        String text = span.text();
        int keep = text.codePointCount(0, text.length()) * 9 / 10;
        return new Span(span.style(), text.substring(0, text.offsetByCodePoints(0, keep)), span.userId());
    }

    /** The words without their styles. */
    @Override
    public String toString() {
        StringBuilder words = new StringBuilder();
        spans.forEach(span -> words.append(span.text()));
        return words.toString();
    }
}
