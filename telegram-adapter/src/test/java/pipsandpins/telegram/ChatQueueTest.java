package pipsandpins.telegram;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import pipsandpins.chat.Block;
import pipsandpins.chat.Channel;
import pipsandpins.chat.Reply;
import pipsandpins.chat.Text;

class ChatQueueTest {
    private static final Channel CHANNEL = new Channel(Chats.server(-1), "");
    private final ChatQueue queue = new ChatQueue(true);

    private static OutgoingMessage message(Reply.Place place, String text) {
        return message(place, text, text);
    }

    private static OutgoingMessage message(Reply.Place place, String text, String member) {
        return OutgoingMessage.of(
                        CHANNEL,
                        Reply.at(place, Text.plain(text)),
                        new Asker(member, Optional.empty(), Optional.of(new Posted(1, false))))
                .get(0);
    }

    private static OutgoingMessage board(Reply.Stage stage, String text) {
        return message(new Reply.Board(CHANNEL, "game", stage, Optional.empty()), text);
    }

    private static Optional<String> send(ChatQueue from, long now) {
        Optional<OutgoingMessage> next = from.take(now, OutgoingMessage.Rank.WATCHED);
        next.ifPresent(message -> from.sent(message, now));
        return next.map(message -> message.reply().text().toString());
    }

    @Test
    void onlyTheNewestBoardIsSentAndAFailedOneDoesNotOvertakeIt() {
        queue.add(board(Reply.Stage.FRESH, "first"), 0);
        OutgoingMessage failing = queue.take(0, OutgoingMessage.Rank.WATCHED).orElseThrow();
        Stream.of("second", "third").forEach(text -> queue.add(board(Reply.Stage.MOVE, text), 0));
        queue.failed(failing, 0, Optional.of(Duration.ofSeconds(5)));
        assertThat(queue.take(4999, OutgoingMessage.Rank.WATCHED)).isEmpty();
        assertThat(queue.take(5000, OutgoingMessage.Rank.WATCHED).orElseThrow())
                .matches(message ->
                        message.anew() && message.reply().text().toString().equals("third"));
    }

    @Test
    void aBoardThatIsReplacedIsNeverPutTogether() {
        List<String> made = new ArrayList<>();
        Asker presser = new Asker("ann", Optional.empty(), Optional.of(new Posted(1, false)));
        for (String text : List.of("first", "second")) {
            Reply board = Reply.onDemand(
                            new Reply.Board(CHANNEL, "game", Reply.Stage.MOVE, Optional.empty()),
                            () -> {
                                made.add(text);
                                return List.of(Block.paragraph(Text.plain(text)), Block.NOTHING);
                            },
                            List::of)
                    .withToast(Text.plain(text));
            OutgoingMessage.of(CHANNEL, board, presser).forEach(message -> queue.add(message, 0));
        }
        Reply sent = queue.take(0, OutgoingMessage.Rank.WATCHED).orElseThrow().reply();
        assertThat(sent.blocks()).containsExactly(Block.paragraph(Text.plain("second")));
        assertThat(made).containsExactly("second");
    }

    @Test
    void aFullQueueDropsItsOldestReplyButNotTheBoard() {
        queue.add(board(Reply.Stage.MOVE, "board"), 0);
        IntStream.range(0, 100).forEach(i -> queue.add(message(Reply.Simply.PUBLIC, "reply " + i), 0));
        assertThat(queue.drain())
                .hasSize(ChatQueue.MOST_WAITING)
                .extracting(message -> message.reply().text().toString())
                .contains("board", "reply 99")
                .doesNotContain("reply 0");
    }

    @Property(seed = "1", tries = 30)
    void aBusyGroupStaysUnderTwentyAMinuteNeverGoesSilentAndHasRoomForTheFinalBoard(
            @ForAll long seed, @ForAll @IntRange(max = 30) int replyPercent) {
        Random random = new Random(seed);
        ChatQueue group = new ChatQueue(true);
        List<Long> sent = new ArrayList<>();
        for (long now = 0; now < 200_000; now += 100) {
            group.add(
                    random.nextInt(100) < replyPercent
                            ? message(Reply.Simply.PUBLIC, "reply")
                            : board(Reply.Stage.MOVE, "move"),
                    now);
            if (send(group, now).isPresent()) {
                sent.add(now);
            }
        }
        group.add(board(Reply.Stage.FINAL, "final"), 200_000);
        assertThat(send(group, 200_000)).contains("final");
        sent.add(200_000L);
        for (int i = 1; i < sent.size(); i++) {
            assertThat(sent.get(i) - sent.get(i - 1)).isLessThan(7000);
            assertThat(i < 20 || sent.get(i) - sent.get(i - 20) >= 60_000).isTrue();
            assertThat(i < 5 || sent.get(i) - sent.get(i - 5) > 5000).isTrue();
        }
    }

    @Property(seed = "1", tries = 30)
    void aReplyAmongEndlessMovesWaitsLessThanSevenSeconds(@ForAll @IntRange(max = 1500) int tenths) {
        ChatQueue group = new ChatQueue(true);
        long asked = tenths * 100L;
        List<String> sent = new ArrayList<>();
        for (long now = 0; now < asked + 7000; now += 100) {
            group.add(board(Reply.Stage.URGENT, "move"), now);
            if (now == asked) {
                group.add(message(Reply.Simply.PUBLIC, "reply"), now);
            }
            send(group, now).ifPresent(sent::add);
        }
        assertThat(sent).contains("reply");
    }

    @Test
    void aPrivateChatHasALooserPace() {
        ChatQueue chat = new ChatQueue(false);
        assertThat(LongStream.range(0, 600)
                        .filter(tenth -> {
                            chat.add(board(Reply.Stage.MOVE, "move"), tenth * 100);
                            return send(chat, tenth * 100).isPresent();
                        })
                        .count())
                .isBetween(50L, 75L);
    }

    @Test
    void aSelectionCostsAGroupNoEditUnlessThePlayerStopsToThink() {
        queue.add(board(Reply.Stage.SELECTION, "one kept"), 0);
        assertThat(send(queue, 4999)).isEmpty();
        queue.add(board(Reply.Stage.MOVE, "thrown"), 4999);
        assertThat(send(queue, 4999)).contains("thrown");

        queue.add(board(Reply.Stage.SELECTION, "two kept"), 6000);
        assertThat(send(queue, 10_999)).isEmpty();
        assertThat(send(queue, 11_000)).contains("two kept");
    }

    @Test
    void membersAndBoardsTakeTurnsAndTheGreediestLosesReplies() {
        queue.add(message(Reply.Simply.PUBLIC, "first", "Bo"), 0);
        assertThat(send(queue, 0)).contains("first");
        queue.add(message(Reply.Simply.PUBLIC, "card", "Ann"), 0);
        IntStream.range(0, 300).forEach(i -> queue.add(message(Reply.Simply.PUBLIC, "flood", "Bo"), 0));
        queue.add(board(Reply.Stage.MOVE, "move"), 0);
        assertThat(Stream.generate(() -> send(queue, 0).orElseThrow()).limit(3))
                .containsExactly("card", "move", "flood");
    }

    @Test
    void movesWithinATurnLeaveTheBudgetToAChangeOfTurn() {
        for (long now = 0; now < 30_000; now += 500) {
            queue.add(board(Reply.Stage.MOVE, "throw"), now);
            send(queue, now);
        }
        assertThat(send(queue, 30_000)).isEmpty();
        queue.add(board(Reply.Stage.URGENT, "Bo is up"), 30_000);
        assertThat(send(queue, 30_000)).contains("Bo is up");
    }

    private static OutgoingMessage answer(String text) {
        return OutgoingMessage.of(
                        CHANNEL, Reply.publicly(Text.plain(text)), new Asker(text, Optional.of(1), Optional.empty()))
                .get(0);
    }

    @Property(seed = "1", tries = 50)
    void fourTypedCommandsAMinuteAreAnsweredWithinThreeSecondsAmongEndlessMoves(@ForAll long seed) {
        Random random = new Random(seed);
        ChatQueue group = new ChatQueue(true);
        Deque<Long> asked = new ArrayDeque<>();
        List<Long> sent = new ArrayList<>();
        int answered = 0;
        long next = random.nextInt(300) * 100L;
        for (long now = 0; now < 300_000; now += 100) {
            group.add(board(random.nextInt(200) == 0 ? Reply.Stage.FINAL : Reply.Stage.URGENT, "move"), now);
            if (now == next) {
                asked.add(now);
                group.add(answer("answer"), now);
                next += 15_000 + random.nextInt(20) * 100L;
            }
            Optional<String> text = send(group, now);
            if (text.isPresent()) {
                sent.add(now);
            }
            if (text.equals(Optional.of("answer"))) {
                assertThat(now - asked.remove()).isLessThan(3000);
                answered++;
            }
        }
        assertThat(answered).isGreaterThan(15);
        for (int i = 5; i < sent.size(); i++) {
            assertThat(sent.get(i) - sent.get(i - 5)).isGreaterThan(5000);
            assertThat(i < 20 || sent.get(i) - sent.get(i - 20) >= 60_000).isTrue();
        }
    }

    @Test
    void anAnswerGoesBeforeAnyBoardUntilItsShareIsSpent() {
        List<String> order = new ArrayList<>();
        for (long now = 0; now < 60_000; now += 12_000) {
            queue.add(board(Reply.Stage.FINAL, "board"), now);
            queue.add(answer("answer"), now);
            order.add(send(queue, now).orElseThrow());
            send(queue, now);
        }
        assertThat(order).containsExactly("answer", "answer", "answer", "answer", "board");
    }

    @Test
    void aBoardThatIsOnlyWatchedIsSentSeldomAndLastButATurnAtOnce() {
        ChatQueue chat = new ChatQueue(false);
        chat.add(board(Reply.Stage.WATCHED, "first"), 0);
        assertThat(chat.take(0, OutgoingMessage.Rank.SELECTION)).isEmpty();
        assertThat(send(chat, 0)).contains("first");
        Stream.of("second", "third").forEach(text -> chat.add(board(Reply.Stage.WATCHED, text), 1000));
        assertThat(send(chat, 2999)).isEmpty();
        assertThat(send(chat, 3000)).contains("third");
        chat.add(board(Reply.Stage.FRESH, "your turn"), 3001);
        assertThat(send(chat, 3001)).contains("your turn");
    }
}
