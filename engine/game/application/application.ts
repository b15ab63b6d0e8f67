// The application around a world: starting, saving, loading and leaving it, each by the lifecycle's rules.
import type { Catalog } from "../../catalog/catalog.ts";
import type { Language } from "../../catalog/translation/language.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import type { Translation } from "../../catalog/translation/translation.ts";
import { type EngineKey, engineSays } from "../../core/engine-words.ts";
import { clamp } from "../../core/geometry.ts";
import { LAST_ID } from "../../core/ids.ts";
import { messageOf, Refusal } from "../../core/refusal.ts";
import type { Genesis } from "../../kernel/base/beginnings.ts";
import { resumeCommand } from "../../systems/rules/commands.ts";
import { beginTimeAway } from "../../systems/time-away/commands.ts";
import { isSameButForEdits, translateCatalog } from "../content.ts";
import { Game } from "../game.ts";
import { scenarioMeant } from "../genesis.ts";
import type { Journal } from "../journal.ts";
import { newLineage, randomId } from "../lineage.ts";
import type { AddonData } from "../saved-state.ts";
import { pruneAutosaves, writeAutosave } from "../saves/autosaves.ts";
import { decodeSave } from "../saves/save-file.ts";
import { type Overwrite, SaveList, saveNameFor } from "../saves/save-list.ts";
import { captureGame, captureInPlay, restoreGame, type SavedGame } from "../saves/saved-game.ts";
import type { Storage } from "../saves/storage.ts";
import { type Trail, trailOf, type TrailStart } from "../saves/trail.ts";
import { WhatIf } from "../what-if.ts";
import { Lifecycle } from "./lifecycle.ts";
import { Pace } from "./pace.ts";

/** Whatever shows the world, and must start afresh with it. */
export interface Presenter {
  /** The game that was showing, if any, is gone. The new one may be the same world under other content. */
  present(game: Game | undefined, addonData: AddonData, isSameWorld: boolean): void;
  /** What packages want saved with the world. In haste, one that has run no handler since is taken to be unchanged. */
  addonData(isHasty?: boolean): AddonData;
}

interface Candidate {
  readonly game: Game;
  readonly addonData: AddonData;
  readonly isSameWorld?: boolean;
  readonly whatIf?: WhatIf;
  /** If it has just been made. */
  readonly genesis?: Genesis;
  /** If it is just as some save has it, when that was made. */
  readonly savedAt?: number;
}

/** Enough to tell whether anything has happened since. */
interface Moment {
  readonly game: Game;
  readonly tick: number;
  readonly base: Journal["base"];
  readonly changes: number;
  readonly addonData: AddonData;
  /** Of the listed save that holds it, which may yet be deleted, replaced or pruned. A file from elsewhere has none. */
  readonly savedAt?: number;
}

export class Application {
  readonly lifecycle = new Lifecycle();
  readonly pace = new Pace();
  readonly saves: SaveList;
  whatIf: WhatIf | undefined;
  private active: Game | undefined;
  private lastSaved: Moment | undefined;
  private trailStart: TrailStart | undefined;
  private worldsBegunOrEnded = 0;

  /** `catalog` is what the next world is made with. One that is open keeps its own. */
  constructor(
    public catalog: Catalog,
    readonly storage: Storage,
    private readonly presenter: Presenter,
  ) {
    this.saves = new SaveList(storage);
  }

  get game(): Game | undefined {
    return this.active;
  }

  /** That of the open world, or else of the next. */
  get language(): Language {
    return languageOf(this.active?.world.catalog ?? this.catalog);
  }

  /** One of the engine's own messages, in the player's language. */
  says(key: EngineKey, values = {}): string {
    return engineSays(key, values, this.language.engineWords);
  }

  /** For every world that is open, and for the next. */
  translate(translation: Translation): void {
    const open = [this.active, this.whatIf?.twin].flatMap((game) => game?.world.catalog ?? []);
    for (const catalog of [this.catalog, ...open]) translateCatalog(catalog, translation);
  }

  /** Changes whenever a world begins or ends. Input that bears an older one was meant for a world that has gone. */
  get epoch(): number {
    return this.worldsBegunOrEnded;
  }

  /** A settlement in which nobody is left has nothing to lose, and its autosaves stay those of its living days. */
  get hasUnsavedPlay(): boolean {
    const { active: game, lastSaved: saved } = this;
    if (!game || game.world.people.residentsOf(game.world.settlements.players().id).length === 0) return false;
    if (saved?.game !== game || saved.changes !== game.world.effort.changes) return true;
    if (saved.savedAt !== undefined && !this.saves.has(saved.savedAt)) return true;
    return Object.entries(this.presenter.addonData(true)).some(([id, text]) => text !== saved.addonData[id]);
  }

  /** False of a world that neither a listed save nor a seed leads to, such as a new branch. */
  get hasTrail(): boolean {
    return this.trailStart !== undefined && this.trailStart.base === this.active?.journal.base;
  }

  get trail(): Trail | undefined {
    return this.active && this.trailStart && trailOf(this.active, this.trailStart);
  }

  startWorld(asked: Genesis): void {
    const genesis = { ...asked, scenario: scenarioMeant(this.catalog, asked.scenario) };
    this.enter("a new world", () => ({ game: Game.start(this.catalog, genesis), addonData: {}, genesis }));
  }

  /** As the open world began, on its own land or that of another seed. Where that is not known, in the first scenario. */
  beginAgain(seed?: number): void {
    const { lineage, journal, world } = this.gameToSave();
    const known = lineage.genesis ?? ("genesis" in journal.base ? journal.base.genesis : undefined);
    this.startWorld({ scenario: this.catalog.scenarios.all[0].id, ...known, seed: seed ?? world.seed });
  }

  /** Unsaved play is autosaved first. That prunes nothing, since it might take the very save that is being opened. */
  async loadSave(name: string, dropsMissing = false): Promise<void> {
    const epoch = this.epoch;
    const bytes = await this.storage.readSave(name);
    if (epoch === this.epoch && this.hasUnsavedPlay)
      await this.keep((saved, game) => writeAutosave(this.saves, game, saved));
    await this.loadBytes(bytes, engineSays("save.called", { name }), epoch, dropsMissing);
  }

  async loadBytes(
    bytes: Uint8Array<ArrayBuffer>,
    name: string,
    epoch = this.epoch,
    dropsMissing = false,
  ): Promise<void> {
    const saved = await decodeSave(bytes, name);
    if (epoch !== this.epoch) throw new Refusal(engineSays("save.overtaken", { what: name }));
    this.open(saved, name, Date.now(), dropsMissing);
  }

  /** `now` is in milliseconds since 1970. Unless it is given, no time has passed since the save. */
  open(saved: SavedGame, name: string, now = saved.summary.savedAt, dropsMissing = false): void {
    this.enter(name, () => {
      const game = restoreGame(this.catalog, saved, name, dropsMissing);
      // It is rejected, and nothing passes, where that is not chosen or the clock has been set back.
      const seconds = clamp(Math.floor((now - saved.summary.savedAt) / 1000), 0, LAST_ID);
      game.apply(beginTimeAway, { seconds });
      return { game, addonData: saved.addonData, savedAt: dropsMissing ? undefined : saved.summary.savedAt };
    });
  }

  /** No time away passes in a branch, which is meant to begin just where the save was. */
  async branch(name: string, repeatsOrders: boolean): Promise<void> {
    const [title, epoch] = [engineSays("save.called", { name }), this.epoch];
    const saved = await decodeSave(await this.storage.readSave(name), title);
    if (this.active)
      await this.saveAsNew(
        saveNameFor(this.catalog, this.active.world.settlements.players().name, "save_name.before_what_if"),
      );
    if (epoch !== this.epoch) throw new Refusal(engineSays("save.overtaken", { what: title }));
    this.enter(title, () => {
      const [game, twin] = [saved, structuredClone(saved)].map((copy) => restoreGame(this.catalog, copy, title));
      game.lineage = { ...newLineage(name), genesis: game.lineage.genesis };
      return {
        game,
        addonData: saved.addonData,
        whatIf: new WhatIf(name, game, twin, this.active, repeatsOrders, saved.addonData),
      };
    });
    this.pace.speed = 0;
  }

  dropTwin(): void {
    this.whatIf?.end();
    this.whatIf = undefined;
  }

  capture(): SavedGame {
    return captureGame(this.gameToSave(), this.presenter.addonData());
  }

  /** Whether the content, or which packages have rules, has changed since the open world was made. */
  get isBehindContent(): boolean {
    const open = this.active?.world.catalog;
    return open !== undefined && !isSameButForEdits(open, this.catalog);
  }

  /** Gives the open world the newest version of each package's rules that it runs.  */
  takeEditedRules(): void {
    const running = this.active?.world.catalog.rules ?? [];
    const newest = running.map((old) => this.catalog.rules.find(({ id }) => id === old.id) ?? old);
    if (newest.some((source, position) => source !== running[position])) this.active?.swapRules(newest);
  }

  /** It does nothing unless they are suspended. */
  resumeRules(id: string): void {
    this.active?.apply(resumeCommand, { package: id });
  }

  /** A save and a load in one. That ends a What if, so both of its worlds are saved first, unless it would be refused.
   * So is a world that is about to lose something. */
  async carryOn(dropsMissing = false): Promise<void> {
    const { whatIf, epoch } = this;
    if (whatIf) {
      this.underNewContent(dropsMissing);
      await this.keepBothWorlds(whatIf);
    }
    if (dropsMissing)
      await this.saveAsNew(
        saveNameFor(this.catalog, this.gameToSave().world.settlements.players().name, "save_name.before_new_content"),
      );
    if (epoch !== this.epoch) throw new Refusal(engineSays("save.other_world"));
    this.enter("new content", () => this.underNewContent(dropsMissing));
  }

  /** Keeps a save from elsewhere, under a name that no other has. */
  async importSave(bytes: Uint8Array<ArrayBuffer>, fileName: string): Promise<void> {
    await this.saves.import(bytes, fileName.replace(/\.\w+$/, "").trim() || this.says("save_name.imported"), fileName);
  }

  save(name: string, overwrite: Overwrite = "own"): Promise<void> {
    return this.keep((saved) => this.saves.write(name, saved, overwrite));
  }

  /** Under `wanted`, or that with a number if it is taken. Gives the name. */
  saveAsNew(wanted: string): Promise<string> {
    return this.keep((saved) => this.saves.add(wanted, saved));
  }

  /** Gives its name. */
  autosave(): Promise<string> {
    return this.keep(async (saved, game) => {
      const name = await writeAutosave(this.saves, game, saved);
      await pruneAutosaves(this.saves, game);
      return name;
    });
  }

  /** From start-up, a world or a fault. */
  showFrontEnd(): void {
    if (this.lifecycle.state === "front_end") return;
    if (this.active) this.lifecycle.moveTo("leaving", "returning to the front end");
    this.lifecycle.moveTo("front_end", "no world is open");
    this.swapIn(undefined);
  }

  /** For a world that broke in the middle of a tick. It is dropped unsaved, since its state cannot be trusted. */
  fail(error: unknown): void {
    this.lifecycle.moveTo("leaving", "the world broke");
    this.lifecycle.moveTo("faulted", messageOf(error));
    this.swapIn(undefined);
  }

  /** The player has switched its packs off, so they are asked only about what would be lost. */
  private underNewContent(dropsMissing: boolean): Candidate {
    const saved = { ...this.capture(), packs: [] };
    const game = restoreGame(this.catalog, saved, engineSays("save.this_world"), dropsMissing);
    return { game, addonData: saved.addonData, isSameWorld: true };
  }

  /** The branch comes second, since Continue opens the newest save. */
  private async keepBothWorlds({ name, twin, branch, addonData }: WhatIf): Promise<void> {
    // As a world of its own, it prunes none of the autosaves of the one that it came from.
    twin.lineage = newLineage(name);
    const saved = await captureInPlay(twin, addonData);
    await this.saves.add(saveNameFor(this.catalog, saved.summary.settlement, "save_name.otherwise"), saved);
    if (branch === this.active) await this.autosave();
  }

  private gameToSave(): Game {
    if (!this.active) throw new Refusal(engineSays("save.no_world"));
    return this.active;
  }

  private momentOf(game: Game): Moment {
    const { tick, journal, world } = game;
    return { game, tick, base: journal.base, changes: world.effort.changes, addonData: this.presenter.addonData() };
  }

  private async keep<Result>(write: (saved: SavedGame, game: Game) => Promise<Result>): Promise<Result> {
    const moment = this.momentOf(this.gameToSave());
    const saved = await captureInPlay(moment.game, moment.addonData);
    const result = await write(saved, moment.game);
    if (moment.game === this.active) this.noteSaved(moment, saved.summary.savedAt);
    return result;
  }

  private noteSaved(moment: Moment, savedAt: number): void {
    this.lastSaved = this.saves.has(savedAt) ? { ...moment, savedAt } : moment;
    if (this.saves.has(savedAt)) this.trailStart = { from: { savedAt }, tick: moment.tick, base: moment.base };
  }

  /** The new world is built whole before the old one is touched, so a failure leaves the old one running. */
  private enter(reason: string, build: () => Candidate): void {
    const candidate = build();
    if (this.active) this.lifecycle.moveTo("leaving", `making way for ${reason}`);
    else if (this.lifecycle.state === "faulted") this.lifecycle.moveTo("front_end", "recovering");
    this.lifecycle.moveTo("loading", reason);
    this.lifecycle.moveTo("active", reason);
    this.swapIn(candidate);
  }

  private swapIn(candidate: Candidate | undefined): void {
    this.active = candidate?.game;
    this.whatIf = candidate?.whatIf;
    this.worldsBegunOrEnded++;
    if (!candidate?.isSameWorld) this.pace.speed = 1;
    this.presenter.present(candidate?.game, candidate?.addonData ?? {}, candidate?.isSameWorld ?? false);
    this.lastSaved = this.trailStart = undefined;
    if (!candidate) return;
    const { game, genesis, savedAt } = candidate;
    game.lineage = { ...game.lineage, sitting: randomId(), ...(genesis && { genesis }) };
    if (genesis) this.trailStart = { from: { genesis }, tick: game.tick, base: game.journal.base };
    if (savedAt !== undefined) this.noteSaved(this.momentOf(game), savedAt);
  }
}
