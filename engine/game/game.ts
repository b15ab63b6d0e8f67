// One running world: stepping it, and the two ways in and out of it, commands and queries.
import { type Accepted, isRejection, type Rejection } from "../api/definition.ts";
import type { Catalog } from "../catalog/catalog.ts";
import type { Incremental } from "../core/incremental.ts";
import type { Plain } from "../core/plain.ts";
import type { Listeners } from "../core/signals.ts";
import { TICKS_PER_DAY } from "../core/time.ts";
import { contentChanged, founding, type Genesis, type StorytellingChoice } from "../kernel/base/beginnings.ts";
import type { SignalOf, WakeUp } from "../kernel/base/world.ts";
import type { HistoryEvent } from "../kernel/history/event.ts";
import { setStorytelling } from "../systems/difficulty/commands.ts";
import { stopRuns, takeUpRules, withRules } from "../systems/rules/joining.ts";
import type { RulesSource } from "../systems/rules/port.ts";
import { Clearing, type Loss } from "../kernel/base/clearing.ts";
import { catalogFor } from "./carryover.ts";
import { compose, type Composition } from "./composition.ts";

import { checkGenesis } from "./genesis.ts";
import { type Journal, type JournalEntry, MOST_JOURNAL_ENTRIES } from "./journal.ts";
import { newLineage } from "./lineage.ts";
import { systemsNewTo } from "./migrating.ts";
import { withLooksOf } from "./restyling.ts";
import { AUDITS, END_OF_TICK, LISTENERS, WAKE_UPS } from "./rules.ts";
import type { Snapshot } from "./saved-state.ts";
import { combineHashes, hashOwners, holdSnapshot, restoreSnapshot, takeSnapshot } from "./snapshot.ts";
import type { Command, World } from "./world.ts";

export class Game {
  readonly world: World;
  lineage = newLineage();
  /** Hears each event as it is recorded, in the middle of a tick. It may only take note. */
  onEvent: ((event: HistoryEvent) => void) | undefined;

  /** Hears each command that is journaled. */
  onCommand: ((entry: JournalEntry) => void) | undefined;

  /** It runs between ticks, and so may give commands. */
  afterTick: (() => void) | undefined;
  private cleared: readonly Loss[] = [];
  /** The identity of the content whose looks it has. */
  private looksFrom: object;
  private readonly listeners: Listeners<World> = new Map(LISTENERS).set("recorded", [
    ...(LISTENERS.get("recorded") ?? []),
    (_: World, { event }: SignalOf<"recorded">) => this.onEvent?.(event),
  ]);

  private constructor(
    private readonly composition: Composition,
    private currentJournal: Journal,
  ) {
    this.world = composition.world;
    this.looksFrom = this.world.catalog.identity;
    this.world.signals.settle = () => this.settle();
  }

  static start(catalog: Catalog, genesis: Genesis): Game {
    checkGenesis(catalog, genesis);
    const game = new Game(compose(catalog, genesis.seed), { base: { genesis }, entries: [] });
    const scenario = catalog.scenarios.get(genesis.scenario);
    game.world.agenda.beginAt(scenario.begins_after_days * TICKS_PER_DAY);
    founding.run(game.world, { genesis, scenario, settle: () => game.settle() });
    return game;
  }

  /** With no journal, the content or the engine has changed: the world takes that up, and is then the base of a new one. */
  static restore(catalog: Catalog, snapshot: Snapshot, journal?: Journal): Game {
    const composition = compose(catalogFor(catalog, snapshot), snapshot.seed);
    restoreSnapshot(composition, snapshot);
    const game = new Game(composition, { base: journal?.base ?? { snapshot }, entries: [...(journal?.entries ?? [])] });
    if (!journal) game.takeUpContent(snapshot);
    return game;
  }

  /** What was cleared away when it was opened, because the content no longer has it. */
  get losses(): readonly Loss[] {
    return this.cleared;
  }

  get tick(): number {
    return this.world.agenda.tick;
  }

  get journal(): Journal {
    return this.currentJournal;
  }

  step(ticks: number): void {
    this.world.effort.changes += ticks;
    for (let done = 0; done < ticks; done++) {
      this.world.agenda.advance(this.wake);
      for (const chore of END_OF_TICK) chore(this.world);
      this.afterTick?.();
    }
  }

  /** Applies a command whole and journals it, or changes nothing. */
  apply(command: Command, args: Plain): Accepted | Rejection {
    const outcome = command.prepare(this.world, args);
    if (isRejection(outcome)) return outcome;
    if (this.currentJournal.entries.length >= MOST_JOURNAL_ENTRIES) {
      this.currentJournal = { base: { snapshot: this.snapshot() }, entries: [] };
    }
    const entry = { tick: this.tick, command: command.name, args };
    this.currentJournal.entries.push(entry);
    this.onCommand?.(entry);
    this.world.effort.changes++;
    outcome.apply();
    this.settle();
    return outcome;
  }

  /** For a save that is opened with a storyteller or a difficulty. It is a command like any other, unless nothing is asked. */
  chooseStorytelling({ storyteller, difficulty }: StorytellingChoice = {}): void {
    if ((storyteller ?? difficulty) !== undefined) this.apply(setStorytelling, { storyteller, difficulty });
  }

  /** Between two ticks. Their state is kept, and if they differ in more than words the world is the base of a new journal. */
  swapRules(rules: readonly RulesSource[]): void {
    const { world } = this;
    const fingerprints = (sources: readonly RulesSource[]) => sources.map(({ fingerprint }) => fingerprint).join();
    const isSame = fingerprints(rules) === fingerprints(world.catalog.rules);
    stopRuns(world);
    // Owners keep the catalog that they were made with, whose definitions are the very same.
    Object.assign(world, { catalog: withRules(world.catalog, rules) });
    world.effort.changes++;
    if (isSame) return;
    takeUpRules(world);
    this.currentJournal = { base: { snapshot: this.snapshot() }, entries: [] };
  }

  /** Takes the pictures and sound of newer content, and how it says that things look. */
  restyle(newer: Catalog): void {
    const { world } = this;
    if (newer.identity === this.looksFrom) return;
    this.looksFrom = newer.identity;
    Object.assign(world, { catalog: withLooksOf(world.catalog, newer) });
    world.effort.changes++;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.composition);
  }

  holdSnapshot(): Incremental<Snapshot> {
    return holdSnapshot(this.composition);
  }

  hash(): string {
    return combineHashes(hashOwners(this.snapshot()));
  }

  /** One sentence for each invariant that does not hold. */
  audit(): string[] {
    const failures = AUDITS.flatMap((audit) => [...audit(this.world)]);
    for (const [name, owner] of Object.entries(this.composition.state)) {
      for (const [indexName, index] of Object.entries(owner.indexes ?? {})) {
        if (!index.equalsRebuild()) failures.push(`the index ${name}.${indexName} differs from a rebuild`);
      }
    }
    return failures;
  }

  /** Delivers the signals that a change has raised. */
  settle(): void {
    this.world.signals.drain(this.world, this.listeners);
  }

  private takeUpContent(snapshot: Snapshot): void {
    const { world } = this;
    const clearing = new Clearing(
      world.catalog,
      (kind, id) => snapshot.former?.[kind]?.some((each) => each.id === id) ?? false,
    );
    for (const { chores } of systemsNewTo(snapshot)) chores?.joining?.(world);
    contentChanged.run(world, clearing);
    this.settle();
    this.cleared = clearing.losses;
    this.currentJournal = { base: { snapshot: this.snapshot() }, entries: [] };
  }

  private readonly wake = (kind: WakeUp, id: number): void => {
    this.world.effort.wakeUps++;
    WAKE_UPS[kind].run(this.world, id);
    this.settle();
  };
}
