// What the city's people wear and hold, and its icons. Clothes are pale, to be tinted.
import { box, oval, path, stroke, svg, type Shapes } from "../drawing.ts";

const SEAM = "#50505a";

/** Its middle lies on the hips. */
const top = (fill: string, ...details: Shapes[]) =>
  svg(24, 36, path("M5 7Q12 1 19 7L19.6 20Q12 22.5 4.4 20Z", fill, SEAM), details);
const HOOD = path("M6 6.5Q12 12 18 6.5Q12 1.5 6 6.5Z", "#cfcfd6", SEAM);
const VEST = path("M5 7l4 -2.4l3 6l3 -6l4 2.4l0.6 12Q12 21 4.4 19Z", "#ff8a2c", "#70381c");

/** Its middle lies on that of the head. */
const head = (...shapes: Shapes[]) => svg(32, 32, shapes);
const CROWN = "M6.4 13.5Q6 4 16 4T25.6 13.5Z";

export const clothes = {
  "hoodie.svg": top("#ffffff", HOOD, stroke("M10.5 9v4M13.5 9v4M8.5 18l1 -3h5l1 3", SEAM, 0.7)),
  "hoodie-back.svg": top("#ffffff", path("M7 5Q6 13 12 13T17 5Z", "#cfcfd6", SEAM)),
  "puffer.svg": top("#ffffff", stroke("M5 10.5h14M4.8 14h14.4M4.6 17.5h14.8M12 5v16", "#9090a0", 0.9)),
  "jacket.svg": top("#e8e8ee", path("M10 4.6h4l0.6 16.4h-5.2Z", "#484850"), stroke("M6.4 14h2M15.6 14h2", SEAM, 0.8)),
  "hi_vis.svg": top("#4a5260", VEST, stroke("M5 15.5h14", "#f0f4f0", 1.6)),
  "apron.svg": top("#3c4450", path("M8.5 8h7l2 14.5h-11Z", "#f0ece2", SEAM)),
  "jeans.svg": svg(
    8,
    22,
    box(1.9, 10, 4.2, 9, "#3a4f74", "#1e2838", 1.5),
    box(1.6, 17.8, 5.6, 3.2, "#eceff2", SEAM, 1.4),
  ),
  "beanie.svg": head(path(CROWN, "#ffffff", SEAM), box(6, 10.5, 20, 3.6, "#cfcfd6", SEAM, 1.6)),
  "helmet.svg": head(
    path("M5.4 13.5Q5 3.4 16 3.4T26.6 13.5Z", "#27b08c", "#124a3c"),
    stroke("M11 6v4M16 5v5M21 6v4", "#124a3c", 1.4),
  ),
  "headphones.svg": head(
    stroke("M6.6 15Q6 5.4 16 5.4T25.4 15", "#22262e", 1.8),
    box(4.4, 13, 4, 7, "#d8486c", "#22262e", 2),
    box(23.6, 13, 4, 7, "#d8486c", "#22262e", 2),
  ),
  "headphones-side.svg": head(stroke("M14 15V6.4", "#22262e", 2), oval(14, 17, 3.2, 3.8, "#d8486c", "#22262e")),
  "mask.svg": head(
    stroke("M7.4 17l4 3M24.6 17l-4 3", "#e8f0f4", 0.7),
    box(10.6, 19, 10.8, 5.8, "#bfe0f0", "#5c7c90", 2.4),
  ),
  "mask-side.svg": head(stroke("M14 17l6 3", "#e8f0f4", 0.7), box(18.6, 19, 7, 5.6, "#bfe0f0", "#5c7c90", 2.4)),
  "phone.svg": svg(10, 14, box(2.6, 5, 4.8, 8, "#8ce8ff", "#16181e", 1)),
  "wrench.svg": svg(12, 32, stroke("M6 14v11", "#9aa4ae", 2.2), stroke("M3.4 30q-1.6 -5 2.6 -5t2.6 5", "#9aa4ae", 2)),
};

export const goods = {
  "scrap.svg": svg(
    18,
    14,
    box(2, 5, 9, 8, "#8c98a4", SEAM),
    stroke("M1 12L16 3", "#a8683c", 2.4),
    box(10, 7, 7, 6, "#3c8a6c", SEAM),
  ),
  "cells.svg": svg(
    16,
    14,
    [1, 8.5].map((x) => [
      box(x + 2, 1, 2.6, 2, SEAM),
      box(x, 3, 6.5, 10, "#e8d23c", SEAM),
      box(x, 9, 6.5, 4, "#30343c"),
    ]),
  ),
  "water.svg": svg(12, 15, box(2.5, 1, 3, 3, "#e8e4da", SEAM), box(1, 3, 10, 11, "#4f9fd8", "#244c70", 2)),
};

const icon = (...shapes: Shapes[]) => svg(24, 24, shapes);

const WINDOWS = [5, 10, 15].map((y) => `M5 ${y}h2.4v2.6H5ZM9.6 ${y}H12v2.6H9.6Z`).join("");

export const icons = {
  "icon-block.svg": icon(
    `<path fill-rule="evenodd" d="M2 1h13v22H2ZM16.4 9H23v14h-6.6Z${WINDOWS}M18.5 12H21v2.6h-2.5ZM18.5 17H21v2.6h-2.5Z"/>`,
  ),
  "icon-pill.svg": icon(
    stroke("M6 18L18 6", "#000000", 3),
    `<g transform="rotate(-45 12 12)">${box(0.5, 7, 11, 10, "#000000", undefined, 5)}${box(12.5, 7, 11, 10, "#000000", undefined, 5)}</g>`,
  ),
  "icon-cell.svg": icon('<path fill-rule="evenodd" d="M9 1h6v3h4v19H5V4h4ZM13.5 7L8 14.5h3.4L10.5 20L16 12.5h-3.4Z"/>'),
  "icon-signal.svg": icon([0, 1, 2, 3].map((bar) => box(1.5 + bar * 5.6, 17 - bar * 5, 4.2, 5 + bar * 5, "#000000"))),
  "icon-ration.svg": icon(
    '<path fill-rule="evenodd" d="M4 2h16v3H4ZM4 6h16l1.4 7L20 22H4L2.6 13ZM7 10v7h10v-7Z"/>',
    stroke("M9.5 13.5h5", "#000000", 2),
  ),
  "icon-scrap.svg": icon(path("M1 12h22l-4 10H5ZM5 10.5L7 4l5 1.6l-1.4 4.9ZM13 10.5L18 2l2.4 1.4l-4 7.1Z", "#000000")),
};
