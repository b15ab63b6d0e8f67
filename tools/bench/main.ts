// The benchmarks: npm run -s bench -- NAME [--json].
import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { LAST_ID } from "../../engine/core/ids.ts";
import { Refusal } from "../../engine/core/refusal.ts";
import { wholeNumber } from "../cli/world-flags.ts";
import { runEndurance } from "../endurance/run.ts";
import { differencesAmong, hasLua } from "../lua-agreement/compare.ts";
import { benchAges } from "./ages.ts";
import { benchCrowdedFrame } from "./crowded-frame.ts";
import { benchFrame } from "./frame.ts";
import { differences, type Hashes, takeHashes } from "./hashes.ts";
import { benchLua } from "./lua.ts";
import { benchManyPackages } from "./many-packages.ts";
import { benchPaths, ownCourse, readCourse } from "./paths.ts";
import { addPlay } from "./play/main.ts";
import { benchRules } from "./rules.ts";
import { benchWorld, measureWorld, WORLD_CASES } from "./world.ts";

function print(result: object, isJson = false): void {
  if (isJson) console.log(JSON.stringify(result));
  else console.table(result);
}

const program = new Command("bench").description("Measures Steading. Run nothing else meanwhile.");

program
  .command("world")
  .description("stepping, memory, saving and loading at each size")
  .addOption(new Option("--only <cases...>", "run only these").choices(Object.keys(WORLD_CASES)))
  .option("--yardstick <script>", "a Node script that prints a baseline in person-days a second, run beside each case")
  .option("--json", "print one JSON object")
  .action(
    ({
      only = Object.keys(WORLD_CASES).filter((name) => name !== "100000"),
      yardstick,
      json,
    }: {
      only?: string[];
      yardstick?: string;
      json?: boolean;
    }) => {
      const result = benchWorld(only, yardstick);
      if (json) console.log(JSON.stringify(result));
      else
        console.table(
          Object.fromEntries(
            Object.keys(result.cases[0])
              .slice(1)
              .map((figure) => [
                figure,
                Object.fromEntries(result.cases.map((each) => [each.name, Reflect.get(each, figure)])),
              ]),
          ),
        );
    },
  );

program
  .command("world-case <name>", { hidden: true })
  .action(async (name: string) => console.log(JSON.stringify(await measureWorld(name))));

program
  .command("ages")
  .description("a hamlet left to itself under a daily audit, and what a person-day costs as it ages")
  .option("--seed <n>", "of the world", wholeNumber(0, LAST_ID), 1)
  .option("--years <n>", "to run for", wholeNumber(10, 1000), 100)
  .option("--towns <n>", "around it", wholeNumber(0, 100), 0)
  .option("--json", "print one JSON object")
  .action(({ seed, years, towns, json }: { seed: number; years: number; towns: number; json?: boolean }) =>
    print(benchAges({ scenario: "hamlet", seed, towns }, years), json),
  );

addPlay(program);

program
  .command("frame")
  .description("the page's JavaScript for each frame, click to patch, and a saved file to pixels")
  .option("--seconds <n>", "how long to sample frames for", wholeNumber(1, 600), 48)
  .option("--json", "print one JSON object")
  .action(async ({ seconds, json }: { seconds: number; json?: boolean }) => {
    print(await benchFrame(seconds), json);
  });

program
  .command("crowded-frame")
  .description("the page and its clicks in a `crowd` at 1×, and opening people from all over it")
  .option("--population <n>", "of the world", wholeNumber(200, 100_000), 30_000)
  .option("--seconds <n>", "how long to sample frames for", wholeNumber(1, 600), 24)
  .option("--json", "print one JSON object")
  .action(async ({ population, seconds, json }: { population: number; seconds: number; json?: boolean }) =>
    print(await benchCrowdedFrame(population, seconds), json),
  );

program
  .command("lua")
  .description(
    "the bridge beside fengari-interop, a refresh of the standard interface, a reload, a long list and many packages",
  )
  .option("--only-packages", "run only the rows of many packages")
  .option("--json", "print one JSON object")
  .action(async ({ onlyPackages, json }: { onlyPackages?: boolean; json?: boolean }) => {
    print(await (onlyPackages ? benchManyPackages() : benchLua()), json);
  });

program
  .command("agreement")
  .description("generated Lua programs under lua5.3 and in the sandbox. It exits 1 if any prints differently.")
  .option("--first-seed <n>", "each program has its own", wholeNumber(0, LAST_ID), 1)
  .option("--programs <n>", "how many", wholeNumber(1, 10_000_000), 10_000)
  .action(({ firstSeed, programs }: Record<string, number>) => {
    if (!hasLua()) throw new Refusal("lua5.3 is not on PATH. On Debian: apt install lua5.3");
    let differing = 0;
    for (const difference of differencesAmong(firstSeed, programs)) {
      console.error(difference);
      differing++;
    }
    console.log(JSON.stringify({ programs, differences: differing }));
    if (differing > 0) process.exitCode = 1;
  });

program
  .command("paths")
  .description("the open country's pathfinder beside PathFinding.js, on the game's own land or on a Moving AI map")
  .option("--map <file>", "a .map file")
  .option("--scen <file>", "its .scen file")
  .option("--json", "print one JSON object")
  .action(({ map, scen, json }: { map?: string; scen?: string; json?: boolean }) => {
    if ((map === undefined) !== (scen === undefined))
      program.error("Give both --map and --scen, or neither.", { exitCode: 2 });
    print(benchPaths(map === undefined || scen === undefined ? ownCourse() : readCourse(map, scen)), json);
  });

program
  .command("endurance")
  .description(
    "random commands, queries, saves, loads and reloads under audit, and then a replay. It exits 1 at a fault.",
  )
  .option("--first-seed <n>", "the seeds run on from it, through each scenario in turn", wholeNumber(0, LAST_ID), 1)
  .option("--seeds <n>", "how many", wholeNumber(1, 10_000), 6)
  .option("--days <n>", "of each world", wholeNumber(1, 100_000), 560)
  .option("--towns <n>", "around each", wholeNumber(0, 100), 2)
  .option("--turns <n>", "in a day", wholeNumber(1, 10_000), 8)
  .action(async ({ firstSeed, seeds, days, towns, turns }: Record<string, number>) => {
    for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
      const scenario = ["hamlet", "landfall", "hard-winter"][seed % 3];
      const { used, fault, ...counts } = await runEndurance({
        genesis: { scenario, seed, towns },
        days,
        turnsPerDay: turns,
      });
      console.log(JSON.stringify({ scenario, seed, ...counts, kinds_accepted: used.size }));
      if (fault === undefined) continue;
      console.error(fault);
      process.exitCode = 1;
    }
  });

program
  .command("rules")
  .description("the standard game with and without the examples' rules, and an empty handler")
  .argument("[addons...]", "more packages with rules")
  .action((addons: string[]) => console.table(benchRules(addons)));

program
  .command("hashes")
  .description("each owner's hash, and those of the API's answers, after random commands in many worlds")
  .option("--against <file>", "what an earlier run printed. It lists what differs, and exits 1 if anything does.")
  .action(async ({ against }: { against?: string }) => {
    const hashes = await takeHashes();
    if (against === undefined) return console.log(JSON.stringify(hashes));
    const changes = differences(JSON.parse(readFileSync(against, "utf8")) as Hashes, hashes);
    console.log(changes.length === 0 ? `All ${Object.keys(hashes).length} worlds are the same.` : changes.join("\n"));
    if (changes.length > 0) process.exitCode = 1;
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  program.error(error.message);
}
