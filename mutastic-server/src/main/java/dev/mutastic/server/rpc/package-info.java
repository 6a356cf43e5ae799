/** What the protocols for editors and for agents share: JSON-RPC, and a client's calls. */
@NullMarked
package dev.mutastic.server.rpc;

import org.jspecify.annotations.NullMarked;
