// Strokes and colours that all the art is painted with. One tile is 32 units, and light falls from the upper left.
import { RandomStream } from "../../core/random.ts";

export type Brush = CanvasRenderingContext2D;
export type Corner = readonly [x: number, y: number];

export const TILE = 32;
export const OUTLINE = "#2b1c14";
export const WOOD = "#7a5233";
export const DARK_WOOD = "#4c3120";
export const PALE_WOOD = "#d9b77e";
export const STONE = "#969088";
export const SNOW = "#f1f5fa";

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}

export function blend(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((channel, index) => Math.round(channel + (target[index] - channel) * share));
  return `#${mixed.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/** Above 0 toward warm light, below 0 toward cool shadow. */
export function tone(color: string, amount: number): string {
  return amount >= 0 ? blend(color, "#fff6d0", amount) : blend(color, "#1a1428", -amount);
}

/** The same picture is always painted the same way. */
export function scatter(seed: number): (lowest: number, highest: number) => number {
  const random = new RandomStream(seed);
  return (lowest, highest) => lowest + random.fraction() * (highest - lowest);
}

function finish(brush: Brush, fill: string | CanvasGradient, outline: string | undefined): void {
  brush.fillStyle = fill;
  brush.fill();
  if (!outline) return;
  brush.strokeStyle = outline;
  brush.lineWidth = 1;
  brush.stroke();
}

export function oval(
  brush: Brush,
  x: number,
  y: number,
  across: number,
  down: number,
  fill: string | CanvasGradient,
  outline?: string,
): void {
  brush.beginPath();
  brush.ellipse(x, y, across, down, 0, 0, Math.PI * 2);
  finish(brush, fill, outline);
}

export function block(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string | CanvasGradient,
  radius: number | number[] = 0,
  outline?: string,
): void {
  brush.beginPath();
  brush.roundRect(x, y, width, height, radius);
  finish(brush, fill, outline);
}

export function trace(brush: Brush, corners: readonly Corner[]): void {
  brush.beginPath();
  for (const [x, y] of corners) brush.lineTo(x, y);
}

export function shape(brush: Brush, corners: readonly Corner[], fill: string | CanvasGradient, outline?: string): void {
  trace(brush, corners);
  brush.closePath();
  finish(brush, fill, outline);
}

/** Fills an outline written as SVG path data. */
export function curve(brush: Brush, data: string, fill: string, outline?: string): void {
  const path = new Path2D(data);
  brush.fillStyle = fill;
  brush.fill(path);
  if (!outline) return;
  brush.strokeStyle = outline;
  brush.lineWidth = 0.9;
  brush.stroke(path);
}

export function line(brush: Brush, x: number, y: number, toX: number, toY: number, color: string, width = 1): void {
  brush.beginPath();
  brush.moveTo(x, y);
  brush.lineTo(toX, toY);
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

export function beam(brush: Brush, x: number, y: number, toX: number, toY: number, width: number, color = WOOD): void {
  line(brush, x, y, toX, toY, tone(color, -0.5), width + 1.4);
  line(brush, x, y, toX, toY, color, width);
}

export function within(brush: Brush, corners: readonly Corner[], paint: () => void): void {
  brush.save();
  trace(brush, corners);
  brush.clip();
  paint();
  brush.restore();
}

export function cornersOf(x: number, y: number, width: number, height: number): Corner[] {
  // prettier-ignore
  return [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
}

export function fade(brush: Brush, fromY: number, toY: number, from: string, to: string): CanvasGradient {
  const gradient = brush.createLinearGradient(0, fromY, 0, toY);
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

/** A soft patch that thins to nothing at its rim. `color` is #rrggbb. */
export function haze(
  brush: Brush,
  x: number,
  y: number,
  across: number,
  down: number,
  color: string,
  alpha: number,
  core = 0.55,
): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(across, down);
  brush.globalAlpha = alpha;
  const gradient = brush.createRadialGradient(0, 0, core, 0, 0, 1);
  gradient.addColorStop(0, color);
  gradient.addColorStop(0.5, `${color}60`);
  gradient.addColorStop(1, `${color}00`);
  oval(brush, 0, 0, 1, 1, gradient);
  brush.restore();
}

export function shadow(brush: Brush, x: number, y: number, across: number, down: number): void {
  haze(brush, x, y, across, down, "#14201c", 0.34);
}

export function logEnd(brush: Brush, x: number, y: number, radius: number): void {
  oval(brush, x, y, radius, radius, WOOD, DARK_WOOD);
  oval(brush, x, y, radius * 0.74, radius * 0.74, PALE_WOOD);
  oval(brush, x, y, radius * 0.3, radius * 0.3, tone(PALE_WOOD, -0.18));
}

export function basket(brush: Brush, x: number, y: number, size: number, color: string): void {
  const spread = scatter(Math.round(x * 7 + y));
  for (let berry = 0; berry < 9; berry++) {
    const across = spread(-0.7, 0.7);
    oval(
      brush,
      x + across * size,
      y - size * (1.3 - Math.abs(across) * 0.35),
      size * 0.27,
      size * 0.27,
      tone(color, berry % 3 ? 0 : -0.3),
    );
  }
  block(brush, x - size, y - size * 1.1, size * 2, size * 1.1, "#c79a52", [1, 1, size * 0.6, size * 0.6], "#6b4a22");
  line(brush, x - size * 0.85, y - size * 0.55, x + size * 0.85, y - size * 0.55, "#8f6a30", 0.7);
}
