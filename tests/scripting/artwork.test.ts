// Packs' pictures and sound: what is read of them, what is refused, and how an open world takes them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encode } from "fast-png";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { tunesFor } from "../../engine/browser/page/playlist.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { hours } from "../../engine/core/time.ts";
import { GAME_ROOT } from "../../engine/node/folders.ts";
import { readPackage } from "../../engine/node/launch.ts";
import { cellAt, stripFor } from "../../engine/render/art/variants.ts";
import { buildingOf } from "../../engine/scene/buildings.ts";
import { figureOf, looksOf } from "../../engine/scene/figures.ts";
import { checkPicture } from "../../engine/scripting/packages/pictures.ts";
import { checkRecording } from "../../engine/scripting/packages/recordings.ts";
import { Sheet } from "../../engine/scripting/packages/sheets.ts";
import { packageOf, Player, showing } from "../support/player.ts";
import { SEED } from "../support/seed.ts";
import { catalogWithPack, Village } from "../support/village.ts";

const VALE = join(GAME_ROOT, "addons/examples/lantern-vale");
const GONG = readFileSync(join(VALE, "assets/gong.wav"));

const bytesOf = (text: string) => new TextEncoder().encode(text);
const png = (width: number, height = width) => encode({ width, height, data: new Uint8Array(width * height * 4) });
const svg = (body: string) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">${body}</svg>`;

/** Frames of silence at 128 kilobits a second, each of 1,152 samples. */
function mp3(frames: number) {
  const frame = Buffer.concat([Buffer.from([0xff, 0xfb, 0x90, 0]), Buffer.alloc(413)]);
  return Buffer.concat([Buffer.from("ID3\x03\0\0\0\0\0\x02ab"), ...Array.from({ length: frames }, () => frame)]);
}

function ogg(seconds: number) {
  const page = (samples: number, body: string) => {
    const header = Buffer.alloc(28);
    header.write("OggS");
    header.writeBigInt64LE(BigInt(samples), 6);
    header.set([1, body.length], 26);
    return Buffer.concat([header, Buffer.from(body)]);
  };
  return Buffer.concat([page(0, "OpusHead"), page(seconds * 48_000, "sound")]);
}

function skin(content: object, files = {}, main?: string) {
  const assets = { "assets/bath.png": png(32), "assets/horn.wav": GONG, ...files };
  return packageOf("skin", main, {}, { "content/skin.json": JSON.stringify(content), ...assets });
}

const BATH = { id: "bath", file: "assets/bath.png" };
const wellAs = (changes: object, files = {}) =>
  skin({ sprites: [BATH], patches: { buildings: [{ id: "well", ...changes }] } }, files);

describe("a reskin", () => {
  it("has no faulty file, dresses everyone, leaves the hash alone and is not needed by its save", async () => {
    const [plain, dressed] = [await Player.open([]), await Player.open([readPackage({ path: VALE, origin: "flag" })])];
    for (const player of [plain, dressed]) player.village.game.step(hours(8));
    expect(dressed.problems).toEqual([]);
    expect(dressed.village.game.hash()).toBe(plain.village.game.hash());
    const { world, residents } = dressed.village;
    for (const person of residents) expect(looksOf(world, person).worn.layers.clothes).toBe("robe");
    plain.client.application.open(dressed.client.application.capture(), "The save");
    expect(plain.village.game.hash()).toBe(dressed.village.game.hash());
  });

  it("shows a saved patch of looks in the open world, and goes back when that is undone", async () => {
    const player = await Player.open([wellAs({})]);
    const { application } = player.client;
    const { game } = player.village;
    const [hash, well] = [game.hash(), player.village.building("well")];
    const seen = () => [
      buildingOf(player.village.world, player.village.building("well")).look.sprite,
      player.village.query("buildings.get", { id: well }).icon,
    ];
    player.edit(wellAs({ look: { sprite: "bath" }, icon: "bell" }));
    expect([seen(), application.isBehindContent, application.game, game.hash()]).toEqual([
      ["bath", "bell"],
      false,
      game,
      hash,
    ]);
    player.edit(wellAs({}));
    expect([seen(), application.isBehindContent]).toEqual([[undefined, "well"], false]);
  });

  it("leaves a new world its own looks, after an earlier one took others", async () => {
    const player = await Player.open([wellAs({})]);
    player.edit(wellAs({ look: { sprite: "bath" } }));
    player.client.application.showFrontEnd();
    player.edit(wellAs({}));
    player.client.application.startWorld({ scenario: "hamlet", seed: 1, towns: 0 });
    expect(player.village.world.catalog.buildings.get("well").look.sprite).toBeUndefined();
  });

  it("still asks for the new content when more than looks has changed", async () => {
    const player = await Player.open([wellAs({})]);
    player.edit(wellAs({ look: { sprite: "bath" }, clean_water: 1 }));
    expect(player.client.application.isBehindContent).toBe(true);
    expect(player.village.world.catalog.buildings.get("well").clean_water).not.toBe(1);
  });

  it("takes back looks that came with a change of behaviour, when both are undone", async () => {
    const player = await Player.open([wellAs({})]);
    const sprite = () => player.village.world.catalog.buildings.get("well").look.sprite;
    const buildings = [
      { id: "well", look: { sprite: "bath" } },
      { id: "hut", crew: 1 },
    ];
    player.edit(skin({ sprites: [BATH], patches: { buildings } }));
    expect([sprite(), player.client.application.isBehindContent]).toEqual(["bath", true]);
    player.edit(wellAs({}));
    expect([sprite(), player.client.application.isBehindContent]).toEqual([undefined, false]);
  });

  it("sends the page a file when it is saved, and no other", async () => {
    const content = { sprites: [BATH], sounds: [{ id: "horn", file: "horn.wav" }] };
    const player = await Player.open([skin(content)]);
    const sent = () => player.client.artwork.takeUpdate()?.files.map(({ type, width }) => [type, width]);
    expect(sent()).toEqual([
      ["image/png", 32],
      ["audio/wav", 0],
    ]);
    player.edit(skin(content));
    expect(sent()).toBeUndefined();
    player.edit(skin(content, { "assets/bath.png": png(48) }));
    expect(sent()).toEqual([["image/png", 48]]);
  });

  it("lends its icon to a kind of event, whose rules are refused for one that nothing defines", async () => {
    const content = JSON.stringify({ icons: [{ id: "soap", file: "bath.png" }] });
    const withIcon = (icon: string) =>
      packageOf(
        "baths",
        undefined,
        { rules: "rules.lua" },
        {
          "rules.lua": `require("steading.world").event_kind { id = "bath", description = "A bath.", icon = "${icon}" }`,
          "content/icons.json": content,
          "assets/bath.png": png(8),
        },
      );
    const player = await Player.open([withIcon("soap")]);
    expect(player.problems).toEqual([]);
    player.edit(withIcon("soup"));
    expect(player.problems).toMatchObject([{ message: expect.stringContaining('Did you mean "soap"?') }]);
  });

  it("gives Lua its icons and its sounds, and names the nearest to a slip", async () => {
    const content = { icons: [{ id: "soap", file: "bath.png" }], sounds: [{ id: "horn", file: "horn.wav" }] };
    const main = `sound.play{ cue = "horn" } sound.play("good")
      print(select(2, pcall(sound.play, { cue = "horm" }))) print(select(2, pcall(ui.button, { icon = "soup" })))
      ${showing('return ui.icon { name = "soap" }')}`;
    const player = await Player.open([skin(content, {}, main)]);
    expect([[...player.client.cues], player.tree()[0].props.name]).toEqual([["horn", "good"], "soap"]);
    expect(player.log).toEqual([expect.stringContaining('mean "horn"?'), expect.stringContaining('mean "soap"?')]);
  });
});

describe("a file that cannot be used", () => {
  const flipped = png(32).map((byte, at) => (at === 45 ? byte ^ 1 : byte));
  const CASES: [kind: string, bytes: Uint8Array | string | undefined, words: string][] = [
    ["sprites", undefined, "is missing"],
    ["sprites", "", "is not a PNG or SVG"],
    ["sprites", "GIF89a", "is not a PNG or SVG"],
    ["sprites", png(33).subarray(0, -8), "is damaged"],
    ["sprites", flipped, "is damaged"],
    ["sprites", png(4097, 1), "at most 4,096 a side"],
    ["sprites", png(1056, 1), "a sprite may span 32"],
    ["icons", png(1025, 1), "at most 1,024 a side"],
    ["icons", svg("<script>go()</script>"), "has a script"],
    ["icons", svg('<rect onload="go()"/>'), "has a script"],
    ["icons", svg('<image href="other.png"/>'), "refers to another file"],
    ["icons", svg('<rect style="fill: url( other.svg#a)"/>'), "refers to another file"],
    ["icons", svg("<foreignObject/>"), "has HTML"],
    [
      "icons",
      svg(
        Array.from({ length: 20 }, (_, at) => `<g id="a${at}">${`<use href="#a${at + 1}"/>`.repeat(2)}</g>`).join(""),
      ),
      "more than 100,000 shapes",
    ],
    ["icons", svg("<g>"), "tags do not pair up"],
    ["icons", svg(" ".repeat(1 << 20)), "larger than 1 MB"],
    ["icons", '<svg viewBox="0 0 1 1"></svg>', "lacks xmlns"],
    ["sounds", png(1), "is not a WAV, Ogg or MP3"],
    ["sounds", GONG.subarray(0, 1000), "is damaged"],
    ["sounds", ogg(61), "lasts 61 seconds. A sound may last at most 60"],
    ["sounds", new Uint8Array((8 << 20) + 1), "larger than 8 MB"],
    ["music", ogg(5).subarray(0, -2), "is damaged"],
  ];

  it("is named with its limit and left out, while the rest of its pack loads, until it is mended", async () => {
    const content: Record<string, object[]> = { sprites: [BATH], icons: [], sounds: [], music: [] };
    CASES.forEach(([kind], number) => content[kind].push({ id: `bad${number}`, file: `assets/bad${number}.x` }));
    const files = CASES.flatMap(([, bytes], number) => (bytes === undefined ? [] : [[`assets/bad${number}.x`, bytes]]));
    const player = await Player.open([skin(content, Object.fromEntries(files))]);
    CASES.forEach(([, , words], number) =>
      expect(player.problems.filter(({ message }) => message.startsWith(`skin/assets/bad${number}.x`))).toMatchObject([
        { kind: "artwork", package: "skin", message: expect.stringContaining(words) },
      ]),
    );
    expect(player.client.artwork.takeUpdate().artwork).toMatchObject({
      sprites: [{ id: "bath" }],
      icons: [],
      sounds: [],
      music: [],
    });
    player.edit(skin({ sprites: [BATH] }));
    expect(player.problems).toEqual([]);
  });

  it("is not one that an editor saves, with its header, comments and gradients", () => {
    const body = '<!-- no <script> here --><defs><linearGradient id="a"/></defs><rect fill="url(#a)"/><use href="#a"/>';
    const saved = `\ufeff<?xml version="1.0"?>\r\n<!-- ${"Made by hand. ".repeat(99)} -->\r\n${svg(body)}`;
    expect(checkPicture("a", bytesOf(saved))).toEqual({ type: "image/svg+xml", width: 20, height: 10 });
    expect([GONG, ogg(3), mp3(383)].map((bytes) => Math.round(10 * checkRecording("a", bytes).seconds))).toEqual([
      25, 30, 100,
    ]);
  });

  it("is refused in plain words, however it was cut or spoilt", () => {
    const whole = [png(9), bytesOf(svg("<g></g>")), GONG.subarray(0, 60), ogg(2), mp3(2)];
    const spoilt = fc.tuple(fc.constantFrom(...whole), fc.nat(99), fc.nat(60), fc.nat(255));
    fc.assert(
      fc.property(spoilt, fc.constantFrom(checkPicture, checkRecording), ([bytes, cut, at, byte], check) => {
        try {
          check(
            "a",
            Uint8Array.from(bytes.subarray(0, Math.max(0, bytes.length - cut)), (old, index) =>
              index === at ? byte : old,
            ),
          );
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }),
      { seed: SEED, numRuns: 1000 },
    );
  });
});

describe("a sheet", () => {
  const frame = (x: number, more = {}) => ({ frame: { x, y: 0, w: 8, h: 4 }, ...more });
  const read = (json: object, wanted?: string) =>
    new Sheet("fox.json", bytesOf(JSON.stringify(json))).framesOf(wanted, { width: 40, height: 8 });
  const order = (json: object, wanted?: string) => read(json, wanted).cells.map(({ x }) => x);

  it("gives Aseprite's tags in their direction, for their durations", () => {
    const frames = [0, 8, 16, 24].map((x) => frame(x, { duration: 100 + x }));
    const tagged = (direction: string) => ({
      frames,
      meta: { frameTags: [{ name: "run", from: 1, to: 3, direction }] },
    });
    expect(["forward", "reverse", "pingpong"].map((direction) => order(tagged(direction), "run"))).toEqual([
      [8, 16, 24],
      [24, 16, 8],
      [8, 16, 24, 16],
    ]);
    const strip = { ...read({ frames }), file: "", when: {} };
    expect([0, 0.11, 0.44, 0.45].map((seconds) => cellAt(strip, seconds).x)).toEqual([0, 8, 24, 0]);
    expect(() => read(tagged("forward"), "rum")).toThrow('fox.json has no frames called "rum". Did you mean "run"?');
  });

  it("gives TexturePacker's frames by name and in number order, trimmed and turned", () => {
    const packed = { rotated: true, spriteSourceSize: { x: 2, y: 1 }, sourceSize: { w: 12, h: 6 } };
    const frames = { "walk_10.png": frame(0), "walk_2.png": frame(8), "sit.png": frame(36, packed) };
    expect(order({ frames }, "walk")).toEqual([8, 0]);
    expect(order({ frames, animations: { odd: ["sit.png", "walk_10.png"] } }, "odd")).toEqual([36, 0]);
    expect(read({ frames }, "sit")).toMatchObject({
      width: 12,
      height: 6,
      cells: [{ isRotated: true, left: 2, top: 1 }],
    });
  });

  it("is refused if it is of another picture, or of another program", () => {
    expect(() => read({ frames: { far: frame(36) } })).toThrow('puts the frame "far" outside its picture of 40 by 8');
    expect(() => read({ frames: [{ left: 0 }] })).toThrow(
      "frames[0].frame is not as Aseprite or TexturePacker writes it",
    );
  });
});

it("shows the variant that fits best, and a site before any season", async () => {
  const whens = [{}, { night: true }, { seasons: ["winter"] }, { stage: { until: 0.5 } }, { state: "walking" }];
  const player = await Player.open([skin({ sprites: [{ ...BATH, variants: whens.map((when) => ({ when })) }] })]);
  const [sprite] = player.client.artwork.takeUpdate().artwork.sprites;
  const shown = (thing: object, season = "spring", isNight = false) =>
    sprite.strips.indexOf(stripFor(sprite, thing, { seasons: [season], isNight }));
  expect([shown({ seed: 0 }), shown({ seed: 1 }), shown({}, "spring", true), shown({}, "winter", true)]).toEqual([
    0, 1, 2, 3,
  ]);
  expect([
    shown({ stage: 0.2 }, "winter", true),
    shown({ stage: 0.5 }),
    shown({ states: ["running", "walking"] }),
  ]).toEqual([4, 0, 5]);
});

it("plays the tunes that suit, and only the one for a fight while there is one", () => {
  const whens = { thaw: { seasons: ["spring"] }, owl: { hours: { from: 21, until: 5 } }, drums: { fighting: true } };
  const { music } = catalogWithPack({
    music: Object.entries(whens).map(([id, when]) => ({ id, file: "a.ogg", when })),
  });
  const usual = { seasons: ["spring"], weather: ["fair"], hour: 12, isFighting: false, isFrontEnd: false };
  const occasions = [{}, { hour: 2 }, { seasons: ["winter"] }, { isFighting: true }];
  expect(occasions.map((each) => tunesFor(music.all, { ...usual, ...each }).map(({ id }) => id))).toEqual([
    ["thaw"],
    ["thaw", "owl"],
    [],
    ["drums"],
  ]);
});

describe("content", () => {
  it("can give an activity a pose of its own, which counts as a built-in one and outlasts a save", () => {
    const pack = {
      poses: [{ id: "drum", like: "sit", frames: [{ near_arm: 40 }, { near_arm: 90 }] }],
      motives: [{ id: "drum", action: "Drum", doing: "drumming", because: "it is loud" }],
      activities: [{ id: "drum", motive: "drum", at: "here", authority: "duty", appeal: 1, minutes: 20, pose: "drum" }],
    };
    const village = Village.on(SEED, catalogWithPack(pack));
    const drummer = village.someone((person) => village.motiveOf(person) === "drum");
    expect(figureOf(village.reloaded().world, drummer)).toMatchObject({ pose: "sit", shownAs: "drum" });
  });

  it("dresses people by the last outfit that fits, part by part", () => {
    const sprites = ["coat", "gown", "visor"].map((id) => ({ id, file: "a.png" }));
    const outfits = [
      { id: "all", hat: [], clothes: ["coat"], face: ["visor"], colors: ["#112233"] },
      { id: "women", when: { is_woman: true }, clothes: ["gown"] },
      { id: "nobody", share: 0, face: [] },
    ];
    const { world, residents } = Village.on(SEED, catalogWithPack({ sprites, outfits }));
    for (const looks of residents.map((person) => looksOf(world, person))) {
      const layers = { clothes: looks.isWoman ? "gown" : "coat", face: "visor" };
      expect(looks).toMatchObject({ hat: "none", worn: { layers, colors: { clothes: "#112233" } } });
    }
  });

  it("is refused for each icon, sprite or pose that it names and nothing defines", () => {
    const patches = {
      buildings: [{ id: "well", icon: "wel", look: { sprite: "baths" } }],
      professions: [{ id: "farmer", hat: "stra" }],
      sources: [{ id: "grove", pose: "chopp" }],
    };
    const load = () => catalogWithPack({ sprites: [BATH], patches });
    expect(load).toThrow(
      /hat names "stra".*"straw"\?\n.*pose names "chopp".*"chop"\?\n.*icon names "wel".*"well"\?\n.*look.sprite names "baths".*"bath"\?/,
    );
  });
});
