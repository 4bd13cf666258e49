package pipsandpins.discord;

import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

/** A reply as a Discord message that pings only those whom it mentions on purpose. */
final class Messages {
    private static final int MOST_ROWS = 5;
    private static final int MOST_IN_A_ROW = 5;

    private final Reply reply;
    private final List<byte[]> files;

    /** Draws any pictures. */
    Messages(Reply reply) {
        this.reply = reply;
        files = reply.files().stream().map(file -> file.bytes().get()).toList();
    }

    int uploadBytes() {
        return files.stream().mapToInt(bytes -> bytes.length).sum();
    }

    MessageCreateData fresh() {
        return words(new MessageCreateBuilder()).setFiles(uploads()).build();
    }

    /** Replaces everything, or the old message's files would stay. */
    MessageEditData edit() {
        return words(new MessageEditBuilder().setReplace(true))
                .setFiles(uploads())
                .build();
    }

    MessageCreateData withoutFiles() {
        return words(new MessageCreateBuilder()).build();
    }

    private <R extends MessageRequest<R>> R words(R message) {
        Text text = new DiscordLayout().lines(reply.blocks());
        List<String> mentioned = text.spans().stream()
                .filter(span -> span.style() == Text.Style.MENTION)
                .map(Text.Span::userId)
                .toList();
        return message.setContent(Markdown.of(text))
                .setAllowedMentions(List.of())
                .mentionUsers(mentioned)
                .setComponents(rows().stream()
                        .map(row ->
                                ActionRow.of(row.stream().map(Messages::button).toList()))
                        .toList());
    }

    /** Discord takes five rows. If there are more, the last ones are joined, five buttons to a row, until they fit. */
    private List<List<pipsandpins.chat.Button>> rows() {
        List<List<pipsandpins.chat.Button>> wanted = reply.buttons();
        Reply packed = reply;
        for (int kept = MOST_ROWS - 1; packed.buttons().size() > MOST_ROWS && kept >= 0; kept--) {
            packed = new Reply(reply.place(), List.of(), wanted.subList(0, kept), "")
                    .withRows(wanted.stream().skip(kept).flatMap(List::stream).toList(), MOST_IN_A_ROW);
        }
        return packed.buttons();
    }

    private List<FileUpload> uploads() {
        return IntStream.range(0, files.size())
                .mapToObj(i ->
                        FileUpload.fromData(files.get(i), reply.files().get(i).name()))
                .toList();
    }

    private static Button button(pipsandpins.chat.Button button) {
        ButtonStyle style = switch (button.style()) {
            case PLAIN -> ButtonStyle.SECONDARY;
            case MAIN -> ButtonStyle.PRIMARY;
            case DANGER -> ButtonStyle.DANGER;
            case CHOSEN -> ButtonStyle.SUCCESS;
        };
        return Button.of(style, button.data(), button.label());
    }
}
