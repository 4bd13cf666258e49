package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditRequest;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Icon;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/**
 * A reply as a Discord message that pings only those whom it mentions on purpose. One with a heading or icons is a
 * container of Components V2, and a plain sentence stays a plain message.
 */
final class Messages {
    private static final int ACCENT = 0xffc93c;

    private final Reply reply;
    private final Emojis emojis;
    private final Map<Attachment, byte[]> files = new LinkedHashMap<>();

    /** Draws any pictures. */
    Messages(Reply reply, Emojis emojis) {
        this.reply = reply;
        this.emojis = emojis;
        reply.files().forEach(file -> files.put(file, file.bytes().get()));
    }

    int uploadBytes() {
        return files.values().stream().mapToInt(bytes -> bytes.length).sum();
    }

    boolean hasEmojis() {
        return reply.buttons().stream()
                .flatMap(List::stream)
                .anyMatch(button -> button.icon().isPresent());
    }

    MessageCreateData fresh() {
        return fill(new MessageCreateBuilder(), false).build();
    }

    /** Replaces everything, which also converts a classic message. One that is V2 can never go back. */
    <R extends MessageEditRequest<R>> R edit(R request, boolean alreadyV2) {
        return fill(request.setReplace(true), alreadyV2);
    }

    private <R extends MessageRequest<R>> R fill(R message, boolean alreadyV2) {
        List<String> mentioned = reply.blocks().stream()
                .flatMap(block ->
                        block instanceof Block.Paragraph paragraph ? paragraph.text().spans().stream() : Stream.empty())
                .filter(span -> span.style() == Text.Style.MENTION)
                .map(Text.Span::userId)
                .toList();
        R quiet = message.setAllowedMentions(List.of()).mentionUsers(mentioned);
        List<MessageTopLevelComponent> components = new ArrayList<>(reply.buttons().stream()
                .map(row -> ActionRow.of(row.stream().map(this::button).toList()))
                .toList());
        if (!alreadyV2
                && reply.blocks().stream()
                        .noneMatch(block -> block instanceof Block.Heading || block instanceof Block.Icons)) {
            return quiet.setContent(Markdown.of(reply.text()))
                    .setComponents(components)
                    .setFiles(files.keySet().stream().map(this::upload).toList());
        }
        // The buttons stay outside the container, whose margins would make them wrap on a phone.
        components.add(
                0,
                Container.of(new DiscordLayout(emojis::of, this::upload).components(reply.blocks()))
                        .withAccentColor(ACCENT));
        return quiet.useComponentsV2().setComponents(components);
    }

    private FileUpload upload(Attachment file) {
        return FileUpload.fromData(requireNonNull(files.get(file)), file.name());
    }

    private Button button(pipsandpins.chat.Button button) {
        ButtonStyle style = switch (button.style()) {
            case PLAIN -> ButtonStyle.SECONDARY;
            case MAIN -> ButtonStyle.PRIMARY;
            case DANGER -> ButtonStyle.DANGER;
            case GOOD -> ButtonStyle.SUCCESS;
        };
        return button.icon()
                .flatMap(emojis::of)
                .map(emoji -> Button.of(style, button.data(), emoji))
                .orElseGet(() -> Button.of(
                        style, button.data(), button.icon().map(Icon::emoji).orElse(button.label())))
                .withDisabled(button.idle());
    }
}
