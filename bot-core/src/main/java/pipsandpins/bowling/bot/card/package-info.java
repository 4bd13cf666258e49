/** A bowling card as text and as a picture. */
@NullMarked
package pipsandpins.bowling.bot.card;

import org.jspecify.annotations.NullMarked;
