package pipsandpins.discord;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditRequest;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import pipsandpins.chat.Attachment;
import pipsandpins.chat.Block;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/**
 * A reply as a Discord message that pings only those whom it mentions on purpose. One with a heading or icons is a
 * container of Components V2, and a plain sentence stays a plain message.
 */
final class Messages {
    private static final int ACCENT = 0xffc93c;
    private static final int MOST_MENTIONS = 100;

    private final Reply reply;
    private final Emojis emojis;
    private final Map<Attachment, byte[]> files = new LinkedHashMap<>();

    /** Draws any pictures. */
    Messages(Reply reply, Emojis emojis) {
        this.reply = reply;
        this.emojis = emojis;
        Set<String> names = new HashSet<>();
        // A message refers to its files by name.
        reply.files().stream()
                .filter(file -> names.add(file.name()))
                .limit(Message.MAX_FILE_AMOUNT)
                .forEach(file -> files.put(file, file.bytes().get()));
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
                .distinct()
                .limit(MOST_MENTIONS)
                .toList();
        R quiet = message.setAllowedMentions(List.of()).mentionUsers(mentioned);
        ButtonRows buttons = ButtonRows.of(reply.buttons());
        if (!alreadyV2
                && buttons.rows().size() <= Message.MAX_COMPONENT_COUNT
                && reply.blocks().stream()
                        .noneMatch(block -> block instanceof Block.Heading || block instanceof Block.Icons)) {
            String content = Markdown.of(reply.text());
            return quiet.setContent(content.isBlank() && files.isEmpty() ? DiscordLayout.NOTHING : content)
                    .setComponents(buttons.actionRows(emojis))
                    .setFiles(files.keySet().stream().map(this::upload).toList());
        }
        return quiet.useComponentsV2().setComponents(components(buttons));
    }

    /** Where there are too many, the layout gives way before any button does. */
    private List<MessageTopLevelComponent> components(ButtonRows buttons) {
        // The container is one of them.
        int room = Message.MAX_COMPONENT_COUNT_IN_COMPONENT_TREE - 1;
        Set<Attachment> toShow = new HashSet<>(files.keySet());
        List<Block> blocks = new ArrayList<>(reply.blocks());
        blocks.removeIf(block -> block instanceof Block.File file && !toShow.remove(file.file()));
        List<ContainerChildComponent> parts = new DiscordLayout(emojis::of, this::upload).components(blocks);
        if (parts.size() + buttons.components() > room) {
            parts = DiscordLayout.withTextJoined(parts);
        }
        List<MessageTopLevelComponent> components = new ArrayList<>();
        components.add(Container.of(parts).withAccentColor(ACCENT));
        // The buttons stay outside the container, whose margins would make them wrap on a phone.
        components.addAll(buttons.within(room - parts.size()).actionRows(emojis));
        return components;
    }

    private FileUpload upload(Attachment file) {
        return FileUpload.fromData(requireNonNull(files.get(file)), file.name());
    }
}
