/** Free rolls and their odds in the chat. */
@NullMarked
package pipsandpins.notation.bot;

import org.jspecify.annotations.NullMarked;
