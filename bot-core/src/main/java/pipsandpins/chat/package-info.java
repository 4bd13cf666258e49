/** All that a front end needs to know: requests, replies, rich text and command declarations. */
@NullMarked
package pipsandpins.chat;

import org.jspecify.annotations.NullMarked;
