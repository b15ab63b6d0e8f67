// With the stand-in language no English is left, whatever words have been added to the game, and nothing else changes.
import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { isRejection } from "../../engine/api/definition.ts";
import { streamFor } from "../../engine/core/random.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { TICKS_PER_DAY } from "../../engine/core/time.ts";
import { COMMANDS, QUERIES } from "../../engine/game/registry.ts";
import { nodesIn, rootsOf } from "../../engine/interface/screen.ts";
import { daysInYear } from "../../engine/kernel/content/calendar.ts";
import { chroniclePage } from "../../engine/kernel/queries/chronicle-page.ts";
import { packageFolders, readPackage } from "../../engine/node/launch.ts";
import { STAND_IN_TAG } from "../../tools/cli/translate/stand-in.ts";
import { RandomArguments } from "../../tools/endurance/random-arguments.ts";
import { playedSave } from "../support/played-saves.ts";
import { packageOf, Player, showing } from "../support/player.ts";
import { hasEnglish, sentencesIn, speakAs, standInFor, wordsAmong } from "../support/translations.ts";
import { catalog, Village } from "../support/village.ts";

const SAVE = "first-quest";
const TRIES = 6;
/** They store names that the player typed, or give what is written for the authors of packs. */
const NOT_FOR_PLAYERS = /\.rename$|^outposts\.found$|^catalog\.|^modifiers\.figures$/;
const isForPlayers = ({ name }) => !NOT_FOR_PLAYERS.test(name);

let packages;
beforeAll(() => {
  const game = packageFolders({}).map(readPackage);
  packages = [...game, standInFor(game)];
});

async function foreigner(save?: string) {
  const player = await Player.open(packages, { inWorld: false });
  speakAs(player, STAND_IN_TAG);
  if (save) await player.client.application.loadBytes(readFileSync(`tests/fixtures/format-1/${save}.steading`), save);
  return player;
}

/** Presses each button and tab once, the newest on the screen first, and gives all that was to be read on the way. */
function wander(player: Player, pressed: Set<string>, isWanted = (_node) => true): string[] {
  const seen = new Set<string>();
  const met = new Map<string, number>();
  for (;;) {
    const screen = player.client.refresh();
    for (const words of wordsAmong(rootsOf(screen))) seen.add(words);
    // Of buttons that are alike, such as those of a list's rows, one stands for all.
    const fresh = new Map<string, number>();
    const visit = (node, from: string, path: string) => {
      const [view, place] = node.from ? [node.from, ""] : [from, `${path}/${node.kind}`];
      const { style, text, icon, disabled, on_click } = node.props;
      const name = `${view} ${place} ${icon} ${style === "tab" || path.length < 30 ? String(text).replace(/\d/g, "") : ""}`;
      if (node.kind === "button" && on_click && !disabled && !pressed.has(name) && isWanted(node))
        fresh.set(name, node.id);
      for (const child of node.children) visit(child, view, place);
    };
    for (const root of rootsOf(screen)) visit(root, "", "");
    for (const name of fresh.keys()) if (!met.has(name)) met.set(name, met.size);
    const [next] = [...fresh].sort(([first], [second]) => met.get(second) - met.get(first));
    if (!next) return [...seen];
    pressed.add(next[0]);
    player.client.send(next[1], "on_click");
  }
}

it("a year's chronicle has no English, and the world is the very same", async () => {
  const player = await foreigner();
  const genesis = { scenario: "landfall", seed: 3, towns: 0 };
  player.client.application.startWorld(genesis);
  const [foreign, english] = [player.village, Village.landing(genesis.seed)];
  for (const village of [foreign, english]) village.game.step(daysInYear(catalog) * TICKS_PER_DAY);
  const page = chroniclePage(foreign.world, foreign.home.id);
  const lines = page.replace(/<style>.*<\/style>|<[^>]*>/gs, "").split("\n");
  expect(lines.length).toBeGreaterThan(200);
  expect(lines.filter(hasEnglish)).toEqual([]);
  expect(page).toContain(`<html lang="${STAND_IN_TAG}"`);
  expect(foreign.game.hash()).toBe(english.game.hash());
});

it("no query and no rejection has any English, and the same commands lead to the same world", async () => {
  const [foreign, english] = [(await foreigner(SAVE)).village, await playedSave(SAVE)];
  const made = new RandomArguments(foreign.world, streamFor(1, 1));
  const found = new Set<string>();
  const attempt = (name: string, ask: () => unknown) => {
    try {
      // What was given may be quoted back, and ids may be offered in its place.
      for (const each of sentencesIn(ask())) {
        const [text, field] = each.split("\u0000");
        const rest = catalog.rules.reduce((left, { id }) => left.replaceAll(id, ""), text);
        if (hasEnglish(rest.replace(/"[^"]*"|“[^”]*”|[a-z_-]+(, [a-z_-]+)+/g, "")))
          found.add(`${name} ${field}: ${text}`);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  };
  for (let round = 0; round < TRIES; round++) {
    for (const command of [...COMMANDS.values()].filter(isForPlayers)) {
      const given = made.valueFor(command.arguments);
      attempt(command.name, () => {
        const outcome = foreign.game.apply(command, given);
        english.game.apply(command, given);
        return isRejection(outcome) && outcome;
      });
    }
    for (const village of [foreign, english]) village.pass(0.25);

    for (const query of [...QUERIES.values()].filter(isForPlayers))
      attempt(query.name, () => query.run(foreign.world, made.valueFor(query.arguments)));
  }
  expect([...found]).toEqual([]);
  expect(foreign.game.hash()).toBe(english.game.hash());
});

it("no window, tab or tooltip has any English", async () => {
  const player = await foreigner(SAVE);
  const { village } = player;
  const pressed = new Set<string>();
  const seen: string[] = [];
  const kinds = new Map<string, number>();
  for (let id = 1; id <= village.world.ids.latest; id++) {
    const kind = village.query("things.get", { id })?.kind;
    if (kind && !kinds.has(kind)) kinds.set(kind, id);
  }
  for (const id of kinds.values()) {
    player.client.select([id]);
    const own = new Set(
      nodesIn(player.tree())
        .filter((node) => node.props.style === "tab")
        .map((node) => node.id),
    );
    seen.push(...wander(player, pressed, (node) => own.has(node.id)));
  }
  seen.push(...wander(player, pressed));
  expect(player.problems).toEqual([]);
  player.client.application.showFrontEnd();
  seen.push(...wander(player, new Set()));
  expect(player.problems).toEqual([]);
  expect(new Set(seen).size).toBeGreaterThan(1000);
  expect([...new Set(seen)].filter(hasEnglish)).toEqual([]);
});

it("what a player is told of a package that cannot load, or of a founder who cannot be, has no English", async () => {
  const player = await Player.open([
    ...packages,
    packageOf("101", undefined, { requires: { "102": "^1.0.0" } }),
    packageOf("103", undefined, { conflicts: { "104": "*" } }),
    packageOf("104", showing("return ui.text(app.preview_world({ founders = { { age = 4 } } }).problem)"), {
      permissions: ["app"],
    }),
  ]);
  speakAs(player, STAND_IN_TAG);
  const told = [player.statusOf("101").error, player.statusOf("103").error, player.text("104/main")];
  expect(told.filter((text) => text.length < 20 || hasEnglish(text))).toEqual([]);
});
