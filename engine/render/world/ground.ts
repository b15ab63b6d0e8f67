// The ground: one mesh a chunk, shaded from its fields, with the bridges that lie on it.
import { Container, GlProgram, Mesh, MeshGeometry, Shader, Sprite, UniformGroup, type TextureSource } from "pixi.js";
import fragment from "./ground.frag?raw";
import vertex from "./ground.vert?raw";
import { CHUNK_SIZE } from "../../core/chunk-layer.ts";
import type { Box } from "../../core/geometry.ts";
import { FIELD_SIZE, type GroundChunk, type Scene } from "../../scene/shapes.ts";
import { bake, Gallery } from "../art/bake.ts";
import { channelsOf, TILE } from "../art/brush.ts";
import { dataTexture, detailTexture, noiseTexture } from "../art/ground-textures.ts";
import { paintBridge } from "../art/structures.ts";

const PALETTES = {
  spring: { uGrass: "#669e44", uDryGrass: "#8fb652", uWoodland: "#467838", uCanopy: "#3f7c3c", flowers: 1 },
  summer: { uGrass: "#5c963c", uDryGrass: "#9cb04c", uWoodland: "#3e6e32", uCanopy: "#336c36", flowers: 0.8 },
  autumn: { uGrass: "#869444", uDryGrass: "#b8a654", uWoodland: "#74682f", uCanopy: "#8c6c2c", flowers: 0.15 },
  winter: { uGrass: "#d2dee6", uDryGrass: "#eef2f4", uWoodland: "#b4c4cc", uCanopy: "#5c7c74", flowers: 0 },
};
const COLORS = ["uGrass", "uDryGrass", "uWoodland", "uCanopy"] as const;
const SECONDS_TO_TURN = 1.2;
const CHUNK_SPAN = CHUNK_SIZE * TILE;

interface Laid {
  readonly mesh: Mesh<MeshGeometry, Shader>;
  readonly fields: TextureSource;
  readonly country: TextureSource;
  readonly texels: Uint8Array;
  bridges: Sprite[];
}

export class Ground {
  readonly view = new Container({ eventMode: "none" });
  private readonly bridges = new Container({ zIndex: 1 });
  private readonly chunks = new Map<string, Laid>();
  private readonly gallery = new Gallery();
  private readonly program = GlProgram.from({ vertex, fragment, preferredFragmentPrecision: "highp" });
  private readonly textures = { uNoise: noiseTexture(), uDetail: detailTexture() };
  private readonly geometry = new MeshGeometry({
    positions: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1].map((corner) => corner * CHUNK_SPAN)),
    uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
  });
  private readonly shared = new UniformGroup({
    uGrass: { value: new Float32Array(3), type: "vec3<f32>" },
    uDryGrass: { value: new Float32Array(3), type: "vec3<f32>" },
    uWoodland: { value: new Float32Array(3), type: "vec3<f32>" },
    uCanopy: { value: new Float32Array(3), type: "vec3<f32>" },
    uFlowers: { value: 0, type: "f32" },
    uSeconds: { value: 0, type: "f32" },
    uFar: { value: 0, type: "f32" },
  });
  private hasColors = false;

  constructor() {
    this.view.addChild(this.bridges);
  }

  lay(key: string, chunk: GroundChunk): void {
    const laid = this.chunks.get(key) ?? this.createChunk(chunk);
    this.chunks.set(key, laid);
    laid.texels.set(chunk.fields);
    laid.fields.update();
    for (const bridge of laid.bridges) bridge.destroy();
    laid.bridges = chunk.bridges.map((box) => this.bridges.addChild(this.bridgeOver(box)));
  }

  lift(key: string): void {
    const laid = this.chunks.get(key);
    if (!laid) return;
    this.chunks.delete(key);
    const { shader } = laid.mesh;
    for (const shown of [laid.mesh, ...laid.bridges]) shown.destroy();
    shader?.destroy();
    laid.fields.destroy();
    laid.country.destroy();
  }

  /** `far` runs from 0 to 1. A new season's colours come in over a moment. */
  animate(season: Scene["season"], seconds: number, elapsed: number, far: number): void {
    const { uniforms } = this.shared;
    const share = this.hasColors ? Math.min(1, elapsed / SECONDS_TO_TURN) : 1;
    this.hasColors = true;
    for (const name of COLORS) {
      channelsOf(PALETTES[season][name]).forEach(
        (channel, index) => (uniforms[name][index] += (channel / 255 - uniforms[name][index]) * share),
      );
    }
    uniforms.uFlowers += (PALETTES[season].flowers - uniforms.uFlowers) * share;
    uniforms.uSeconds = seconds;
    uniforms.uFar = far;
    this.shared.update();
  }

  private createChunk({ x, y, country: blends }: GroundChunk): Laid {
    const country = dataTexture(blends, FIELD_SIZE, "clamp-to-edge");
    const texels = new Uint8Array(FIELD_SIZE * FIELD_SIZE * 4);
    const fields = dataTexture(texels, FIELD_SIZE, "clamp-to-edge");
    const own = { uCorner: { value: new Float32Array([x, y]), type: "vec2<f32>" } };
    const shader = new Shader({
      glProgram: this.program,
      resources: { ...this.textures, uFields: fields, uCountry: country, shared: this.shared, own },
    });
    const mesh = new Mesh({
      geometry: this.geometry,
      shader,
      x: (x - 0.5) * TILE,
      y: (y - 0.5) * TILE,
      blendMode: "none",
    });
    this.view.addChildAt(mesh, 0);
    return { mesh, fields, country, texels, bridges: [] };
  }

  private bridgeOver({ left, top, right, bottom }: Box): Sprite {
    const [length, width] = [(right - left + 1) * TILE, (bottom - top + 1) * TILE];
    const frame = { left: -4, top: -20, width: length + 8, height: width + 36 };
    const texture = this.gallery.get(`${length} ${width}`, () =>
      bake(frame, (brush) => paintBridge(brush, length, width)),
    );
    return new Sprite({ texture, x: (left - 0.5) * TILE, y: (top - 0.5) * TILE });
  }
}
