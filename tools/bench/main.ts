// The benchmarks: npm run -s bench -- NAME [--json].
import { Command, Option } from "commander";
import { Refusal } from "../../engine/core/refusal.ts";
import { wholeNumber } from "../cli/world-flags.ts";
import { benchFrame } from "./frame.ts";
import { benchLua } from "./lua.ts";
import { benchPaths, ownCourse, readCourse } from "./paths.ts";
import { benchWorld, measureWorld, WORLD_CASES } from "./world.ts";

const program = new Command("bench").description("Measures Steading. Run nothing else meanwhile.");

program
  .command("world")
  .description("stepping, memory, saving and loading at each size")
  .addOption(new Option("--only <cases...>", "run only these").choices(Object.keys(WORLD_CASES)))
  .option("--yardstick <script>", "a Node script that prints a baseline in person-days a second, run beside each case")
  .option("--json", "print one JSON object")
  .action(
    ({ only = Object.keys(WORLD_CASES), yardstick, json }: { only?: string[]; yardstick?: string; json?: boolean }) => {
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
  .command("frame")
  .description("the page's JavaScript for each frame, click to patch, and a saved file to pixels")
  .option("--seconds <n>", "how long to sample frames for", wholeNumber(1, 600), 48)
  .option("--json", "print one JSON object")
  .action(async ({ seconds, json }: { seconds: number; json?: boolean }) => {
    const result = await benchFrame(seconds);
    if (json) console.log(JSON.stringify(result));
    else console.table(result);
  });

program
  .command("lua")
  .description("the bridge beside fengari-interop, a refresh of the standard interface, a reload, and a long list")
  .option("--json", "print one JSON object")
  .action(async ({ json }: { json?: boolean }) => {
    const result = await benchLua();
    if (json) console.log(JSON.stringify(result));
    else console.table(result);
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
    const result = benchPaths(map === undefined || scen === undefined ? ownCourse() : readCourse(map, scen));
    if (json) console.log(JSON.stringify(result));
    else console.table(result);
  });

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  program.error(error.message);
}
