package pipsandpins.bowling.bot.card;

import pipsandpins.bowling.Score;

/**
 * One game in a picture.
 *
 * @param standIn shown in place of a name that no font here can draw
 */
public record CardRow(String name, String standIn, Score score, boolean leading) {}
