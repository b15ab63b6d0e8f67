// The pictures and sound of the packages that are switched on, kept in step with their files.
import type { Catalog } from "../../catalog/catalog.ts";
import { ICON_NAMES } from "../../core/icons.ts";
import { valueAt } from "../../core/plain.ts";
import { Refusal } from "../../core/refusal.ts";
import { remedyAmong } from "../../core/value-words.ts";
import { type ArtworkUpdate, NO_ARTWORK } from "../../scene/art-shapes.ts";
import type { Package } from "../packages/package.ts";
import { LoadedArtwork } from "../shelf/artwork.ts";
import type { Problems } from "./problems.ts";

export class RunningArtwork {
  private loaded: LoadedArtwork | undefined;
  private sent: { loaded?: LoadedArtwork; text: string; keys: readonly string[] } = {
    text: JSON.stringify(NO_ARTWORK),
    keys: [],
  };
  /** Every one that any content has named since the game began, for a world may outlast the pack that it came from. */
  private readonly iconNames = new Set(ICON_NAMES);

  constructor(private readonly problems: Problems) {}

  take(catalog: Catalog, packages: readonly Package[]): void {
    const before = this.loaded?.faults.map(({ message }) => message) ?? [];
    const { faults } = (this.loaded = new LoadedArtwork(catalog, packages));
    for (const id of catalog.icons.ids) this.iconNames.add(id);
    this.problems.clear(({ kind, message }) => kind === "artwork" && !faults.some((each) => each.message === message));
    for (const fault of faults) if (!before.includes(fault.message)) this.problems.report("artwork", fault);
  }

  /** What the page has yet to be told. */
  takeUpdate(): ArtworkUpdate | undefined {
    const { loaded, sent } = this;
    if (!loaded || loaded === sent.loaded) return undefined;
    const { artwork } = loaded;
    const [text, keys] = [JSON.stringify(artwork), [...loaded.files.keys()]];
    this.sent = { loaded, text, keys };
    if (text === sent.text) return undefined;
    return { artwork, keys, files: [...loaded.files.values()].filter(({ key }) => !sent.keys.includes(key)) };
  }

  /** For a file that passed the checks here, and that the browser could not decode after all. */
  reportDamaged(key: string): void {
    const fault = this.loaded?.noteDamaged(key);
    if (fault) this.problems.report("artwork", fault);
  }

  /** `open` is the content of the open world, whose save may name icons of a pack that has gone. */
  checkIcon(prop: string, name: unknown, open: Catalog | undefined): void {
    if (typeof name !== "string" || this.iconNames.has(name)) return;
    if (open?.kinds.some((kind) => open[kind].former.some((each) => valueAt(each, ["icon"]) === name))) return;
    throw new Refusal(`"${prop}" cannot be ${JSON.stringify(name)}.${remedyAmong(name, [...this.iconNames])}`);
  }
}
