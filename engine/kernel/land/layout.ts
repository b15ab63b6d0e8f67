// A scenario's map as a world keeps it, so that its land stays the same whatever becomes of the content.
import type { Catalog } from "../../catalog/catalog.ts";
import type { MapDefinition } from "../content/land-schema.ts";
import { groundsOf } from "../content/maps.ts";
import type { Painting } from "../content/painted-map.ts";
import type { Nature } from "./grounds.ts";

/** `ground` is the number of one. */
export interface Filling {
  readonly ground?: number;
  readonly land?: string;
}

export interface Area extends Filling {
  /** `layer` is a position in the layout's layers. */
  readonly where: readonly { readonly layer: number; readonly above?: number; readonly below?: number }[];
}

export type Layer = MapDefinition["layers"][string] & { readonly name: string };

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly tilesPerPixel: number;
  readonly roughness: number;
  readonly repeats: boolean;
  readonly palette: readonly Filling[];
}

export interface Layout extends Required<Filling> {
  readonly grounds: readonly Nature[];
  readonly layers: readonly Layer[];
  readonly areas: readonly Area[];
  readonly picture?: Picture;
  /** The number of the ground that roads are drawn as. */
  readonly road?: number;
}

export function layoutOf(catalog: Catalog, map: MapDefinition, painting: Painting | undefined): Layout {
  const ids = groundsOf(catalog, map);
  const numberOf = (id: string | undefined) => (id === undefined ? undefined : ids.indexOf(id));
  const fillingOf = ({ ground, land }: MapDefinition["palette"][string]) => ({ ground: numberOf(ground), land });
  const names = Object.keys(map.layers);
  return {
    grounds: ids.map((id) => {
      const { is_water, is_passable, trees, clears_to = id } = catalog.grounds.get(id);
      return { id, isWater: is_water, isPassable: is_passable, trees, clearsTo: ids.indexOf(clears_to) };
    }),
    layers: names.map((name) => ({ name, ...map.layers[name] })),
    areas: map.areas.map((area) => ({
      ...fillingOf(area),
      where: Object.entries(area.where).map(([name, thresholds]) => ({ layer: names.indexOf(name), ...thresholds })),
    })),
    picture: painting && {
      width: painting.width,
      height: painting.height,
      tilesPerPixel: map.tiles_per_pixel,
      roughness: map.roughness,
      repeats: map.repeats,
      palette: Object.values(map.palette).map(fillingOf),
    },
    ground: ids.indexOf(map.ground),
    land: map.land,
    road: numberOf(map.road),
  };
}
