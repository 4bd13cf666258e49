/** Sentences in each language, and names and tables that survive any user's name. */
@NullMarked
package pipsandpins.text;

import org.jspecify.annotations.NullMarked;
