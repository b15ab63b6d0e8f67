// steading.ui, apart from the widgets and the theme: slots and contributions.
import { z } from "zod";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { iconName } from "../../interface/prop-types.ts";
import { SURFACE_NAMES, SURFACES } from "../../interface/provider.ts";
import { USUAL_ORDER } from "../../interface/slots.ts";
import { localId } from "../calls/parameters.ts";
import { dependenciesOf } from "../packages/package.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { defineFunction, luaCallback } from "./definition.ts";

/** A package may declare its own slot after using it, so while it loads the check waits. */
function whenLoaded(runtime: Runtime, check: () => void): void {
  if (runtime.phase !== "loading") return check();
  const where = runtime.where();
  runtime.afterLoading.push(() => {
    try {
      check();
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(where + error.message) : error;
    }
  });
}

function ownerOf(slot: string, { environment }: Runtime): string | undefined {
  return environment.runtimes.find(({ declaredSlots }) => declaredSlots.has(slot))?.id;
}

export function checkSlot(runtime: Runtime, slot: string): void {
  whenLoaded(runtime, () => {
    if (Object.hasOwn(SURFACES, slot) || runtime.declaredSlots.has(slot)) return;
    const { environment, own } = runtime;
    const declared = dependenciesOf(own);
    const owner = ownerOf(slot, runtime);
    if (declared.includes(owner ?? "")) return;
    // It may be the slot of an optional package that is not here.
    const isAbsent = (id: string) => !environment.packages.find(id) || environment.packages.isDoneWithout(own, id);
    if (!owner && Object.keys(own.manifest.optional).some(isAbsent)) return;
    const reachable = environment.runtimes.filter(({ id }) => declared.includes(id));
    const known = [
      ...SURFACE_NAMES,
      ...[...reachable, runtime].flatMap(({ declaredSlots }) => [...declaredSlots.keys()]),
    ];
    throw new Refusal(
      `neither this package nor one that it declares has a slot "${slot}". ` +
        `If it is another package's, name that under "requires" in addon.json.${suggestion(slot, known)}`,
    );
  });
}

function checkReplaced(runtime: Runtime, name: string): void {
  const [owner] = name.split("/");
  if (!dependenciesOf(runtime.own).includes(owner)) {
    throw new Refusal(`to replace "${name}", name ${owner} under "requires" or "optional" in addon.json.`);
  }
  if (runtime.environment.packages.isDoneWithout(runtime.own, owner)) return;
  const names = runtime.environment.slots.all.find(({ id }) => id === owner)?.contributions.map((each) => each.name);
  if (names && !names.includes(name))
    throw new Refusal(`there is no contribution "${name}" to replace.${suggestion(name, names)}`);
}

/** Whether the slot, or the view that is replaced, belongs to an optional package whose version is out of range. */
function isWithheld(runtime: Runtime, slot: string, replaces: string | undefined): boolean {
  const { own, environment } = runtime;
  return Object.keys(own.manifest.optional).some(
    (id) =>
      environment.packages.isDoneWithout(own, id) && (ownerOf(slot, runtime) === id || replaces?.startsWith(`${id}/`)),
  );
}

export function checkIcon({ environment }: Runtime, prop: string, props: Record<string, unknown>): void {
  environment.artwork.checkIcon(prop, props[prop], environment.application.game?.world.catalog);
}

export const uiFunctions = [
  defineFunction({
    name: "ui.contribute",
    since: 1,
    effect: "acts",
    description:
      "Adds a view to a slot, under the full name `<package id>/<id>`. The view runs again after any handler of its " +
      "package, and when the answer to anything that it asked has changed.",
    example: `ui.contribute({ slot = "hud.left", id = "hello", view = function()\n  return ui.panel({ ui.text(query.clock.now().text) })\nend })`,
    parameters: {
      contribution: z.strictObject({
        slot: z.string(),
        id: localId,
        view: luaCallback("fun(props: table): steading.Children"),
        title: z.string().optional().describe("For slots that show tabs."),
        icon: iconName.optional(),
        order: z.number().optional().describe(`Low numbers come first. ${USUAL_ORDER} unless given.`),
        replaces: z
          .string()
          .optional()
          .describe("The full name of another contribution. That comes back if this one fails."),
      }),
    },
    run(runtime, { contribution: { id, view, ...rest } }) {
      const name = `${runtime.id}/${id}`;
      if (runtime.contributions.some((each) => each.name === name)) throw new Refusal(`the id "${id}" is used twice.`);
      checkSlot(runtime, rest.slot);
      checkIcon(runtime, "icon", rest);
      if (rest.replaces !== undefined) checkReplaced(runtime, rest.replaces);
      const where = runtime.where();
      runtime.declare(view);
      runtime.contributions.push({
        ...rest,
        name,
        provider: runtime,
        isWithheld: () => isWithheld(runtime, rest.slot, rest.replaces),
        render: (props) => runtime.render(view.target, props, id, where),
      });
      runtime.environment.slots.invalidate();
    },
  }),
  defineFunction({
    name: "ui.declare_slot",
    since: 1,
    effect: "acts",
    description: "Offers a slot to other packages. Place it with `ui.slot`. Slot names are global.",
    example: `ui.declare_slot({ name = "market.stall", description = "Beside each stall.", props = { good = "The good's id." } })`,
    parameters: {
      slot: z.strictObject({
        name: localId,
        description: z.string().default(""),
        props: z.record(z.string(), z.string()).default({}).describe("What each prop means, by name."),
      }),
    },
    run(runtime, { slot: { name, ...rest } }) {
      const owner = Object.hasOwn(SURFACES, name) ? "the engine" : ownerOf(name, runtime);
      if (runtime.declaredSlots.has(name)) throw new Refusal(`the slot "${name}" is declared twice.`);
      if (owner && owner !== runtime.id)
        throw new Refusal(`the slot "${name}" belongs to ${owner}. Choose another name.`);
      runtime.declare();
      runtime.declaredSlots.set(name, rest);
    },
  }),
  defineFunction({
    name: "ui.contributions",
    since: 1,
    effect: "reads",
    description: "What a slot holds, in order and without what has been replaced. Use it to build tabs.",
    example: `for _, tab in ipairs(ui.contributions("hud.right")) do\n  print(tab.name, tab.title)\nend`,
    parameters: { slot: z.string() },
    returns: z.array(
      z.object({ name: z.string(), title: z.string().optional(), icon: iconName.optional(), order: z.number() }),
    ),
    run(runtime, { slot }) {
      const { slots } = runtime.environment;
      return slots.shownIn(slot).map((each) => ({
        name: each.name,
        title: slots.inherited(each, "title"),
        icon: slots.inherited(each, "icon"),
        order: slots.inherited(each, "order") ?? USUAL_ORDER,
      }));
    },
  }),
];
