// The regions as nature made them: a pure function of the seed and the land. Asking takes no id and no roll of the world's.
import { bestBy } from "../../core/extremes.ts";
import { clamp, contains, distance, type Point, widened } from "../../core/geometry.ts";
import { purpose, streamFor } from "../../core/random.ts";
import { isClear } from "../../kernel/land/grounds.ts";
import { MappedLandscape } from "../../kernel/land/mapped-landscape.ts";
import type { World as Below } from "../../kernel/land/world.ts";
import type { SiteKind } from "./kinds.ts";

/** Each region lies around one point, and those are scattered on a grid this wide. */
export const REGION_SPACING = 150;
const SCATTER = 38;
const LANDFALL = { tries: 40, reach: 70 };
const COLUMNS = 0x1000;
/** From a region's middle, or from the site that it lies beside. */
const SITE_REACH = { middle: 62, beside: 16 };
const SITES_APART = 12;
const SPOTS_TRIED = 8;

const SCATTERING = purpose("regions");
const SITING = purpose("sites");

export interface Country extends Point {
  readonly key: number;
  /** The id of its land. */
  readonly biome: string;
}

export interface NaturalSite extends Point {
  readonly kind: SiteKind;
}

export class Atlas {
  private readonly countries = new Map<number, Country>();
  private readonly sites = new Map<number, NaturalSite[]>();

  constructor(private readonly world: Pick<Below, "seed" | "catalog" | "terrain" | "settlements">) {}

  at(point: Point): Country {
    return bestBy(this.around(point, REGION_SPACING), (country) => -distance(country, point));
  }

  /** Those whose squares of the grid come within `reach` of a point, along each axis. */
  around({ x, y }: Point, reach: number): Country[] {
    const last = Math.ceil(this.world.settlements.worldSize / REGION_SPACING) - 1;
    const squareOf = (along: number) => clamp(Math.floor(along / REGION_SPACING), 0, last);
    const found: Country[] = [];
    for (let row = squareOf(y - reach); row <= squareOf(y + reach); row++) {
      for (let column = squareOf(x - reach); column <= squareOf(x + reach); column++)
        found.push(this.withKey(1 + row * COLUMNS + column));
    }
    return found;
  }

  withKey(key: number): Country {
    let country = this.countries.get(key);
    if (!country) {
      const luck = streamFor(this.world.seed, SCATTERING, key);
      const { landscape } = this.world.terrain;
      const scattered = (reach: number) => {
        const [x, y] = [(key - 1) % COLUMNS, Math.floor((key - 1) / COLUMNS)].map(
          (square) => (square + 0.5) * REGION_SPACING + luck.between(-reach, reach),
        );
        return { x, y };
      };
      const usual = scattered(SCATTER);
      // On a map, a square that is mostly sea is known by whatever land it has.
      const others = Array.from({ length: landscape instanceof MappedLandscape ? LANDFALL.tries : 0 }, () =>
        scattered(LANDFALL.reach),
      );
      const { x, y } = [usual, ...others].find((spot) => isClear(landscape.sample(spot.x, spot.y))) ?? usual;
      this.countries.set(key, (country = { key, x, y, biome: landscape.biome(x, y) }));
    }
    return country;
  }

  /** None lies on a settlement's land, or past the edge of the world. */
  sitesOf(country: Country): NaturalSite[] {
    const { settlements } = this.world;
    let sites = this.sites.get(country.key);
    if (!sites) this.sites.set(country.key, (sites = this.scatterSites(country)));
    const lands = settlements.all().map(({ id }) => widened(settlements.bounds(id), SITES_APART));
    return sites.filter(
      ({ x, y }) =>
        Math.min(x, y) > SITES_APART &&
        Math.max(x, y) < settlements.worldSize - SITES_APART &&
        !lands.some((land) => contains(land, x, y)),
    );
  }

  private scatterSites(country: Country): NaturalSite[] {
    const { seed, catalog, terrain } = this.world;
    const sites: NaturalSite[] = [];
    const isOpen = (x: number, y: number) => isClear(terrain.landscape.ground(x, y));
    for (const kind of catalog.sites.all) {
      const luck = streamFor(seed, SITING, country.key, purpose(kind.id));
      const anchor = kind.beside === undefined ? country : sites.find((site) => site.kind.id === kind.beside);
      if (!anchor || !luck.chance(kind.found_in[country.biome] ?? 0)) continue;
      for (let tries = 0; tries < SPOTS_TRIED; tries++) {
        const offset = luck.offset(anchor === country ? luck.between(0, SITE_REACH.middle) : SITE_REACH.beside);
        const at = { x: anchor.x + offset.x, y: anchor.y + offset.y };
        const hasRoom = sites.every((other) => distance(other, at) >= SITES_APART) && this.at(at) === country;
        if (!hasRoom || !isOpen(at.x, at.y) || !isOpen(at.x, at.y + 1) || terrain.landscape.depth(at.x, at.y) > -3)
          continue;
        sites.push({ kind, ...at });
        break;
      }
    }
    return sites;
  }
}
