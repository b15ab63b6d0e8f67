// The pictures and sound that the content names, read from their packages and checked.
import { originOf } from "../../catalog/assembly.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { Fault } from "../../core/fault.ts";
import { Hasher } from "../../core/hash.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import type { Sprite } from "../../kernel/content/kinds.ts";
import type { Artwork, MediaFile, SpriteArt, Strip } from "../../scene/art-shapes.ts";
import type { Package } from "../packages/package.ts";
import { checkPicture } from "../packages/pictures.ts";
import { checkRecording } from "../packages/recordings.ts";
import { Sheet, wholePicture } from "../packages/sheets.ts";

const ASSETS = "assets/";
const MEGABYTE = 1024 * 1024;
const LONGEST_SIDE = { icon: 1024, sprite: 4096 };
/** For each package. Decoded, that many take 128 MB. */
const MOST_PIXELS = 32 * MEGABYTE;
const MOST_TILES = 32;
/** A sound is decoded whole, and a tune as it plays. */
const MOST = { sound: { megabytes: 8, seconds: 60 }, tune: { megabytes: 16, seconds: 1800 } };

interface Found {
  readonly owner: string;
  /** As messages name it. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A package's files never change, so each is read once. */
function readOnce<Result extends object>(read: (found: Found) => Result): (found: Found) => Result {
  const results = new WeakMap<Uint8Array, Result>();
  return (found) => {
    const result = results.get(found.bytes) ?? read(found);
    results.set(found.bytes, result);
    return result;
  };
}

const keyed = (bytes: Uint8Array) => ({ key: new Hasher().add(bytes).digest(), bytes, width: 0, height: 0 });
const pictureIn = readOnce(({ name, bytes }) => ({ ...keyed(bytes), ...checkPicture(name, bytes) }));
const recordingIn = readOnce(({ name, bytes }) => ({ ...keyed(bytes), ...checkRecording(name, bytes) }));
const sheetIn = readOnce(({ name, bytes }) => new Sheet(name, bytes));

export class LoadedArtwork {
  readonly artwork: Artwork;
  /** By key. */
  readonly files = new Map<string, MediaFile & Found>();
  /** One for each thing that had to be left out. */
  readonly faults: Fault[] = [];
  private readonly pixels = new Map<string, number>();

  constructor(
    { icons, sprites, poses, sounds, music }: Catalog,
    private readonly packages: readonly Package[],
  ) {
    const withFile = <Named extends { file: string }>(all: readonly Named[], open: (found: Found) => MediaFile) =>
      all.flatMap((each) => this.tried(each, () => ({ ...each, file: open(this.find(each, each.file)).key })));
    this.artwork = {
      icons: withFile(icons.all, (found) => this.picture(found, "icon")),
      sprites: sprites.all.flatMap((each) => this.tried(each, () => this.sprite(each))),
      poses: poses.all.filter(({ frames, tool, sound }) => frames ?? tool ?? sound),
      sounds: withFile(sounds.all, (found) => this.recording(found, "sound")),
      music: withFile(music.all, (found) => this.recording(found, "tune")),
    };
  }

  /** For a file that the page could not decode. */
  noteDamaged(key: string): Fault | undefined {
    const file = this.files.get(key);
    if (!file) return undefined;
    const fault = {
      package: file.owner,
      message: `${file.name} is damaged, or this browser cannot read it. Save it again.`,
    };
    this.faults.push(fault);
    return fault;
  }

  /** Those that have had a say in it, the latest first. */
  private authorsOf(definition: object): Package[] {
    const history = originOf(definition)?.history ?? [];
    const since = history.slice(history.findLastIndex(({ isPatch }) => !isPatch));
    return since.toReversed().flatMap(({ pack }) => this.packages.find(({ id }) => id === pack) ?? []);
  }

  private tried<Result>(definition: object, make: () => Result): Result[] {
    try {
      return [make()];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const author = this.authorsOf(definition).at(0)?.id ?? originOf(definition)?.history[0].pack ?? "";
      if (!this.faults.some(({ message }) => message === error.message))
        this.faults.push({ package: author, message: error.message });
      return [];
    }
  }

  /** `path` may leave out "assets/". */
  private find(definition: object, path: string): Found {
    const authors = this.authorsOf(definition);
    const file = path.startsWith(ASSETS) ? path : ASSETS + path;
    const owner = authors.find(({ source }) => Object.hasOwn(source.files, file));
    if (owner) return { owner: owner.id, name: `${owner.id}/${file}`, bytes: owner.source.files[file] };
    const others = authors.flatMap(({ source }) => Object.keys(source.files)).filter((file) => file.startsWith(ASSETS));
    throw new Refusal(`${authors.at(0)?.id ?? "content"}/${file} is missing.${suggestion(file, others)}`);
  }

  private picture(found: Found, use: keyof typeof LONGEST_SIDE): MediaFile {
    const file = pictureIn(found);
    const { key, width, height } = file;
    // An icon that is an SVG is drawn at whatever size it is shown.
    const isScaled = use === "icon" && file.type === "image/svg+xml";
    if (!isScaled && Math.max(width, height) > LONGEST_SIDE[use])
      throw new Refusal(
        `${found.name} is ${width} by ${height} pixels. Make it at most ${LONGEST_SIDE[use].toLocaleString("en")} a side.`,
      );
    const pixels = (this.pixels.get(found.owner) ?? 0) + (isScaled || this.files.has(key) ? 0 : width * height);
    if (pixels > MOST_PIXELS)
      throw new Refusal(`With ${found.name}, its pictures have more than 32 million pixels. Make them smaller.`);
    this.pixels.set(found.owner, pixels);
    this.files.set(key, { ...file, ...found });
    return file;
  }

  private recording(found: Found, use: keyof typeof MOST): MediaFile {
    const { megabytes, seconds } = MOST[use];
    if (found.bytes.length > megabytes * MEGABYTE)
      throw new Refusal(`${found.name} is larger than ${megabytes} MB, the most for a ${use}. Save it as Ogg.`);
    const file = recordingIn(found);
    if (file.seconds > seconds)
      throw new Refusal(
        `${found.name} lasts ${Math.ceil(file.seconds)} seconds. A ${use} may last at most ${seconds}.`,
      );
    this.files.set(file.key, { ...file, ...found });
    return file;
  }

  private sprite(definition: Sprite): SpriteArt {
    const { file, sheet, frames, frames_per_second: rate, variants, ...rest } = definition;
    const strip = (given: Sprite["variants"][number]): Strip => {
      const found = this.find(definition, given.file ?? file);
      const picture = this.picture(found, "sprite");
      const path = given.sheet ?? (given.file === undefined ? sheet : undefined);
      if (path === undefined && given.frames !== undefined)
        throw new Refusal(`The sprite "${rest.id}" asks for the frames "${given.frames}", and has no sheet. Give one.`);
      const { width, height, cells } =
        path === undefined
          ? wholePicture(picture)
          : sheetIn(this.find(definition, path)).framesOf(given.frames, picture);
      const tiles = Math.ceil(Math.max(width, height) / rest.pixels_per_tile);
      if (tiles > MOST_TILES)
        throw new Refusal(
          `${found.name} would span ${tiles} tiles, and a sprite may span ${MOST_TILES}. Raise its pixels_per_tile.`,
        );
      const timed = rate === undefined ? cells : cells.map((cell) => ({ ...cell, seconds: 1 / rate }));
      return { file: picture.key, when: given.when, width, height, cells: timed };
    };
    const own = strip({ when: {}, frames });
    return { ...rest, strips: [own, ...variants.flatMap((each) => this.tried(definition, () => strip(each)))] };
  }
}
