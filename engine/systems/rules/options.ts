// The options of packages' rules, which are chosen for a world and saved with it.
import { type PackageSetting, problemWith, type SettingValue } from "../../api/settings.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import { languageOf } from "../../catalog/translation/speaking.ts";
import { Refusal, suggestion } from "../../core/refusal.ts";
import { packageAndId } from "./port.ts";
import type { World } from "./world.ts";

export function allOptions({ rules }: Catalog): PackageSetting[] {
  return rules.flatMap(({ declarations }) => [...declarations.options.values()]);
}

export function optionNamed(catalog: Catalog, name: string): PackageSetting | undefined {
  return allOptions(catalog).find((option) => option.name === name);
}

/** Throws a Refusal unless a world could begin with these. */
export function checkOptions(catalog: Catalog, options: Readonly<Record<string, SettingValue>>): void {
  for (const [name, value] of Object.entries(options)) {
    const option = optionNamed(catalog, name);
    const names = allOptions(catalog).map((each) => each.name);
    if (!option)
      throw new Refusal(
        `There is no option "${name}".${suggestion(name, names) || " Add the package whose rules have it."}`,
      );
    const problem = problemWith(option, value);
    if (problem) throw new Refusal(`The option "${name}" cannot be ${JSON.stringify(value)}: it ${problem}`);
  }
}

/** A saved value that no longer fits gives way to the default, and is kept in case it fits again. */
export function valueOfOption({ ruleStates }: World, option: PackageSetting): SettingValue {
  const { options } = ruleStates.of(option.package);
  return Object.hasOwn(options, option.id) && !problemWith(option, options[option.id])
    ? options[option.id]
    : option.default;
}

export function setOption({ ruleStates }: World, name: string, value: SettingValue): void {
  const [owner, id] = packageAndId(name);
  const entries = Object.entries({ ...ruleStates.of(owner).options, [id]: value });
  ruleStates.amend(owner, {
    options: Object.fromEntries(entries.sort(([first], [second]) => (first < second ? -1 : 1))),
  });
}

/** As a page shows it, in the player's language. */
export function optionInWords(catalog: Catalog, option: PackageSetting) {
  const source = catalog.rules.find(({ id }) => id === option.package);
  const { name, type, min, max, step, title, description, options } = option;
  const translate = (text: string) => source?.translate(text, languageOf(catalog)) ?? text;
  return {
    id: name,
    package: option.package,
    type,
    default: option.default,
    min,
    max,
    step,
    title: translate(title),
    description: description && translate(description),
    options: options?.map(({ value, text }) => ({ value, text: translate(text) })),
  };
}
