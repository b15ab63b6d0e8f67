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
  private reported: Element | null = document.body;

  constructor(private readonly mirror: HTMLElement) {
    addEventListener(
      "keydown",
      ({ key }) => (this.isByKeyboard ||= key === "Tab" || key === "ContextMenu" || key === "F10"),
      { capture: true },
    );
    addEventListener("pointerdown", () => (this.isByKeyboard = false), { capture: true });
  }

  enter(opened: Element): void {
    if (!this.isByKeyboard || opened.contains(document.activeElement)) return;
    this.returns.set(opened, document.activeElement);
    focusFirstIn(opened);
  }

  /** Call on every frame. `report` gets the id of the widget that has the focus, if that has moved. */
  watch(report: (widget: number | undefined) => void): void {
    if (document.activeElement === this.reported) return;
    this.reported = document.activeElement;
    const id = this.reported?.closest("[data-widget]")?.getAttribute("data-widget");
    report(id ? Number(id) : undefined);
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

/** Gives the focus to a widget's own control, or else to the widget itself. */
export function takeFocus(element: HTMLElement): void {
  const control = element.matches(FOCUSABLE)
    ? element
    : element.querySelector(":scope > :is(input, textarea, [aria-haspopup])");
  if (!control) element.tabIndex = -1;
  (control instanceof HTMLElement ? control : element).focus({ preventScroll: true });
}

/** From the one that has it, among those inside an element, and round at the ends. */
export function stepFocusIn(element: Element, step: number): void {
  const stops = Array.from(element.querySelectorAll<HTMLElement>(FOCUSABLE));
  const current = stops.findIndex((stop) => stop === document.activeElement);
  stops.at((current + step) % stops.length)?.focus({ preventScroll: true });
}
