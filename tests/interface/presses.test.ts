import { describe, expect, it } from "vitest";
import { Press } from "../../engine/interface/press.ts";

/** Each step is how far along the pointer is, and when. */
function pressOf(pointerType: string, ...steps: [number, number][]) {
  const at = (x: number, time: number) => ({ pointerId: 1, pointerType, button: 0, global: { x, y: 0 }, time });
  const press = new Press(at(0, 0));
  for (const [x, time] of steps) press.follow(at(x, time));
  return [press.isHeld && "held", press.isDragged && "dragged"].filter(Boolean).join(" then ") || "tap";
}

describe("a press", () => {
  it("may wobble further under a finger than under a mouse", () => {
    expect([pressOf("touch", [10, 100]), pressOf("mouse", [10, 100])]).toEqual(["tap", "dragged"]);
  });

  it("is long for a finger or a pen that rests, and never for a mouse", () => {
    expect(["touch", "pen", "mouse"].map((type) => pressOf(type, [2, 600]))).toEqual(["held", "held", "tap"]);
  });

  it("is held only if it rested before it moved", () => {
    expect(pressOf("touch", [50, 100], [0, 900])).toBe("dragged");
    expect(pressOf("touch", [50, 600])).toBe("held then dragged");
  });

  it("takes no notice of another finger", () => {
    const first = { pointerId: 1, pointerType: "touch", button: 0, global: { x: 0, y: 0 }, time: 0 };
    const press = new Press(first);
    expect(press.follow({ ...first, pointerId: 2, global: { x: 300, y: 0 }, time: 900 })).toBe(false);
    expect([press.isHeld, press.isDragged]).toEqual([false, false]);
  });
});
