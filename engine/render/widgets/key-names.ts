// Keys that belong to a widget.
import { keysOf } from "../../interface/keystrokes.ts";

/** Whether an input method is using the key, such as the Enter that confirms a word. */
export function isComposing(event: KeyboardEvent): boolean {
  // Safari ends the composition before it reports that Enter, which only this number then tells from another.
  return event.isComposing || event.keyCode === 229;
}

export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** Gives an element keys of its own, which then reach no other widget and no hotkey. */
export function onKeys(element: HTMLElement, handlers: Readonly<Record<string, () => unknown>>): void {
  element.addEventListener("keydown", (event) => {
    const keys = keysOf(event);

    if (event.defaultPrevented || isTyping(event) || !Object.hasOwn(handlers, keys)) return;
    event.preventDefault();
    handlers[keys]();
  });
}
