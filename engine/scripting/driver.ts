// Using the interface as a player would, by the words on it, with no pointer and no pixels.
import { Refusal, suggestion } from "../core/refusal.ts";
import { TICKS_PER_HOUR } from "../core/time.ts";
import { normaliseKeys } from "../interface/keys.ts";
import { nodesIn, rootsOf, textOf, wordsOf, type Screen, type ScreenNode } from "../interface/screen.ts";
import type { Client } from "./client.ts";
import { Pointer } from "./pointer.ts";

function namesOf(node: ScreenNode): string[] {
  if (node.kind === "window") return node.props.on_close ? [`Close ${node.props.title}`] : [];
  return [node.kind === "button" || node.kind === "checkbox" ? wordsOf(node) : "", node.props.label ?? ""].filter(
    (name) => name !== "",
  );
}

function isMenu(node: ScreenNode): boolean {
  return node.kind === "panel" && node.props.is_menu === true;
}

export class Driver {
  /** By field: what was typed, which shows until the view changes the value that it gave. The page does the same. */
  private readonly typed = new Map<number, { text: string; over: string | undefined }>();

  readonly pointer: Pointer;

  constructor(readonly client: Client) {
    this.pointer = new Pointer(client, () => this.reachable());
  }

  /** The widgets of one contribution, or of the whole screen. */
  tree(contribution?: string): ScreenNode[] {
    return rootsOf(this.screen(), contribution);
  }

  text(contribution?: string): string {
    return textOf(this.tree(contribution));
  }

  /** Events are delivered every game hour, as they would be in play. A hurry that stops ends it early. */
  advance(ticks: number): void {
    for (let left = ticks; left > 0; left -= TICKS_PER_HOUR) {
      const { game, pace } = this.client.application;
      const [stride, wasHurrying] = [Math.min(left, TICKS_PER_HOUR), pace.isHurrying];
      const until = (game?.tick ?? 0) + stride;
      if (game && wasHurrying) pace.hurryOn(game, () => game.tick < until);
      else game?.step(stride);
      this.client.attend();
      if (wasHurrying && !pace.isHurrying) return;
    }
  }

  click(name: string, contribution?: string): void {
    const node = this.find(name, ["button", "checkbox", "window"], contribution);
    this.pointer.pressOn(node.id);
    if (node.kind === "checkbox") this.client.send(node.id, "on_change", !node.props.value);
    else this.client.send(node.id, node.kind === "window" ? "on_close" : "on_click");
  }

  /** Replaces an input's value, picks a select's option by its text, or moves a slider. */
  type(label: string, text: string): void {
    const node = this.find(label, ["input", "select", "slider"]);
    if (node.kind === "select") {
      const texts = node.props.options.map((option) => option.text);
      if (!texts.includes(text)) throw new Refusal(`"${label}" has no option "${text}".${suggestion(text, texts)}`);
      return this.client.send(node.id, "on_change", node.props.options[texts.indexOf(text)].value);
    }
    if (node.kind === "slider") {
      const { min = 0, max = 1 } = node.props;
      if (!(Number(text) >= min && Number(text) <= max)) throw new Refusal(`"${label}" runs from ${min} to ${max}.`);
      return this.client.send(node.id, "on_change", Number(text));
    }
    const given = this.client.composer.placed.get(node.id)?.widget.look;
    this.typed.set(node.id, { text, over: given?.kind === "input" ? given.props.value : undefined });
    this.client.send(node.id, "on_change", text);
  }

  /** Presses Enter in a field, having typed `text` there if it is given. */
  submit(label: string, text?: string): void {
    if (text !== undefined) this.type(label, text);
    const node = this.find(label, ["input"]);
    this.client.send(node.id, "on_submit", wordsOf(node));
  }

  /** With a label, in that field. Returns whether anything took it. */
  press(keys: string, label?: string): boolean {
    const spelling = normaliseKeys(keys);
    if (label !== undefined) {
      const node = this.find(label, ["input"]);
      const isTaken = node.kind === "input" && (node.props.keys ?? []).includes(spelling);
      if (isTaken) this.client.send(node.id, "on_key", spelling);
      return isTaken;
    }
    this.client.refresh();
    const isTaken = this.pointer.takeKey(spelling) || this.client.press(spelling);
    this.client.keyboard.releaseAll();
    return isTaken;
  }

  /** A list with no label goes by its window's title, or by its view's full name. */
  scroll(label: string, row: number): void {
    const roots = rootsOf(this.screen());
    const isNamed = (node: ScreenNode) =>
      [node.props.label, node.from, node.kind === "window" && node.props.title].includes(label);
    const found = nodesIn(nodesIn(roots).filter(isNamed)).filter(({ kind }) => kind === "list" || kind === "scroll");
    const list = found.find(({ kind }) => kind === "list") ?? found.at(0);
    if (!list) {
      const labels = nodesIn(roots).flatMap((node) => (node.kind === "list" ? (node.props.label ?? []) : []));
      throw new Refusal(`No list on screen is called "${label}".${suggestion(label, labels)}`);
    }
    // All of a plain scroll shows already.
    if (list.kind === "list")
      this.client.composer.scrollList(list.id, { first: row, count: this.client.composer.rowsOf(list.id).count });
  }

  private screen(): Screen {
    const composed = this.client.refresh();
    if (this.typed.size === 0) return composed;
    const { world, screen, windows, modal } = composed;
    const withTyping = (nodes: readonly ScreenNode[]): ScreenNode[] =>
      nodes.map((node) => {
        if (node.kind !== "input") return { ...node, children: withTyping(node.children) };
        if (this.typed.get(node.id)?.over !== node.props.value) this.typed.delete(node.id);
        return { ...node, props: { ...node.props, value: this.typed.get(node.id)?.text ?? node.props.value } };
      });
    return {
      world: withTyping(world),
      screen: withTyping(screen),
      windows: withTyping(windows),
      modal: withTyping(modal),
    };
  }

  /** As for a player, only what is on a modal can be reached while one shows, and a menu that has dropped from it. */
  private reachable(contribution?: string): ScreenNode[] {
    const screen = this.screen();
    const overModal = { world: [], screen: [], windows: screen.windows.filter(isMenu), modal: screen.modal };
    return rootsOf(screen.modal.length > 0 ? overModal : screen, contribution);
  }

  private find(name: string, kinds: readonly ScreenNode["kind"][], contribution?: string): ScreenNode {
    const roots = this.reachable(contribution);
    const candidates = nodesIn(roots).filter((node) => kinds.includes(node.kind));
    const named = candidates.filter((node) => namesOf(node).includes(name));
    // An open menu is what the player is choosing from.
    const inMenu = nodesIn(roots.filter(isMenu)).filter((node) => named.includes(node));
    const matches = inMenu.length > 0 ? inMenu : named;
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
