package pipsandpins.store;

import pipsandpins.chat.Channel;

/**
 * A player's board for a game in a group, which they have in their own chat with the bot.
 *
 * @param id means something only together with the player
 * @param channel where the game is
 * @param game tells the game from all others there
 * @param opening the data of the press that shows the board
 */
public record PrivateBoard(String id, Channel channel, String game, String opening) {}
