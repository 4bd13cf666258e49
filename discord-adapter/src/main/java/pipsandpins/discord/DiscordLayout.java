package pipsandpins.discord;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.utils.FileUpload;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Layout;
import pipsandpins.chat.Monospace;
import pipsandpins.chat.Text;
import pipsandpins.chat.TextTable;

/** Blocks as Components V2: text that runs together, and between it rows of icons, pictures and files. */
final class DiscordLayout {
    /** Stands for a reply with nothing to show, since Discord refuses an empty message. */
    static final String NOTHING = "…";

    /** A longer heading would wrap on a phone, so it gets the smaller size. */
    private static final int SHORT_HEADING = 26;

    /** More than these fit a phone only without spaces between. */
    private static final int ICONS_A_LINE = 5;

    /** Characters kept free for the Markdown marks of headings and small print. */
    private static final int MARGIN = 100;

    private final Function<Icon, Optional<Emoji>> emojis;
    private final Function<Attachment, FileUpload> uploads;
    private final List<ContainerChildComponent> parts = new ArrayList<>();
    private final StringBuilder run = new StringBuilder();
    private boolean iconsInRun;
    private int room = Message.MAX_CONTENT_LENGTH_COMPONENT_V2 - MARGIN;

    DiscordLayout(Function<Icon, Optional<Emoji>> emojis, Function<Attachment, FileUpload> uploads) {
        this.emojis = emojis;
        this.uploads = uploads;
    }

    List<ContainerChildComponent> components(List<Block> blocks) {
        blocks.forEach(block -> block.laidOut(new Lines()).ifPresent(part -> {
            endRun();
            parts.add(part);
        }));
        endRun();
        return parts.isEmpty() ? List.of(TextDisplay.of(NOTHING)) : parts;
    }

    /** The same with all text in one component, before the files. Icons are then shown small. */
    static List<ContainerChildComponent> withTextJoined(List<ContainerChildComponent> parts) {
        String text = parts.stream()
                .filter(TextDisplay.class::isInstance)
                .map(part -> ((TextDisplay) part).getContent())
                .collect(joining("\n"));
        return Stream.concat(
                        text.isEmpty() ? Stream.empty() : Stream.of(TextDisplay.of(text)),
                        parts.stream().filter(part -> !(part instanceof TextDisplay)))
                .toList();
    }

    /** Adds to the run of text, or gives a component that ends it. */
    private final class Lines implements Layout<Optional<ContainerChildComponent>> {
        @Override
        public Optional<ContainerChildComponent> heading(Text text) {
            String mark = text.toString().length() <= SHORT_HEADING ? "## " : "### ";
            return add(mark + Markdown.of(text.restyled(Text.Style.PLAIN), room), false);
        }

        @Override
        public Optional<ContainerChildComponent> paragraph(Text text) {
            return add(Markdown.of(text, room), false);
        }

        @Override
        public Optional<ContainerChildComponent> smallPrint(Text text) {
            return add("-# " + Markdown.of(text, room).replace("\n", "\n-# "), false);
        }

        @Override
        public Optional<ContainerChildComponent> table(TextTable table) {
            return paragraph(Monospace.of(table));
        }

        /** In a text of their own, since Discord shows emojis large only where there is nothing else. */
        @Override
        public Optional<ContainerChildComponent> icons(List<Icon> icons) {
            return add(inLine(icons), true);
        }

        @Override
        public Optional<ContainerChildComponent> iconLines(List<Block.IconLines.Line> lines) {
            lines.forEach(line -> add(inLine(line.icons()) + "  " + Markdown.of(line.words(), room), false));
            return Optional.empty();
        }

        private String inLine(List<Icon> icons) {
            return icons.stream()
                    .map(icon -> emojis.apply(icon).map(Emoji::getFormatted).orElse(icon.emoji()))
                    .collect(joining(icons.size() > ICONS_A_LINE ? "" : " "));
        }

        @Override
        public Optional<ContainerChildComponent> file(Attachment file) {
            FileUpload upload = uploads.apply(file);
            return Optional.of(
                    file.picture() ? MediaGallery.of(MediaGalleryItem.fromFile(upload)) : FileDisplay.fromFile(upload));
        }
    }

    private Optional<ContainerChildComponent> add(String markdown, boolean icons) {
        if (!markdown.isBlank() && markdown.length() <= room + MARGIN / 2 && room > 0) {
            if (icons != iconsInRun) {
                endRun();
            }
            iconsInRun = icons;
            run.append(run.isEmpty() ? "" : "\n").append(markdown);
            room -= markdown.length() + 1;
        }
        return Optional.empty();
    }

    private void endRun() {
        if (!run.isEmpty()) {
            parts.add(TextDisplay.of(run.toString()));
            run.setLength(0);
        }
    }
}
