/** The daily round as a feature of the bot. */
@NullMarked
package pipsandpins.daily.bot;

import org.jspecify.annotations.NullMarked;
