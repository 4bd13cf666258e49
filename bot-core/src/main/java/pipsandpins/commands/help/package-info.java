/** The greeting, the help, the rules and the privacy notice. */
@NullMarked
package pipsandpins.commands.help;

import org.jspecify.annotations.NullMarked;
