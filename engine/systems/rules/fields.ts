// Reading and writing the fields that packages keep for people, households, buildings and settlements.
import type { SettingValue } from "../../api/settings.ts";
import type { Catalog } from "../../catalog/catalog.ts";
import type { FieldHolder } from "../../kernel/vocabulary/fields.ts";
import { type FieldDeclaration, packageAndId } from "./port.ts";
import type { World } from "./world.ts";

export const LONGEST_FIELD = 200;

export function fieldNamed({ rules }: Catalog, name: string): FieldDeclaration | undefined {
  const [owner, id] = packageAndId(name);
  return rules.find((source) => source.id === owner)?.declarations.fields.get(id);
}

export function allFields({ rules }: Catalog): FieldDeclaration[] {
  return rules.flatMap(({ declarations }) => [...declarations.fields.values()]);
}

/** As the end of a sentence. */
export function problemWithValue({ type }: Pick<FieldDeclaration, "type">, value: unknown): string | undefined {
  if (type === "boolean") return typeof value === "boolean" ? undefined : "must be true or false.";
  if (type === "integer") return Number.isSafeInteger(value) ? undefined : "must be a whole number.";
  return typeof value === "string" && value.length <= LONGEST_FIELD
    ? undefined
    : `must be a string of up to ${LONGEST_FIELD} characters.`;
}

export function kindOfFieldHolder(
  { people, households, buildings, settlements }: World,
  id: number,
): FieldHolder | undefined {
  if (people.isAlive(id)) return "person";
  if (buildings.exists(id)) return "building";
  if (households.has(id) && people.membersOf(id).length > 0) return "household";
  return settlements.find(id) && "settlement";
}

export function readField(world: World, field: FieldDeclaration, holder: number): SettingValue {
  const value = world.fieldValues.get(field.name, holder);
  return value !== undefined && kindOfFieldHolder(world, holder) === field.on ? value : field.default;
}

export function writeField({ fieldValues }: World, field: FieldDeclaration, holder: number, value: SettingValue): void {
  if (value === field.default) fieldValues.clear(field.name, holder);
  else fieldValues.set(field.name, holder, value);
}

export function holdersOfField(world: World, { name, on }: FieldDeclaration): number[] {
  return world.fieldValues.holders(name).filter((holder) => kindOfFieldHolder(world, holder) === on);
}

export function readersOfFields(world: World, on: FieldHolder): Record<string, (id: number) => SettingValue> {
  const fields = allFields(world.catalog).filter((field) => field.on === on);
  return Object.fromEntries(fields.map((field) => [field.name, (id: number) => readField(world, field, id)]));
}

/** For a field whose declaration may have changed. */
export function dropUnfitValues(world: World, field: FieldDeclaration): void {
  for (const holder of world.fieldValues.holders(field.name)) {
    const value = readField(world, field, holder);
    writeField(world, field, holder, problemWithValue(field, value) ? field.default : value);
  }
}

/** A value reads as the default from the moment that its holder goes, so this is only tidying. */
export function sweepFields(world: World, settlement: number): void {
  if (settlement !== world.settlements.players().id) return;
  for (const name of world.fieldValues.names())
    for (const holder of world.fieldValues.holders(name))
      if (!kindOfFieldHolder(world, holder)) world.fieldValues.clear(name, holder);
}
