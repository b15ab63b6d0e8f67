// Finding widgets that do not fit, by the unseen elements that stand for them.

/** Runs in the page. Gives words or buttons that stick out of what holds them, and words that are wider than their box. */
export function findOverflow(): string[] {
  const SLACK = 1.5;
  const pen = document.createElement("canvas").getContext("2d");
  // The smallest of the styles, so this finds only what is certain.
  pen.font = '14px "Alegreya Sans"';
  const hasText = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data !== "");
  const leaves = [...document.querySelectorAll("#mirror *")].filter(
    (element) => element.role !== "link" && (element.tagName === "BUTTON" || hasText(element)),
  );
  return leaves.flatMap((leaf) => {
    const box = leaf.getBoundingClientRect();
    if (box.height === 0) return [];
    const holders = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let holder = leaf.parentElement; holder.id !== "mirror"; holder = holder.parentElement)
      if (holder.getBoundingClientRect().width > 0) holders.push(holder.getBoundingClientRect());
    const words = hasText(leaf) ? leaf.textContent.split(/[\s-]/) : [];
    // Anything further out may be a scroll.
    const parent = holders.at(1) ?? holders[0];
    const excess = {
      sideways: Math.max(...holders.map(({ left, right }) => Math.max(left - box.left, box.right - right))),
      downward: Math.max(parent.top - box.top, box.bottom - parent.bottom),
      "in a word": Math.max(...words.map((word) => pen.measureText(word).width)) - box.width,
    };
    const view = leaf.closest<HTMLElement>("[data-from]")?.dataset.from;
    return Object.entries(excess).flatMap(([how, by]) =>
      by > SLACK ? `${view}: ${Math.round(by)} ${how}, "${leaf.textContent || leaf.ariaLabel}"` : [],
    );
  });
}
