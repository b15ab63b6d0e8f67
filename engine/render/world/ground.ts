// The ground: one mesh a chunk, shaded from its fields, with the bridges that lie on it.
import { Container, GlProgram, Mesh, MeshGeometry, Shader, Sprite, type TextureSource } from "pixi.js";
import { CHUNK_SIZE } from "../../core/chunk-layer.ts";
import type { Box } from "../../core/geometry.ts";
import { FIELD_SIZE, type GroundChunk, KINDS_SIZE, type Scene } from "../../scene/shapes.ts";
import { bake, Gallery } from "../art/bake.ts";
import { TILE } from "../art/brush.ts";
import { choose, unitsOf } from "../art/cells.ts";
import { dataTexture, detailTexture, noiseTexture } from "../art/ground-textures.ts";
import { textureOfCell } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import { paintBridge } from "../art/structures.ts";
import { ANY_DAY } from "../art/variants.ts";
import common from "./ground-common.frag?raw";
import { GroundLooks } from "./ground-looks.ts";
import mapped from "./ground-mapped.frag?raw";
import { Tiling } from "./ground-tiling.ts";
import rivers from "./ground.frag?raw";
import vertex from "./ground.vert?raw";
import type { Moment } from "./moment.ts";

const FRAGMENTS = { rivers: common + rivers, mapped: common + mapped };
const CHUNK_SPAN = CHUNK_SIZE * TILE;

interface Laid {
  readonly mesh: Mesh<MeshGeometry, Shader>;
  readonly fields: TextureSource;
  readonly texels: Uint8Array;
  /** Of the chunk's `country`, or on a map its `kinds`. */
  readonly sorts: TextureSource;
  readonly sortTexels: Uint8Array;
  chunk: GroundChunk;
  tiling?: Tiling;
  bridges: Sprite[];
}

export class Ground {
  readonly view = new Container({ eventMode: "none" });
  private readonly tilings = new Container();
  private readonly bridges = new Container({ zIndex: 1 });
  private readonly chunks = new Map<string, Laid>();
  private readonly gallery = new Gallery();
  private readonly looks = new GroundLooks();
  private readonly textures = { uNoise: noiseTexture(), uDetail: detailTexture() };
  private readonly geometry = new MeshGeometry({
    positions: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1].map((corner) => corner * CHUNK_SPAN)),
    uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
  });

  constructor() {
    this.view.addChild(this.tilings, this.bridges);
  }

  lay(key: string, chunk: GroundChunk): void {
    const laid = this.chunks.get(key) ?? this.createChunk(chunk);
    this.chunks.set(key, laid);
    laid.texels.set(chunk.fields);
    laid.fields.update();
    laid.sortTexels.set(chunk.kinds ?? chunk.country ?? []);
    laid.sorts.update();
    this.looks.show(chunk.grounds, chunk.kinds !== undefined);
    laid.chunk = chunk;
    laid.tiling?.destroy();
    const resources = { ...this.textures, uFields: laid.fields, shared: this.looks.uniforms };
    laid.tiling = new Tiling(chunk, this.tilings, this.geometry, resources);
    for (const bridge of laid.bridges) bridge.destroy();
    laid.bridges = chunk.bridges.map((box) => this.bridges.addChild(this.bridgeOver(box)));
  }

  /** For when packs' art has changed. */
  repaint(): void {
    for (const [key, { chunk }] of this.chunks) this.lay(key, chunk);
  }

  lift(key: string): void {
    const laid = this.chunks.get(key);
    if (!laid) return;
    this.chunks.delete(key);
    laid.tiling?.destroy();
    const { shader } = laid.mesh;
    for (const shown of [laid.mesh, ...laid.bridges]) shown.destroy();
    shader?.destroy();
    laid.fields.destroy();
    laid.sorts.destroy();
  }

  /** `far` runs from 0 to 1. */
  animate(season: Scene["season"], moment: Moment, far: number): void {
    this.looks.animate(season, moment.seconds, moment.elapsed, far);
    for (const { tiling } of this.chunks.values()) tiling?.animate(moment);
  }

  private createChunk(chunk: GroundChunk): Laid {
    const { x, y, kinds, road = -1 } = chunk;
    const size = kinds ? KINDS_SIZE : FIELD_SIZE;
    const sortTexels = new Uint8Array(size * size * 4);
    const sorts = dataTexture(sortTexels, size, "clamp-to-edge");
    const texels = new Uint8Array(FIELD_SIZE * FIELD_SIZE * 4);
    const fields = dataTexture(texels, FIELD_SIZE, "clamp-to-edge");
    const own = {
      uCorner: { value: new Float32Array([x, y]), type: "vec2<f32>" },
      uRoad: { value: road, type: "f32" },
    };
    const shader = new Shader({
      glProgram: GlProgram.from({
        vertex,
        fragment: kinds ? FRAGMENTS.mapped : FRAGMENTS.rivers,
        preferredFragmentPrecision: "highp",
      }),
      resources: {
        ...this.textures,
        uFields: fields,
        ...(kinds ? { uKinds: sorts, uLooks: this.looks.texture } : { uCountry: sorts }),
        shared: this.looks.uniforms,
        own,
      },
    });
    const mesh = new Mesh({
      geometry: this.geometry,
      shader,
      x: (x - 0.5) * TILE,
      y: (y - 0.5) * TILE,
      blendMode: "none",
    });
    this.view.addChildAt(mesh, 0);
    return { mesh, fields, texels, sorts, sortTexels, chunk, bridges: [] };
  }

  private bridgeOver({ left, top, right, bottom }: Box): Sprite {
    const [length, width] = [(right - left + 1) * TILE, (bottom - top + 1) * TILE];
    const sprite = packArt.fixture("bridge");
    if (sprite) {
      // It is stretched from bank to bank, and its deck lies along its middle.
      const texture = textureOfCell(choose(sprite, { footing: "loose" }, {}, ANY_DAY));
      const scale = { x: length / (sprite.strips[0].width * unitsOf(sprite)), y: 1 };
      return new Sprite({ texture, scale, x: (left - 0.5) * TILE + length / 2, y: (top - 0.5) * TILE + width / 2 });
    }
    const frame = { left: -4, top: -20, width: length + 8, height: width + 36 };
    const texture = this.gallery.get(`${length} ${width}`, () =>
      bake(frame, (brush) => paintBridge(brush, length, width)),
    );
    return new Sprite({ texture, x: (left - 0.5) * TILE, y: (top - 0.5) * TILE });
  }
}
