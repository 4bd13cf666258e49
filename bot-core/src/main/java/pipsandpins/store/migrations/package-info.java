/** The migrations that SQL cannot express. They use none of the bot's classes, so that they stay as they are when those change. */
@NullMarked
package pipsandpins.store.migrations;

import org.jspecify.annotations.NullMarked;
