/** Yatzy at the bot's table: its commands, hints and board. */
@NullMarked
package pipsandpins.yatzy.bot;

import org.jspecify.annotations.NullMarked;
