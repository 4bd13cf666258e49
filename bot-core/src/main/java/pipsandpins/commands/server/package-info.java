/** A server's settings, and erasing people's and servers' data. */
@NullMarked
package pipsandpins.commands.server;

import org.jspecify.annotations.NullMarked;
