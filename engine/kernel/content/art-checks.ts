// Whatever icon, sprite, pose or sound a definition names must be built in, or defined.
import type { Catalog, Kind } from "../../catalog/catalog.ts";
import type { Checking } from "../../catalog/checking.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import { ICON_NAMES } from "../../core/icons.ts";
import { valueAt } from "../../core/plain.ts";
import { suggestion } from "../../core/refusal.ts";
import { LAYERS } from "./art-schema.ts";
import { HATS, HELD_THINGS, POSES, SEASON_LOOKS, WEATHER_LOOKS } from "./terms.ts";

/** A field, the kind that it names one or a list of, and the names that serve without a definition. */
type Naming = readonly [field: string, kind: Kind, builtIn?: readonly string[]];

/** A definition of any kind may have these. */
const COMMON: readonly Naming[] = [
  ["icon", "icons", ICON_NAMES],
  ["sprite", "sprites"],
  ["pose", "poses", POSES],
  ["sound", "sounds"],
];

const SEASONS: Naming = ["when.seasons", "seasons", SEASON_LOOKS];

const BY_KIND: Partial<Record<Kind, readonly Naming[]>> = {
  buildings: [
    ["look.sprite", "sprites"],
    ["look.sign", "icons", ICON_NAMES],
  ],
  grounds: ["sprite", "tree", "boulder"].map((field): Naming => [`look.${field}`, "sprites"]),
  goods: [["equips.weapon.sprite", "sprites"]],
  professions: [["hat", "sprites", HATS]],
  poses: [["tool", "sprites", HELD_THINGS]],
  outfits: [
    ...LAYERS.map((layer): Naming => [layer, "sprites"]),
    ["when.professions", "professions"],
    ["when.life_stages", "life_stages"],
    SEASONS,
  ],
  music: [SEASONS, ["when.weather", "weather", WEATHER_LOOKS]],
};

export function checkArt(catalog: Catalog, { added, report }: Checking): void {
  function check(definition: object, [field, kind, builtIn = []]: Naming, within: JsonPath = []): void {
    const path = [...within, ...field.split(".")];
    const value = valueAt(definition, path);
    const names: unknown[] = Array.isArray(value) ? value : [value];
    names.forEach((name, position) => {
      if (typeof name !== "string" || builtIn.includes(name) || catalog[kind].find(name)) return;
      const remedy = suggestion(name, [...new Set([...builtIn, ...catalog[kind].ids])]);
      report(
        definition,
        Array.isArray(value) ? [...path, position] : path,
        `names "${name}", which is not among the ${kind}.${remedy || " Define it, or name another."}`,
      );
    });
  }

  for (const kind of catalog.kinds.filter((each) => each !== "texts")) {
    const namings = [...COMMON, ...(BY_KIND[kind] ?? [])];
    for (const definition of added[kind].all) for (const naming of namings) check(definition, naming);
  }
  for (const sprite of added.sprites.all) {
    for (const position of sprite.variants.keys()) {
      check(sprite, SEASONS, ["variants", position]);
      check(sprite, ["when.pose", "poses", POSES], ["variants", position]);
    }
  }
}
