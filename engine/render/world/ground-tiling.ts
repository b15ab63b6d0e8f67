// Packs' sprites on the ground: for each chunk, one more mesh for each kind in it that has a sprite, and for its roads.
import { type Container, GlProgram, Mesh, type MeshGeometry, Shader, type TextureSource, UniformGroup } from "pixi.js";
import type { SpriteArt } from "../../scene/art-shapes.ts";
import { type GroundChunk, KINDS_SIZE } from "../../scene/shapes.ts";
import { TILE } from "../art/brush.ts";
import { choose } from "../art/cells.ts";
import { dataTexture } from "../art/ground-textures.ts";
import { repeatingTexture } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import common from "./ground-common.frag?raw";
import tiled from "./ground-tiled.frag?raw";
import vertex from "./ground.vert?raw";
import type { Moment } from "./moment.ts";

const ROADS = -1;
/** How much of a sprite the deepest snow hides. The ground beneath has turned white. */
const HIDDEN_BY_SNOW = 0.85;

interface Cover {
  readonly sprite: SpriteArt;
  readonly kind: number;
  readonly isWater: boolean;
  /** For roads, how ragged their edges are. */
  readonly wear: number;
  readonly snow: number;
  readonly color?: string;
}

function coversOf({ grounds, fields, kinds, spriteKinds = kinds, road }: GroundChunk): Cover[] {
  const covers = grounds.flatMap(({ isWater, look }, kind): Cover[] => {
    const sprite = packArt.sprite(look.sprite);
    const isHere = sprite && spriteKinds?.some((each, at) => each === kind && at % 4 === Number(isWater));

    return isHere
      ? [{ sprite, kind, isWater, wear: look.wear, snow: isWater ? 0 : look.snow, color: look.colors[0] }]
      : [];
  });
  const paving = road === undefined || road < 0 ? undefined : grounds[road].look;
  const sprite = packArt.sprite(paving?.sprite) ?? packArt.fixture("road");
  if (!sprite || !fields.some((each, at) => at % 4 === 2 && each > 0)) return covers;
  return [
    ...covers,
    { sprite, kind: ROADS, isWater: false, wear: paving ? 0 : 1, snow: paving?.snow ?? 0, color: paving?.colors[0] },
  ];
}

function uniformsFor({ x, y }: GroundChunk, { kind, isWater, wear }: Cover) {
  return new UniformGroup({
    uCorner: { value: new Float32Array([x, y]), type: "vec2<f32>" },
    uRepeat: { value: new Float32Array([1, 1]), type: "vec2<f32>" },
    uKind: { value: kind, type: "f32" },
    uIsWater: { value: Number(isWater), type: "f32" },
    uWear: { value: wear, type: "f32" },
    uOpacity: { value: 1, type: "f32" },
  });
}

interface Layer {
  readonly cover: Cover;
  readonly mesh: Mesh<MeshGeometry, Shader>;
  readonly shader: Shader;
  readonly own: ReturnType<typeof uniformsFor>;
}

/** Those of one chunk. */
export class Tiling {
  private readonly layers: Layer[];
  private readonly kinds: TextureSource | undefined;

  /** `resources` are those that the chunk's own shader shares with these. */
  constructor(
    chunk: GroundChunk,
    parent: Container,
    geometry: MeshGeometry,
    resources: { uFields: TextureSource; uNoise: TextureSource; uDetail: TextureSource; shared: UniformGroup },
  ) {
    const covers = coversOf(chunk);
    const texels = chunk.spriteKinds ?? chunk.kinds ?? new Uint8Array(KINDS_SIZE * KINDS_SIZE * 4);
    const uKinds = (this.kinds = covers.length > 0 ? dataTexture(texels, KINDS_SIZE, "clamp-to-edge") : undefined);
    this.layers = covers.map((cover) => {
      const own = uniformsFor(chunk, cover);
      const shader = new Shader({
        glProgram: GlProgram.from({ vertex, fragment: common + tiled, preferredFragmentPrecision: "highp" }),
        resources: { ...resources, uKinds, uPicture: uKinds, own },
      });
      const mesh = new Mesh({ geometry, shader, x: (chunk.x - 0.5) * TILE, y: (chunk.y - 0.5) * TILE });
      return { cover, mesh: parent.addChild(mesh), shader, own };
    });
  }

  animate(moment: Moment): void {
    for (const { cover, shader, own } of this.layers) {
      const chosen = choose(
        cover.sprite,
        { footing: "loose", color: cover.color },
        { seconds: moment.seconds },
        moment,
      );
      const { width, height, when } = chosen.strip;
      const snow = moment.seasons[1] === "winter" && !when.seasons ? cover.snow : 0;
      shader.resources.uPicture = repeatingTexture(chosen).source;
      own.uniforms.uRepeat.set([width / cover.sprite.pixels_per_tile, height / cover.sprite.pixels_per_tile]);
      own.uniforms.uOpacity = 1 - snow * HIDDEN_BY_SNOW;
      own.update();
    }
  }

  destroy(): void {
    for (const { mesh, shader } of this.layers) {
      mesh.destroy();
      shader.destroy();
    }
    this.kinds?.destroy();
  }
}
