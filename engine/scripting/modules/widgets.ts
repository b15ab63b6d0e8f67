// How each kind of widget becomes a function of steading.ui, and what the engine adds to some of them.
import { NONE } from "../../core/ids.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { previewedWorld } from "../../game/preview.ts";
import type { World } from "../../game/world.ts";
import { normaliseKeys } from "../../interface/keys.ts";
import type { WidgetKind } from "../../interface/widget-kinds.ts";
import { Widget } from "../../interface/widget.ts";
import { looksOf } from "../../scene/figures.ts";
import { overviewOf } from "../../scene/overview.ts";
import { readWidget } from "../runtime/conversion.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { EngineFunction } from "../vm/lua-state.ts";
import { gameOf } from "./definition.ts";
import { checkIcon, checkSlot } from "./ui.ts";

type Props = Record<string, unknown>;

const USUAL_MAP = { width: 200, height: 200, span: 160 };
const MOST_ORIGINS = 6;

function worldShown(runtime: Runtime, { preview }: Props): World {
  if (preview === undefined) return gameOf(runtime).world;
  return previewedWorld(runtime.environment.application.catalog, Number(preview));
}

function mapOf(runtime: Runtime, props: Props): Props {
  const world = worldShown(runtime, props);
  const preview = Number(props.preview ?? NONE);
  const home = world.settlements.players();
  const [x, y, width, height, span] = Object.entries({ x: home.x, y: home.y, ...USUAL_MAP }).map(([name, usual]) =>
    Number(props[name] ?? usual),
  );
  const [across, down] = [width, height].map((side) => (span * Math.max(1, side)) / Math.max(1, width, height) / 2);
  const box = { left: x - across, top: y - down, right: x + across, bottom: y + down };
  return {
    x,
    y,
    span,
    width,
    height,
    world_size: world.settlements.worldSize,
    overview: runtime.readWorld({ world, name: "overview", given: { ...box, preview } }, () =>
      overviewOf(world, box, preview === NONE),
    ),
  };
}

function checkSprite({ environment }: Runtime, { sprite }: Props): void {
  const { sprites } = environment.application.catalog;
  if (!sprites.find(String(sprite)))
    throw new Refusal(`the content has no sprite "${String(sprite)}".${suggestion(String(sprite), sprites.ids)}`);
}

/** The page knows nothing of the world or of packages' files, so a widget takes along what it needs of them. */
const ADDITIONS: Partial<Record<WidgetKind, (runtime: Runtime, props: Props) => Props | void>> = {
  slot: (runtime, { name }) => checkSlot(runtime, String(name)),

  image: ({ images, requirer }, { source }) => ({ file: images.open(requirer.asker, String(source)) }),
  sprite: checkSprite,
  world_sprite: checkSprite,
  map: mapOf,
  portrait(runtime, props) {
    const person = Number(props.person);
    const world = worldShown(runtime, props);
    return {
      looks: runtime.readWorld({ world, name: "looks", given: [person, Number(props.preview ?? NONE)] }, () =>
        world.people.has(person) ? looksOf(world, person) : undefined,
      ),
    };
  },
};

export function bindWidget(runtime: Runtime, kind: WidgetKind): EngineFunction {
  const add = ADDITIONS[kind];
  // Finding the running lines would slow every view, so it is done only for the widget inspector.
  const isTraced = runtime.environment.expose !== undefined;
  return (given) => {
    const { props, children } = readWidget(kind, given, runtime.adopt);
    checkIcon(runtime, kind === "icon" ? "name" : "icon", props);
    if (Array.isArray(props.keys)) props.keys = props.keys.map((each) => normaliseKeys(String(each)));
    const origins = isTraced ? runtime.state.callers(MOST_ORIGINS) : undefined;
    return [new Widget(kind, add ? { ...props, ...add(runtime, props) } : props, children, origins)];
  };
}
