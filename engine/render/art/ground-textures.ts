// The two repeating pictures that the ground is drawn from: smooth noise, and tufts and flowers.
import { BufferImageSource, type TextureSource } from "pixi.js";
import { fractionOf, mix } from "../../core/random.ts";
import { bake } from "./bake.ts";
import { line, oval, scatter } from "./brush.ts";

const NOISE_SIZE = 256;

/** Smooth values that repeat, with `cells` bumps across. */
function valueNoise(x: number, y: number, cells: number, seed: number): number {
  const [across, down] = [(x / NOISE_SIZE) * cells, (y / NOISE_SIZE) * cells];
  const [column, row] = [Math.floor(across), Math.floor(down)];
  const at = (right: number, below: number) =>
    fractionOf(mix(mix(seed, (column + right) % cells), (row + below) % cells));
  const ease = (share: number) => share * share * (3 - 2 * share);
  const between = (from: number, to: number, share: number) => from + (to - from) * ease(share);
  return between(
    between(at(0, 0), at(1, 0), across - column),
    between(at(0, 1), at(1, 1), across - column),
    down - row,
  );
}

/** Each channel is finer than the one before. */
export function noiseTexture(): TextureSource {
  const texels = new Uint8Array(NOISE_SIZE * NOISE_SIZE * 4);
  for (let index = 0; index < texels.length; index++) {
    const [channel, x, y] = [index % 4, (index >> 2) % NOISE_SIZE, Math.floor(index / 4 / NOISE_SIZE)];
    const cells = 6 << channel;
    texels[index] =
      255 * (0.66 * valueNoise(x, y, cells, channel) + 0.34 * valueNoise(x, y, cells * 2 + 1, channel + 9));
  }
  return dataTexture(texels, NOISE_SIZE, "repeat");
}

export function dataTexture(texels: Uint8Array, size: number, addressMode: "repeat" | "clamp-to-edge"): TextureSource {
  return new BufferImageSource({
    resource: texels,
    width: size,
    height: size,
    format: "rgba8unorm",
    alphaMode: "no-premultiply-alpha",
    addressMode,
  });
}

/** The shader gives each channel its colour: red is light on grass, green is flowers, and blue is pebbles. */
export function detailTexture(): TextureSource {
  const size = 512;
  const spread = scatter(1);
  const anywhere = () => [spread(8, size - 8), spread(8, size - 8)];
  const { source } = bake(
    { left: 0, top: 0, width: size, height: size },
    (brush) => {
      brush.fillStyle = "#800000";
      brush.fillRect(0, 0, size, size);
      for (let tuft = 0; tuft < 900; tuft++) {
        const [x, y] = anywhere();
        for (const lean of [-2.4, 0, 2.4])
          line(
            brush,
            x + lean / 2,
            y,
            x + lean * spread(0.8, 1.4),
            y - spread(3, 6.5),
            tuft % 3 ? "#380000" : "#d00000",
            0.9,
          );
      }
      brush.globalCompositeOperation = "lighter";
      for (let flower = 0; flower < 150; flower++) {
        const [x, y] = anywhere();
        for (let petal = 0; petal < 5; petal++)
          oval(brush, x + Math.cos(petal * 1.26) * 1.4, y + Math.sin(petal * 1.26) * 1.2, 0.95, 0.9, "#00ff00");
      }
      for (let pebble = 0; pebble < 420; pebble++) {
        const [x, y] = anywhere();
        oval(brush, x, y, spread(1, 3), spread(0.8, 1.8), "#0000ff");
      }
    },
    2,
  );
  source.style.addressMode = "repeat";
  return source;
}
