/** Live lanes, scored ball by ball. */
@NullMarked
package pipsandpins.bowling.bot.lane;

import org.jspecify.annotations.NullMarked;
