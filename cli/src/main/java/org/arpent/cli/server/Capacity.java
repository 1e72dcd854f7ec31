package org.arpent.cli.server;

import java.time.Duration;

/**
 * How much a server takes on.
 *
 * @param threads requests that are worked on at once
 * @param queue requests that may wait besides
 * @param body bytes in one request
 * @param time from a request's arrival to its answer
 */
public record Capacity(int threads, int queue, int body, Duration time) {}
