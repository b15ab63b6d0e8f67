// The looks of a world's kinds of ground, as the shaders read them. A new season's colours come in over a moment.
import { UniformGroup } from "pixi.js";
import { mapValues } from "../../core/plain.ts";
import type { Scene, SeenGround } from "../../scene/shapes.ts";
import { channelsOf } from "../art/brush.ts";
import { dataTexture } from "../art/ground-textures.ts";

type Season = Scene["season"];

const SEASONS = {
  spring: { canopy: "#3f7c3c", flowers: 1 },
  summer: { canopy: "#336c36", flowers: 0.8 },
  autumn: { canopy: "#8c6c2c", flowers: 0.15 },
  winter: { canopy: "#5c7c74", flowers: 0 },
};
/** The side of the texture, which has a row for each ground that a map may have. */
const LOOKS_SIZE = 64;
const SNOW = ["#d2dee6", "#eef2f4"];
const SECONDS_TO_TURN = 1.2;
/** By then the colours are within a 255th of the season's. */
const SECONDS_TO_SETTLE = 6 * SECONDS_TO_TURN;

/** The river country's colours: the number of the ground that gives each, and which of its shades. */
const RIVER_SHADES = {
  uGrass: [0, 0],
  uDryGrass: [0, 1],
  uWoodland: [1, 0],
  uShallow: [2, 0],
  uDeep: [2, 1],
  uMire: [4, 0],
  uTussock: [4, 1],
  uRock: [5, 0],
};
const RIVER_WATER = 2;

function shadeOf({ look }: SeenGround, season: Season, which: number): string {
  const shades = look.seasons[season] ?? look.colors;
  return shades.at(which) ?? shades[0];
}

/** Four texels, as `Look` in ground-mapped.frag has them. */
function texelsOf(ground: SeenGround, season: Season): number[] {
  const { look, isWater } = ground;
  const snow = season === "winter" && !isWater && !look.seasons.winter ? look.snow : 0;
  const [first, second] = SNOW.map((white, which) =>
    channelsOf(shadeOf(ground, season, which)).map((own, channel) => own + (channelsOf(white)[channel] - own) * snow),
  );
  const marks = [look.pebbles, look.ripples, look.cracks].map((share) => share * (1 - snow));
  const bank = look.bank === undefined ? [0, 0, 0, 0] : [...channelsOf(look.bank), 255];
  return [
    ...[...first, 255 * look.tufts, ...second, 255 * look.flowers],
    ...[...marks, look.wear].map((share) => 255 * share),
    ...(isWater ? bank : [(255 * look.slabs) / 4, 0, 0, 0]),
  ];
}

function approach(values: Float32Array, start: number, wanted: readonly number[], share: number): void {
  wanted.forEach((value, position) => (values[start + position] += (value - values[start + position]) * share));
}

const color = () => ({ value: new Float32Array(3), type: "vec3<f32>" as const });

export class GroundLooks {
  private readonly riverShades = mapValues(RIVER_SHADES, color);
  readonly uniforms = new UniformGroup({
    ...this.riverShades,
    uBank: color(),
    uCanopy: color(),
    uFlowers: { value: 0, type: "f32" },
    uSeconds: { value: 0, type: "f32" },
    uFar: { value: 0, type: "f32" },
  });
  private readonly levels = new Float32Array(LOOKS_SIZE * LOOKS_SIZE * 4);
  private readonly texels = new Uint8Array(this.levels.length);
  readonly texture = dataTexture(this.texels, LOOKS_SIZE, "clamp-to-edge");
  private grounds: readonly SeenGround[] = [];
  private isMapped = false;
  private written = "";
  /** Undefined until the present grounds have been shown in one. */
  private season: Season | undefined;
  private turnedFor = 0;

  show(grounds: readonly SeenGround[], isMapped: boolean): void {
    const written = JSON.stringify([grounds, isMapped]);
    if (written === this.written) return;
    [this.grounds, this.isMapped, this.written, this.season] = [grounds, isMapped, written, undefined];
  }

  /** `far` runs from 0 to 1. */
  animate(season: Season, seconds: number, elapsed: number, far: number): void {
    this.turnedFor = season === this.season ? this.turnedFor + elapsed : 0;
    if (this.turnedFor - elapsed < SECONDS_TO_SETTLE)
      this.turnTo(season, this.season ? Math.min(1, elapsed / SECONDS_TO_TURN) : 1);
    this.season = season;
    Object.assign(this.uniforms.uniforms, { uSeconds: seconds, uFar: far });
    this.uniforms.update();
  }

  private turnTo(season: Season, share: number): void {
    const { uniforms } = this.uniforms;
    const tint = (values: Float32Array, shade: string) => {
      const channels = channelsOf(shade).map((channel) => channel / 255);
      approach(values, 0, channels, share);
    };
    tint(uniforms.uCanopy, SEASONS[season].canopy);
    uniforms.uFlowers += (SEASONS[season].flowers - uniforms.uFlowers) * share;
    if (this.isMapped) {
      this.grounds.forEach((ground, row) =>
        approach(this.levels, row * LOOKS_SIZE * 4, texelsOf(ground, season), share),
      );
      this.texels.set(this.levels.map(Math.round));
      this.texture.update();
    } else if (this.grounds.length > 0) {
      for (const [name, [number, which]] of Object.entries(RIVER_SHADES))
        tint(this.riverShades[name].value, shadeOf(this.grounds[number], season, which));
      tint(uniforms.uBank, this.grounds[RIVER_WATER].look.bank ?? shadeOf(this.grounds[0], season, 0));
    }
  }
}
