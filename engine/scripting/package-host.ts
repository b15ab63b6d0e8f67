// The running packages: starting them in order, reloading one without losing the old, and suspending one that runs amok.
import { Refusal } from "../core/refusal.ts";
import { describeFault, type Fault } from "../interface/provider.ts";
import { openModule } from "./modules/modules.ts";
import { loadOrder, type LoadOrder } from "./packages/load-order.ts";
import { dependenciesOf, mainFileOf, type Package, type PackageSource } from "./packages/package.ts";
import type { Environment, PackageReport } from "./runtime/environment.ts";
import type { KeptData } from "./runtime/kept-data.ts";
import { Runtime } from "./runtime/runtime.ts";

interface Stopped {
  readonly status: "failed" | "suspended";
  readonly fault: Fault;
}

/** What the host needs of whoever shows its packages. */
export interface Stage {
  /** The running packages have changed. */
  packagesChanged(): void;
  /** Runs the views that are showing. */
  rehearse(): void;
}

export class PackageHost {
  private order: LoadOrder = { accepted: [], refused: [] };
  private readonly runtimes = new Map<string, Runtime>();
  private readonly stopped = new Map<string, Stopped>();

  constructor(
    private sources: readonly PackageSource[],
    private readonly environment: Environment,
    private readonly kept: KeptData,
    private readonly stage: Stage,
  ) {}

  /** In load order. */
  get running(): Runtime[] {
    return this.order.accepted.flatMap(({ id }) => this.runtimes.get(id) ?? []);
  }

  /** A package's files as its running version has them. */
  find(id: string): Package | undefined {
    return this.runtimes.get(id)?.own;
  }

  /** What keeps parts of the standard interface from running. */
  get standardFaults(): Fault[] {
    const refused = this.order.refused.filter(({ source }) => source.isStandard);
    const stopped = this.order.accepted.flatMap(
      ({ id, source }) => (source.isStandard && this.stopped.get(id)?.fault) || [],
    );
    return [...refused.map(({ id, problem }) => ({ package: id, message: problem })), ...stopped];
  }

  reports(): PackageReport[] {
    const accepted = this.wanted.map(({ id, manifest: { name, version } }): PackageReport => {
      const stopped = this.stopped.get(id);
      const latest = this.environment.problems.all.findLast((problem) => problem.package === id)?.text;
      return {
        id,
        name,
        version,
        status: stopped?.status ?? "running",
        error: stopped ? describeFault(stopped.fault) : latest,
      };
    });
    const refused = this.order.refused.map(({ id, problem }): PackageReport => ({
      id,
      name: id,
      status: "refused",
      error: `${id}: ${problem}`,
    }));
    return [...accepted, ...refused];
  }

  stopAll(): void {
    for (const id of [...this.runtimes.keys()]) this.stop(id);
    this.stopped.clear();
    this.environment.problems.clear(() => true);
  }

  /** `keep` chooses among the sources, for good. */
  startAll(keep: (source: PackageSource) => boolean = () => true): void {
    this.sources = this.sources.filter(keep);
    this.adopt(loadOrder(this.sources, this.environment.expose !== undefined));
    for (const each of this.wanted) this.load(each);
    this.stage.packagesChanged();
  }

  /** Takes a package's new files. If anything about them fails, its old version keeps running. */
  update(source: PackageSource): void {
    const isHere = (each: { source: PackageSource }) => each.source.location === source.location;
    const sources = this.sources.map((each) => (each.location === source.location ? source : each));
    const order = loadOrder(sources, this.environment.expose !== undefined);
    const before = this.order.accepted.find(isHere);
    const refusal = order.refused.find(isHere);
    if (before && refusal && this.runtimes.has(before.id))
      return this.reportReload({ package: before.id, message: refusal.problem });

    this.sources = sources;
    this.adopt(order);
    for (const id of [...this.runtimes.keys()]) {
      if (!this.wanted.some((each) => each.id === id)) this.stop(id);
    }
    this.reload(order.accepted.find(isHere)?.id);
  }

  /** Its dependents follow, since they hold copies of its library files. So does whatever has never started. */
  reload(id: string | undefined): void {
    const reloaded = new Set<string>();
    for (const each of this.wanted) {
      const isNew = !this.runtimes.has(each.id) && !this.stopped.has(each.id);
      const isDue = each.id === id || isNew || dependenciesOf(each).some((dependency) => reloaded.has(dependency));
      if (isDue && this.load(each)) reloaded.add(each.id);
    }
    this.stage.packagesChanged();
    if (id !== undefined && reloaded.has(id))
      this.environment.announce({ kind: "app.reloaded", record: { package: id } });
  }

  suspend(fault: Fault): void {
    this.stop(fault.package);
    this.stopped.set(fault.package, { status: "suspended", fault });
    this.environment.problems.report("suspended", fault);
    this.stage.packagesChanged();
  }

  /** A library runs wherever it is needed. */
  private get wanted(): Package[] {
    const here = this.environment.application.game ? "world" : "front_end";
    return this.order.accepted.filter((each) => !mainFileOf(each) || [here, "both"].includes(each.manifest.runs_in));
  }

  private adopt(order: LoadOrder): void {
    const { problems } = this.environment;
    this.order = order;
    problems.clear(({ kind }) => kind === "refused");
    for (const { id, problem } of order.refused) problems.report("refused", { package: id, message: problem });
  }

  /** Returns whether the new version is now running. */
  private load(own: Package): boolean {
    const { problems } = this.environment;
    const old = this.runtimes.get(own.id);
    let fault = this.missingDependency(own);
    let candidate: Runtime | undefined;
    try {
      candidate = new Runtime(own, this.environment, this.kept.handOver(own.id, old), openModule);
      fault ??= candidate.start() ?? this.swapIn(candidate, old);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fault = { package: own.id, message: error.message };
    }

    if (fault) {
      candidate?.stop();
      if (old) this.reportReload(fault);
      else {
        this.stopped.set(own.id, { status: "failed", fault });
        problems.clear((problem) => problem.package === own.id);
        problems.report("load", fault);
      }
      return false;
    }
    old?.stop();
    this.stopped.delete(own.id);
    problems.clear((problem) => problem.package === own.id);
    for (const warning of own.warnings) this.environment.log(own.id, warning);
    for (const held of candidate?.heldEvents.splice(0) ?? []) this.environment.announce(held);
    return true;
  }

  /** A new version takes an old one's place only if the views that are showing run. */
  private swapIn(candidate: Runtime, old: Runtime | undefined): Fault | undefined {
    this.runtimes.set(candidate.id, candidate);
    this.stage.packagesChanged();
    if (!old) return undefined;
    const faults = (candidate.trialFaults = []);
    this.stage.rehearse();
    candidate.trialFaults = undefined;
    if (faults.length > 0) this.runtimes.set(old.id, old);
    this.stage.packagesChanged();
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

  private stop(id: string): void {
    const runtime = this.runtimes.get(id);
    if (runtime) this.kept.collect([runtime]);
    runtime?.stop();
    this.runtimes.delete(id);
  }
}
