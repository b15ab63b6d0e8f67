// steading.app: packages, and what has gone wrong in them.
import { z } from "zod";
import { toHundredths } from "../../../core/plain.ts";
import { Refusal, suggestion } from "../../../core/refusal.ts";
import { LARGEST_ZIP, packFolder, unpackFolder } from "../../packages/archive.ts";
import { openInstallable } from "../../packages/installing.ts";
import type { Package, Unreadable } from "../../packages/package.ts";
import { publishable } from "../../packages/publishing.ts";
import { PROBLEM_KINDS } from "../../runtime/problems.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { packageReport } from "../../shelf/reports.ts";
import type { Shelf } from "../../shelf/shelf.ts";
import { defineFunction, withAppPermission } from "../definition.ts";
import { onDone, onlyOnDone, request, requestWithFile } from "./requests.ts";

const byId = z.strictObject({ id: z.string(), on_done: onDone });

export function findOrRefuse(shelf: Shelf, id: string): Package | Unreadable {
  const found = shelf.find(id);
  if (found) return found;
  const ids = shelf.all().map((each) => each.id);
  throw new Refusal(`There is no package "${id}".${suggestion(id, ids)}`);
}

/** With everything that those require in turn. */
function withRequirements(shelf: Shelf, id: string): string[] {
  const ids = new Set([id]);
  for (const each of ids) {
    const found = shelf.find(each);
    if (found && "manifest" in found) for (const required of Object.keys(found.manifest.requires)) ids.add(required);
  }
  return [...ids];
}

function switchPackages(runtime: Runtime, on: readonly string[], off: readonly string[]): void {
  const { packages } = runtime.environment;
  const found = [...on, ...off].map((id) => findOrRefuse(packages.shelf, id));
  const needed = withRequirements(packages.shelf, runtime.id).find((id) => off.includes(id));
  if (needed !== undefined)
    throw new Refusal(`${runtime.own.manifest.name} needs ${needed}, and could not switch it on again.`);
  for (const each of found) packages.shelf.setEnabled(each, !off.includes(each.id));
  packages.reload();
}

export const packageFunctions = [
  defineFunction({
    ...withAppPermission,
    name: "app.packages",
    effect: "reads",
    description: "Every package that the game knows of: first those that are switched on, in load order.",
    example: `for _, package in ipairs(app.packages()) do\n  print(package.id, package.status, package.error)\nend`,
    parameters: {},
    returns: z.array(packageReport),
    run: ({ environment }) => environment.packages.reports(),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.package",
    effect: "reads",
    description: "One of those that `app.packages` lists, or nil if the game does not know of it.",
    example: `print(app.package(addon.id).status)`,
    parameters: { id: z.string() },
    returns: packageReport.optional(),
    run: ({ environment }, { id }) => environment.packages.reports(id).at(0),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.cost",
    effect: "reads",
    description: "What a package costs, or nil if it is not running. The answer changes once a second.",
    example: `print(app.cost(addon.id).kilobytes)`,
    parameters: { id: z.string() },
    returns: z
      .object({
        milliseconds: z.number().describe("The time that its Lua took in the last second."),
        kilobytes: z.int().describe("The memory that it holds."),
      })
      .optional(),
    run({ environment }, { id }) {
      const runtime = environment.packages.running.find((each) => each.id === id);
      const bytes = runtime?.hasState ? runtime.cost.bytes(() => runtime.state.bytesHeld()) : 0;
      return runtime && { milliseconds: toHundredths(runtime.cost.rate), kilobytes: Math.round(bytes / 1024) };
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.enable",
    effect: "commands",
    description:
      "Switches a package on or off, and remembers that. Switching it on grants its permissions, so show those first. " +
      "While it is off, those that require it pause, and its data is kept. A package cannot switch off itself or what it requires.",
    example: `app.enable({ id = "standard.kit", enabled = true, on_done = print })`,
    parameters: { choice: byId.extend({ enabled: z.boolean() }) },
    run: (runtime, { choice: { id, enabled, on_done } }) =>
      request(runtime, on_done, () =>
        enabled ? switchPackages(runtime, [id], []) : switchPackages(runtime, [], [id]),
      ),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.enable_many",
    effect: "commands",
    description: "Does as `app.enable` does for several packages in one step. If any is refused, none is switched.",
    example: `app.enable_many({ on = { "standard.kit", "standard.hud" }, off = {}, on_done = print })`,
    parameters: {
      choice: z.strictObject({
        on: z.array(z.string()).default([]),
        off: z.array(z.string()).default([]),
        on_done: onDone,
      }),
    },
    run: (runtime, { choice: { on, off, on_done } }) =>
      request(runtime, on_done, () => switchPackages(runtime, on, off)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.install",
    effect: "commands",
    description:
      "Asks the player for a zip, and installs the package in it, in place of any installed version. A new one is off " +
      "until it is enabled. One that does not start never replaces one that does. The event `app.installed` names it.",
    example: `app.install({ on_done = print })`,
    parameters: { options: onlyOnDone },
    run(runtime, { options }) {
      const { environment } = runtime;
      requestWithFile(runtime, options.on_done, ".zip", LARGEST_ZIP, async ({ bytes, name }) => {
        await environment.refuseBrokenUpdate(openInstallable(unpackFolder(bytes, name)));
        const folder = await environment.application.storage.installAddon(bytes, name);
        environment.packages.update({ ...folder, origin: "installed" });
        environment.announce({ kind: "app.installed", record: { package: folder.location.split("/").at(-1) } });
      });
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.uninstall",
    effect: "commands",
    description:
      "Deletes an installed package's files. Its settings and data are kept. Files that someone has changed are set " +
      "aside instead, and a working copy under version control is refused.",
    example: `app.uninstall({ id = "larder", on_done = print })`,
    parameters: { choice: byId },
    run(runtime, { choice: { id, on_done } }) {
      const { packages, application } = runtime.environment;
      request(runtime, on_done, async () => {
        const found = findOrRefuse(packages.shelf, id);
        if (found.source.origin !== "installed")
          throw new Refusal(`${id} was not installed, so it can only be switched off.`);
        await application.storage.removeAddon(found.source.location.split("/").at(-1) ?? id);
        packages.shelf.setEnabled(found, false);
        packages.remove(found.source.location);
      });
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.export_package",
    effect: "commands",
    description: "Offers the player a package as a zip to keep or share, with the files that `addon pack` would take.",
    example: `app.export_package({ id = addon.id, on_done = print })`,
    parameters: { choice: byId },
    run(runtime, { choice: { id, on_done } }) {
      const { packages, dialogs } = runtime.environment;
      request(runtime, on_done, () =>
        dialogs.offer({ name: `${id}.zip`, bytes: packFolder(publishable(findOrRefuse(packages.shelf, id).source)) }),
      );
    },
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.reload",
    effect: "commands",
    description: "Reloads a package and those that depend on it. This also wakes one that is suspended.",
    example: `app.reload("standard.hud")`,
    parameters: { id: z.string() },
    run: (runtime, { id }) => request(runtime, undefined, () => runtime.environment.packages.reload(id)),
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.problems",
    effect: "reads",
    description: "What has gone wrong in packages, oldest first. A package's problems go when it reloads cleanly.",
    example: `for _, problem in ipairs(app.problems()) do\n  print(problem.text)\nend`,
    parameters: {},
    returns: z.array(
      z.object({
        id: z.int(),
        kind: z.enum(PROBLEM_KINDS).describe('After "reload", the previous version is still running.'),
        package: z.string(),
        file: z.string().optional(),
        line: z.int().optional(),
        message: z.string(),
        traceback: z.string().optional(),
        text: z.string().describe("Package, file, line and message together."),
        count: z.int().describe("How often it has happened."),
      }),
    ),
    run: ({ environment }) => environment.problems.all,
  }),
  defineFunction({
    ...withAppPermission,
    name: "app.dismiss",
    effect: "acts",
    description: "Takes a problem off the list, until it happens again.",
    example: `for _, problem in ipairs(app.problems()) do\n  app.dismiss(problem.id)\nend`,
    parameters: { id: z.int() },
    run: ({ environment }, { id }) => environment.problems.clear((problem) => problem.id === id),
  }),
];
