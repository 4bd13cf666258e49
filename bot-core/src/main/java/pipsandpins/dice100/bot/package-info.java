/** Dice100, Pig and Pick at the bot's table. */
@NullMarked
package pipsandpins.dice100.bot;

import org.jspecify.annotations.NullMarked;
