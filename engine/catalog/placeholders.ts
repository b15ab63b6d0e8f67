// What a message leaves to be filled in.
import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  type MessageFormatElement,
  parse,
} from "@formatjs/icu-messageformat-parser";

function valuesIn(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const options = isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element.value, ...options.flatMap(({ value }) => valuesIn(value))];
  });
}

/** The values that an ICU message asks for. Throws if it is not a valid one. */
export function placeholdersIn(message: string): string[] {
  return message.includes("{") ? valuesIn(parse(message, { ignoreTag: true })) : [];
}
