// How this system's content is read and checked.
import type { Catalog } from "../../catalog/catalog.ts";
import { type Checking, referAll } from "../../catalog/checking.ts";
import type { ContentRules } from "../../catalog/content-schema.ts";
import type { JsonPath } from "../../catalog/json-file.ts";
import type { Extended } from "../../core/extensions.ts";
import { valueAt } from "../../core/plain.ts";
import { suggestion } from "../../core/refusal.ts";
import { faultOfFigureName } from "../../kernel/modifiers/figure.ts";
import { passagesOfChoice } from "../choices/content.ts";
import { checkMentionsOutsideStories } from "../stories/mention-checks.ts";
import { type Passage, passagesOf } from "../stories/passages.ts";
import { checkPassage } from "../stories/reference-checks.ts";
import { answeredCondition } from "./conditions.ts";
import { PHASES, type TroubleKind } from "./kinds.ts";
import { writeTrouble } from "./texts.ts";

export function passagesOfTrouble(definition: TroubleKind): Passage[] {
  const within = (list: readonly Partial<Passage>[], ...path: JsonPath) =>
    list.map(({ when, unless, effects }, at) => ({ definition, path: [...path, at], when, unless, effects }));
  return [
    { definition, path: [], when: definition.when, unless: definition.unless },
    ...within(definition.causes, "causes"),
    ...PHASES.flatMap((phase) => [
      { definition, path: [phase, "until"], when: definition[phase].until },
      ...within(definition[phase].modifiers, phase, "modifiers"),
      ...within(definition[phase].happenings, phase, "happenings"),
    ]),
  ];
}

type CheckFigures = (definition: object, path: JsonPath, figures: unknown) => void;

/** Of the conditions and effects that this system adds, wherever they are written. */
function checkVocabulary(
  catalog: Catalog,
  passage: Passage,
  { refer, report }: Checking,
  checkFigures: CheckFigures,
): void {
  const { definition, path, effects = [], effectsAt = "effects" } = passage;
  const referIn = (written: object | undefined, at: JsonPath, field: string, names: Parameters<typeof referAll>[4]) =>
    referAll(refer, definition, [...at, field], Object(valueAt(written, [field])) as object, names);
  for (const field of ["when", "unless"] as const) {
    const [conditions, at] = [passage[field], [...path, field]];
    referIn(conditions, at, "trouble", { id: "troubles" });
    referAll(refer, definition, at, conditions, {
      stock_per_head: "wares",
      beasts_at_home: "beasts",
      beasts_around: "beasts",
    });
    answeredCondition.safeParse(valueAt(conditions, ["answered"])).data?.forEach((answer, position) => {
      const known = catalog.choices.all.flatMap(({ id, options }) => options.map((option) => `${id}/${option.id}`));
      if (!known.includes(answer))
        report(
          definition,
          [...at, "answered", position],
          `names "${answer}", which is no choice's option.${suggestion(answer, known)}`,
        );
    });
  }
  effects.forEach((effect, position) => {
    const at = [...path, effectsAt, position];
    referAll(refer, definition, at, effect, { draw_beasts: "beasts", raid: "beasts", strip_sources: "sources" });
    referIn(effect, at, "bring_strangers", { trouble: "troubles" });
    referIn(effect, at, "ease", { trouble: "troubles" });
    referIn(effect, at, "modify", { because: "texts" });
    checkFigures(definition, [...at, "modify", "figures"], valueAt(effect, ["modify", "figures"]));
  });
}

function checkTrouble(trouble: TroubleKind, { refer, report }: Checking, checkFigures: CheckFigures): void {
  const checkIds = (list: readonly { id: string }[], ...path: JsonPath) =>
    list.forEach(({ id }, at) => {
      if (list.findIndex((other) => other.id === id) < at)
        report(trouble, [...path, at, "id"], "is another's too. Give it its own.");
    });
  referAll(refer, trouble, [], trouble, { never_with: "troubles" });
  checkIds(trouble.causes, "causes");
  for (const phase of PHASES) {
    const { modifiers, happenings } = trouble[phase];
    referAll(refer, trouble, [phase], trouble[phase], {
      season: "seasons",
      weather: "weather",
      keeps_beasts: "beasts",
      choice: "choices",
    });
    checkIds(modifiers, phase, "modifiers");
    checkIds(happenings, phase, "happenings");
    modifiers.forEach(({ figures }, at) => checkFigures(trouble, [phase, "modifiers", at, "figures"], figures));
    happenings.forEach((happening, at) => {
      referAll(refer, trouble, [phase, "happenings", at], happening, { at: "buildings", choice: "choices" });
      happening.effects.forEach((effect, position) =>
        referAll(refer, trouble, [phase, "happenings", at, "effects", position], effect, { ask: "choices" }),
      );
    });
  }
}

function checkTroubles(extended: Extended, catalog: Catalog, checking: Checking): void {
  const { added, refer, report } = checking;
  const checkFigures: CheckFigures = (definition, path, figures = {}) => {
    for (const name of Object.keys(Object(figures) as object)) {
      const fault = faultOfFigureName(extended, catalog, name);
      if (fault) report(definition, [...path, name], fault);
    }
  };
  const own = added.troubles.all.flatMap(passagesOfTrouble);
  for (const trouble of added.troubles.all) checkTrouble(trouble, checking, checkFigures);
  for (const passage of own) {
    checkPassage(passage, refer);
    checkMentionsOutsideStories(catalog, passage, report);
  }
  for (const passage of [...own, ...added.choices.all.flatMap(passagesOfChoice), ...passagesOf(added)])
    checkVocabulary(catalog, passage, checking, checkFigures);
}

export function troubleContent(extended: Extended): ContentRules {
  return {
    optional: ["troubles"],
    scripts: { troubles: writeTrouble },
    checks: [(catalog, checking) => checkTroubles(extended, catalog, checking)],
  };
}
