// Keeping the keyboard's place as widgets come and go.

const FOCUSABLE = "button:not([hidden]), input, textarea, [tabindex='0']";

export function focusFirstIn(element: Element): void {
  const first = element.querySelector("[aria-selected='true']") ?? element.querySelector(FOCUSABLE);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

export class Focus {
  /** Someone with a pointer wants no ring on what opens, and wants Space to pause. */
  isByKeyboard = false;
  /** What had the focus before each modal or window that is open took it. */
  private readonly returns = new Map<Element, Element | null>();

  constructor(private readonly mirror: HTMLElement) {
    addEventListener("keydown", ({ key }) => (this.isByKeyboard ||= key === "Tab"), { capture: true });
    addEventListener("pointerdown", () => (this.isByKeyboard = false), { capture: true });
  }

  enter(opened: Element): void {
    if (!this.isByKeyboard || opened.contains(document.activeElement)) return;
    this.returns.set(opened, document.activeElement);
    focusFirstIn(opened);
  }

  /** Returns a function to call after a change, which finds the nearest place if the focused widget has gone. */
  hold(): () => void {
    const focused = document.activeElement;
    const ancestors: Element[] = [];
    for (let each = focused; each && each !== this.mirror && this.mirror.contains(each); each = each.parentElement)
      ancestors.push(each);
    return () => {
      const back = ancestors
        .filter((each) => !each.isConnected)
        .map((each) => this.returns.get(each))
        .find((each) => each?.isConnected);
      for (const opened of this.returns.keys()) if (!opened.isConnected) this.returns.delete(opened);
      if (!this.isByKeyboard || ancestors.length === 0 || document.activeElement !== document.body) return;
      const same = focused?.isConnected ? focused : back;
      if (same instanceof HTMLElement) same.focus({ preventScroll: true });
      const nearest = ancestors.find((each) => each.isConnected && each.querySelector(FOCUSABLE));
      if (document.activeElement === document.body && nearest) focusFirstIn(nearest);
    };
  }
}
