// What a spec runs against: the real engine and packages, a pretend clock, and a watch on packages' errors.
import type { Fault } from "../../core/fault.ts";
import { Refusal } from "../../core/refusal.ts";
import type { Game } from "../../game/game.ts";
import { rulesIn } from "../../systems/rules/calling.ts";
import { memoryStore } from "../../game/saves/keyed-saves.ts";
import { Client } from "../client.ts";
import { Driver } from "../driver.ts";
import { KeyedStorage } from "../keyed-storage.ts";
import type { TestStage } from "../modules/test/stage.ts";
import type { Problem } from "../runtime/problems.ts";
import type { ShelfSetup } from "../shelf/shelf.ts";
import { problemInSecondRun } from "./second-run.ts";

export class Stage implements TestStage {
  readonly driver: Driver;
  /** By its identity, each world with rules that this test has had. */
  private readonly worlds = new Map<string, Game>();
  private errors: Problem[] = [];
  private expected: { readonly id: string; readonly heard: Problem[] }[] = [];

  /** `subject` is the id of the package under test. */
  static async create(setup: ShelfSetup, subject: string, log: (line: string) => void): Promise<Stage> {
    const clock = { now: 0 };
    const store = memoryStore();
    // Problems are told as failures, so only what packages print is passed on.
    const printed = (line: string) => line.startsWith("[") && log(line);
    const client = await Client.create({
      ...setup,
      storage: new KeyedStorage(store),
      now: () => clock.now,
      log: printed,
    });
    const emptyStorage = async () => {
      for (const key of await store.keys()) await store.delete(key);
    };
    return new Stage(client, subject, clock, emptyStorage);
  }

  private constructor(
    readonly client: Client,
    readonly subject: string,
    private readonly clock: { now: number },
    private readonly emptyStorage: () => Promise<void>,
  ) {
    this.driver = new Driver(client);
    client.problems.onEach = (problem) => {
      (this.expected.findLast(({ id }) => id === problem.package)?.heard ?? this.errors).push(problem);
    };
  }

  /** Fresh packages in the front end, and an empty profile. */
  async reset(): Promise<void> {
    const { application, packages, kept, preferences } = this.client;
    await this.client.finishRequests();
    application.showFrontEnd();
    packages.stopAll();
    kept.beginWorld({});
    kept.forgetProfiles();
    preferences.forgetAll();
    for (const each of packages.shelf.all()) packages.shelf.setEnabled(each, each.source.origin !== "example");
    await this.emptyStorage();
    await application.saves.refresh();
    [this.errors, this.expected] = [[], []];
    this.worlds.clear();
    packages.startAll();
  }

  inWorld(): this {
    if (!this.client.application.game) throw new Refusal("no world is open. Call test.start first.");
    return this;
  }

  /** Delivers events, finishes requests and refreshes views. */
  async settle(): Promise<void> {
    this.client.attend();
    // A request for a file takes a moment to join the queue.
    await new Promise((resolve) => setTimeout(resolve));
    await this.client.finishRequests();
    this.client.refresh();
    const { game } = this.client.application;
    if (game && rulesIn(game.world).length > 0) this.worlds.set(game.lineage.world, game);
  }

  /** For when a test has passed. */
  runWorldsAgain(): Fault | undefined {
    for (const game of this.worlds.values()) {
      const message = problemInSecondRun(game);
      if (message !== undefined) return { package: this.subject, message };
    }
    return undefined;
  }

  wait(milliseconds: number): void {
    const end = this.clock.now + milliseconds;
    do {
      const due = Math.min(end, ...this.client.runtimes.map(({ timers }) => timers.nextDue));
      // A timer that sets another for no time at all would otherwise never let the clock reach the end.
      this.clock.now = Math.min(end, Math.max(due, this.clock.now + 1));
      this.client.attend();
    } while (this.clock.now < end);
  }

  expectError(id: string): void {
    this.expected.push({ id, heard: [] });
  }

  confirmError(): string {
    const expectation = this.expected.pop();
    if (!expectation?.heard.length) throw new Refusal(`${expectation?.id} did not fail.`);
    return expectation.heard[0].text;
  }

  /** The first error of a package's that was not expected. */
  get error(): Problem | undefined {
    return this.errors.at(0);
  }
}
