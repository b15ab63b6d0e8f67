// Events on their way to packages. They wait here until no tick and no handler is running.
import { matchesKind } from "../api/queries/history.ts";
import { dependenciesOf } from "./packages/package.ts";
import type { Announcement } from "./runtime/environment.ts";
import type { Runtime } from "./runtime/runtime.ts";
import { revive } from "./vm/stored.ts";

/** Handlers that answer each other's events could otherwise go on for ever. What is left waits for the next delivery. */
const MOST_ROUNDS = 16;
const MOST_WAITING_FROM_PACKAGES = 10_000;

export class EventQueue {
  private waiting: Announcement[] = [];
  private fromPackages = 0;

  /** Returns false, and drops it, if packages have sent more than can be delivered. */
  add(announcement: Announcement): boolean {
    if ("data" in announcement && ++this.fromPackages > MOST_WAITING_FROM_PACKAGES) return false;
    this.waiting.push(announcement);
    return true;
  }

  clear(): void {
    this.waiting = [];
    this.fromPackages = 0;
  }

  deliver(running: () => readonly Runtime[]): void {
    for (let round = 0; round < MOST_ROUNDS && this.waiting.length > 0; round++) {
      const announcements = this.waiting;
      this.clear();
      for (const announcement of announcements) {
        for (const runtime of running()) deliverTo(runtime, announcement);
      }
    }
  }
}

function deliverTo(runtime: Runtime, announcement: Announcement): void {
  const { kind } = announcement;
  const [sender] = kind.split("/");
  if (runtime.listeners.size === 0) return;
  if (sender !== kind && sender !== runtime.id && !dependenciesOf(runtime.own).includes(sender)) return;
  for (const listener of [...runtime.listeners]) {
    if (!runtime.listeners.has(listener) || !matchesKind(listener.pattern, kind)) continue;
    listener.callback.handle(
      "data" in announcement ? revive(runtime.state, announcement.data) : announcement.record,
      kind,
    );
  }
}
