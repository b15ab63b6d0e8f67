// The running packages: starting them in order, reloading one without losing the old, and suspending one that runs amok.
import { describeFault, type Fault } from "../core/fault.ts";
import { isSameButForEdits } from "../game/content.ts";
import { openModule } from "./bindings.ts";
import { faultFrom } from "./calls/faults.ts";
import { dependenciesOf, doesWithout, mainFileOf, type Package, type PackageSource } from "./packages/package.ts";
import type { Environment } from "./runtime/environment.ts";
import type { KeptData } from "./runtime/kept-data.ts";
import type { Problem } from "./runtime/problems.ts";
import type { Packages } from "./runtime/running.ts";
import { Runtime } from "./runtime/runtime.ts";
import { type PackageReport, reporterFor, type Standing } from "./shelf/reports.ts";
import type { Lineup, Shelf } from "./shelf/shelf.ts";
import { Translator } from "./shelf/translator.ts";

interface Stopped {
  readonly status: "failed" | "suspended";
  readonly fault: Fault;
}

/** What the host needs of whoever shows its packages. */
export interface Showcase {
  /** The running packages have changed. */
  packagesChanged(): void;
  /** Runs the views that are showing. */
  rehearse(): void;
}

export class PackageHost implements Packages {
  private lineup: Lineup;
  private readonly runtimes = new Map<string, Runtime>();
  /** Dropped whenever the lineup or the runtimes change. */
  private inOrder: Runtime[] | undefined;
  private readonly stopped = new Map<string, Stopped>();
  /** By location, new files that have not been taken, since their manifest or content is wrong. */
  private readonly heldBack = new Map<string, PackageSource>();
  /** For files whose Lua failed to reload, the version that was running. It starts in their place in the next world. */
  private readonly lastGood = new WeakMap<PackageSource, Package>();
  private readonly translator = new Translator();

  constructor(
    readonly shelf: Shelf,
    private readonly environment: Environment,
    private readonly kept: KeptData,
    private readonly showcase: Showcase,
  ) {
    this.lineup = shelf.lineup();
    this.translate();
  }

  /** In load order. */
  get running(): readonly Runtime[] {
    this.inOrder ??= this.lineup.accepted.map(({ id }) => this.runtimes.get(id)).filter((each) => each !== undefined);
    return this.inOrder;
  }

  /** A package's files as its running version has them. */
  find(id: string): Package | undefined {
    return this.runtimes.get(id)?.own;
  }

  /** Its files serve as a library also where its own `main` does not run. */
  findLibrary(id: string): Package | undefined {
    return this.find(id) ?? this.lineup.accepted.find((each) => each.id === id && !this.stopped.has(id));
  }

  /** Whether `id` is an optional package of `own`'s that is here in a version which it cannot use. */
  isDoneWithout(own: Package, id: string): boolean {
    return Object.hasOwn(own.manifest.optional, id) && doesWithout(own, this.findLibrary(id));
  }

  /** What keeps parts of the standard interface from running. */
  get standardFaults(): Fault[] {
    const refused = this.lineup.refused.filter(({ source }) => source.origin === "standard");
    const stopped = (this.stopped.size > 0 ? this.lineup.accepted : []).flatMap(
      ({ id, source }) => (source.origin === "standard" && this.stopped.get(id)?.fault) || [],
    );
    return [...refused.map(({ id, problem }) => ({ package: id, message: problem })), ...stopped];
  }

  /** In load order, and then those that are not running. If `only` is given, those with that id. */
  reports(only?: string): PackageReport[] {
    const isAsked = ({ id }: { id: string }) => only === undefined || id === only;
    const { accepted, refused, paused, disabled, catalog } = this.lineup;
    const { language } = this.environment.application;
    const report = reporterFor(this.shelf, catalog, language);
    return [
      ...accepted.filter(isAsked).map((each) => report(each, this.standingOf(each))),
      ...refused
        .filter(isAsked)
        .map((each) => report(each, { status: "refused", error: `${each.id}: ${language.retell(each.problem)}` })),
      ...paused
        .filter(({ own }) => isAsked(own))
        .map(({ own, waitsFor }) => report(own, { status: "paused", waits_for: waitsFor })),
      ...disabled
        .filter(isAsked)
        .map((each) =>
          report(each, { status: "disabled", error: "problem" in each ? language.retell(each.problem) : undefined }),
        ),
    ];
  }

  stopAll(): void {
    for (const id of [...this.runtimes.keys()]) this.stop(id);
    this.stopped.clear();
    this.environment.problems.clear(({ kind }) => !["storage", "reload", "artwork"].includes(kind));
  }

  startAll(): void {
    this.adopt(this.shelf.lineup());
    for (const each of this.wanted) this.load(this.lastGood.get(each.source) ?? each);
    this.showcase.packagesChanged();
    // What failed in the last world may work in this one.
    const behind = this.wanted.filter(({ source }) => this.lastGood.has(source));
    if (behind.length > 0) this.bringIntoLine(behind.map(({ id }) => id));
  }

  /** Takes a package's new files. If anything about them fails, its old version keeps running. */
  update(source: PackageSource): void {
    this.heldBack.set(source.location, source);
    this.reload();
  }

  remove(location: string): void {
    this.heldBack.delete(location);
    this.shelf.sources = this.shelf.sources.filter((source) => source.location !== location);
    this.reload();
  }

  /** Brings what runs into line with the shelf, and reloads the package that is named, from its newest files. */
  reload(id?: string): void {
    const due: string[] = [];
    let lineup: Lineup | undefined;
    for (const source of [...this.heldBack.values()]) {
      lineup = this.take(source);
      const taken = lineup?.accepted.find((each) => each.source === source);
      if (taken) due.push(taken.id);
    }
    if (id !== undefined && !due.includes(id) && !this.isHeldBack(id)) due.push(id);
    const changed = this.bringIntoLine(due, lineup);
    if (id !== undefined && !this.isHeldBack(id)) this.environment.application.resumeRules(id);
    for (const reloaded of due.filter((each) => changed.has(each)))
      this.environment.announce({ kind: "app.reloaded", record: { package: reloaded } });
  }

  /** For a change that concerns them all, such as of language. */
  reloadAll(): void {
    this.translate();
    for (const each of this.wanted) this.load(each);
    this.showcase.packagesChanged();
  }

  suspend(fault: Fault): void {
    if (!this.runtimes.has(fault.package)) return this.environment.problems.report("call", fault);
    this.stop(fault.package);
    this.stopped.set(fault.package, { status: "suspended", fault });
    // The suspension says all that the calls which led to it did.
    this.environment.problems.clear((problem) => problem.kind === "call" && problem.package === fault.package);
    this.environment.problems.report("suspended", fault);
    this.showcase.packagesChanged();
  }

  /** A library runs wherever it is needed. */
  private get wanted(): Package[] {
    const here = this.environment.application.game ? "world" : "front_end";
    const waiting = this.waitingForRules;
    return this.lineup.accepted.filter(
      (each) => !mainFileOf(each) || ([here, "both"].includes(each.manifest.runs_in) && !waiting.has(each.id)),
    );
  }

  /** An interface would ask in vain for rules that the open world has yet to take, and so might those that require it. */
  private get waitingForRules(): Set<string> {
    const running = this.environment.application.game?.world.catalog.rules;
    const waiting = new Set<string>();
    if (!running) return waiting;
    for (const { id, manifest } of this.lineup.accepted) {
      const isLacking = manifest.rules !== undefined && !running.some((rules) => rules.id === id);
      if (isLacking || Object.keys(manifest.requires).some((required) => waiting.has(required))) waiting.add(id);
    }
    return waiting;
  }

  private standingOf(own: Package): Standing {
    const stopped = this.stopped.get(own.id);
    if (stopped) return { status: stopped.status, error: describeFault(stopped.fault) };
    const error = this.environment.problems.all.findLast((problem) => problem.package === own.id)?.text;
    return { status: this.runtimes.has(own.id) ? "running" : "elsewhere", error };
  }

  private isHeldBack(id: string): boolean {
    return this.lineup.accepted.some((each) => each.id === id && this.heldBack.has(each.source.location));
  }

  /** Puts new files on the shelf, unless they would be refused where the old ones serve. Gives the lineup with them in it. */
  private take(source: PackageSource): Lineup | undefined {
    const isHere = (each: { source: PackageSource }) => each.source.location === source.location;
    const isKnown = this.shelf.sources.some(({ location }) => location === source.location);
    const sources = isKnown
      ? this.shelf.sources.map((each) => (each.location === source.location ? source : each))
      : [...this.shelf.sources, source];
    const lineup = this.shelf.lineup(sources);
    const before = this.lineup.accepted.find(isHere);
    const refusal = lineup.refused.find(isHere);
    if (before && refusal && !this.stopped.has(before.id))
      return void this.reportReload(faultFrom(before.id, refusal.problem));
    this.heldBack.delete(source.location);
    this.environment.problems.clear((problem) => problem.package === before?.id && problem.kind === "reload");
    this.shelf.sources = sources;
    return lineup;
  }

  /**
   * Dependents follow one that has been reloaded, started or stopped, since they hold copies of its library files.
   * Returns the ids of all those.
   */
  private bringIntoLine(due: readonly string[], lineup = this.shelf.lineup()): Set<string> {
    const { translation } = this.translator;
    const changed = this.adopt(lineup);
    // Packages take their words when they load.
    const isRetranslated = this.translator.translation !== translation;
    const untried = new Set(this.wanted);
    // Of two that are optional to each other, the earlier follows the later in a further round.
    for (let before = Infinity; untried.size < before;) {
      before = untried.size;
      for (const each of untried) {
        const isNew = !this.runtimes.has(each.id) && !this.stopped.has(each.id);
        const follows = dependenciesOf(each).some((dependency) => changed.has(dependency));
        if (!due.includes(each.id) && !isNew && !follows && !isRetranslated) continue;
        untried.delete(each);
        if (this.load(each)) changed.add(each.id);
      }
    }
    this.showcase.packagesChanged();
    return changed;
  }

  /** Returns the ids of those that it has stopped. */
  private adopt(lineup: Lineup): Set<string> {
    const { problems, application } = this.environment;
    this.lineup = lineup;
    this.inOrder = undefined;
    if (!isSameButForEdits(application.catalog, lineup.catalog))
      this.environment.announce({ kind: "app.content_changed", record: {} });
    application.catalog = lineup.catalog;
    application.takeEditedRules();
    application.game?.restyle(lineup.catalog);
    this.environment.artwork.take(lineup.catalog, lineup.accepted);
    const wanted = new Set(this.wanted.map(({ id }) => id));
    const gone = new Set([...this.runtimes.keys(), ...this.stopped.keys()].filter((id) => !wanted.has(id)));
    for (const id of gone) {
      this.stop(id);
      this.stopped.delete(id);
    }
    problems.clear(
      (problem) => problem.kind === "refused" || (gone.has(problem.package) && problem.kind !== "artwork"),
    );
    for (const { id, problem } of lineup.refused) problems.report("refused", { package: id, message: problem });
    this.translate();
    return gone;
  }

  private translate(): void {
    const { application, preferences, problems } = this.environment;
    this.translator.update(this.lineup.accepted, preferences.display.language);
    application.translate(this.translator.translation);
    problems.clear(({ kind }) => kind === "translation");
    for (const { id, problem } of this.translator.unreadable) problems.report("translation", faultFrom(id, problem));
  }

  /** Returns whether the new version is now running. */
  private load(own: Package): boolean {
    const { problems } = this.environment;
    const inherited = this.kept.handOver(own.id, this.runtimes.get(own.id));
    // Handing over finds out whether the old version keeps too much, so only now is it known to be running.
    const old = this.runtimes.get(own.id);
    const candidate = new Runtime(own, this.environment, inherited, openModule);
    const fault = this.missingDependency(own) ?? candidate.start() ?? this.swapIn(candidate, old);
    if (fault) {
      candidate.stop();
      if (old) {
        if (old.own.source !== own.source) this.lastGood.set(own.source, old.own);
        this.reportReload(fault);
      } else {
        this.stopped.set(own.id, { status: "failed", fault });
        problems.clear((problem) => problem.package === own.id);
        problems.report("load", fault);
      }
      return false;
    }
    old?.stop();
    this.stopped.delete(own.id);
    this.lastGood.delete(own.source);
    const isStillSo = ({ kind }: Problem) =>
      kind === "rules_suspended" ||
      kind === "translation" ||
      kind === "artwork" ||
      (kind === "reload" && this.isHeldBack(own.id));
    problems.clear((problem) => problem.package === own.id && !isStillSo(problem));
    for (const warning of own.warnings) this.environment.log(own.id, warning);
    for (const held of candidate.heldEvents.splice(0)) this.environment.announce(held);
    return true;
  }

  /** A new version takes an old one's place only if the views that are showing run. */
  private swapIn(candidate: Runtime, old: Runtime | undefined): Fault | undefined {
    this.seat(candidate.id, candidate);
    this.showcase.packagesChanged();
    if (!old) return undefined;
    const faults: Fault[] = [];
    candidate.trialFaults = faults;
    this.showcase.rehearse();
    candidate.trialFaults = undefined;
    if (faults.length > 0) this.seat(old.id, old);
    this.showcase.packagesChanged();
    return faults.at(0);
  }

  private missingDependency({ id, manifest }: Package): Fault | undefined {
    const isElsewhere = (dependency: string) => !this.wanted.some((each) => each.id === dependency);
    const missing = Object.keys(manifest.requires).find((dependency) => !this.runtimes.has(dependency));
    if (missing === undefined) return undefined;
    const remedy = isElsewhere(missing)
      ? 'which does not run here. Move it to "optional".'
      : "which is not running. Mend that first.";
    return { package: id, message: `it requires ${missing}, ${remedy}` };
  }

  private reportReload(fault: Fault): void {
    this.environment.problems.clear((problem) => problem.package === fault.package && problem.kind === "reload");
    this.environment.problems.report("reload", fault);
  }

  private seat(id: string, runtime: Runtime | undefined): void {
    if (runtime) this.runtimes.set(id, runtime);
    else this.runtimes.delete(id);
    this.inOrder = undefined;
  }

  private stop(id: string): void {
    const runtime = this.runtimes.get(id);
    this.seat(id, undefined);
    if (runtime) this.kept.collect([runtime]);
    runtime?.stop();
  }
}
