// Using the interface as a player would, by the words on it, with no pointer and no pixels.
import { Refusal, suggestion } from "../core/refusal.ts";
import { normaliseKeys } from "../interface/keys.ts";
import { nodesIn, rootsOf, textOf, wordsOf, type ScreenNode } from "../interface/screen.ts";
import type { Client } from "./client.ts";

function namesOf(node: ScreenNode): string[] {
  if (node.kind === "window") return node.props.on_close ? [`Close ${node.props.title}`] : [];
  return [node.kind === "button" ? wordsOf(node) : "", node.props.label ?? ""].filter((name) => name !== "");
}

export class Driver {
  constructor(readonly client: Client) {}

  /** The widgets of one contribution, or of the whole screen. */
  tree(contribution?: string): ScreenNode[] {
    return rootsOf(this.client.refresh(), contribution);
  }

  text(contribution?: string): string {
    return textOf(this.tree(contribution));
  }

  click(name: string, contribution?: string): void {
    const node = this.find(name, ["button", "checkbox", "window"], contribution);
    if (node.kind === "checkbox") this.client.send(node.id, "on_change", !node.props.value);
    else this.client.send(node.id, node.kind === "window" ? "on_close" : "on_click");
  }

  /** Replaces an input's value, or picks a select's option by its text. */
  type(label: string, text: string): void {
    const node = this.find(label, ["input", "select"]);
    if (node.kind !== "select") return this.client.send(node.id, "on_change", text);
    const option = node.props.options.find((each) => each.text === text);
    if (!option)
      throw new Refusal(
        `"${label}" has no option "${text}".${suggestion(
          text,
          node.props.options.map((each) => each.text),
        )}`,
      );
    this.client.send(node.id, "on_change", option.value);
  }

  submit(label: string, text: string): void {
    this.type(label, text);
    this.client.send(this.find(label, ["input"]).id, "on_submit", text);
  }

  press(keys: string): void {
    this.client.refresh();
    const isTaken = this.client.press(normaliseKeys(keys));
    this.client.keyboard.releaseAll();
    if (!isTaken && !this.client.boundKeys.includes(normaliseKeys(keys))) {
      throw new Refusal(`No action has the key "${keys}".${suggestion(keys, this.client.boundKeys)}`);
    }
  }

  /** As for a player, only what is on a modal can be reached while one shows. */
  private find(name: string, kinds: readonly ScreenNode["kind"][], contribution?: string): ScreenNode {
    const screen = this.client.refresh();
    const reachable = screen.modal.length > 0 ? { world: [], screen: [], windows: [], modal: screen.modal } : screen;
    const candidates = [...nodesIn(rootsOf(reachable, contribution))].filter((node) => kinds.includes(node.kind));
    const matches = candidates.filter((node) => namesOf(node).includes(name));
    if (matches.length === 0)
      throw new Refusal(`Nothing on screen is called "${name}".${suggestion(name, candidates.flatMap(namesOf))}`);
    if (matches.length > 1)
      throw new Refusal(`${matches.length} things on screen are called "${name}". Give each its own label.`);
    const [node] = matches;
    if ("disabled" in node.props && node.props.disabled)
      throw new Refusal(`"${name}" is disabled. ${node.props.tooltip ?? ""}`.trim());
    return node;
  }
}
