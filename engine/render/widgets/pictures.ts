// Widgets that only show something: icons, portraits and bars.
import { Sprite } from "pixi.js";
import { clamp } from "../../core/geometry.ts";
import { resolveColor, type Shade } from "../../interface/theme.ts";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import type { Looks } from "../../scene/shapes.ts";
import { artEdition, bake, discardTextureOf, Gallery } from "../art/bake.ts";
import { paintPortrait } from "../art/bodies.ts";
import { isTinted, paintIcon } from "../art/icons.ts";
import { packArt } from "../art/pack-art.ts";
import { Box, setAttribute, type WidgetContext } from "./box.ts";
import { Backdrop, BAR } from "./backdrop.ts";

const gallery = new Gallery();

abstract class SquareBox extends Box {
  protected override isSqueezable = false;
  protected readonly sprite = this.view.addChild(new Sprite({ anchor: 0.5, roundPixels: true }));

  /** Paints it again, when packs' art has changed. */
  protected repaint = (): unknown => undefined;
  private readonly watcher = () => void this.repaint();

  constructor(context: WidgetContext) {
    super(context);
    packArt.watchers.add(this.watcher);
  }

  override destroy(forget?: (id: number) => void): void {
    packArt.watchers.delete(this.watcher);
    super.destroy(forget);
  }

  protected override laidOut(): void {
    this.sprite.position.set(this.width / 2, this.height / 2);
  }
}

export class IconBox extends SquareBox {
  /** Undefined for a picture that keeps its own colours. */
  private color: string | undefined = "ink";

  update(props: PropsOf<"icon">): this {
    const { name, size = 18, color = "ink", ...layout } = props;
    this.repaint = () => this.update(props);
    const { resolution } = this.context;
    const frame = { left: 0, top: 0, width: size, height: size };
    this.sprite.texture = gallery.get(`${name} ${size} ${resolution}`, () =>
      bake(frame, (brush) => paintIcon(brush, name, size, "#ffffff"), resolution, false),
    );
    this.color = isTinted(name) ? color : undefined;
    this.sprite.tint = this.color ? resolveColor(this.context.theme, color, this.shade) : 0xffffff;
    setAttribute(this.element, "role", layout.label === undefined ? undefined : "img");
    return this.style({ width: size, height: size, ...layout });
  }

  protected override tint(shade: Shade): void {
    if (shade !== this.shade && this.color) this.sprite.tint = resolveColor(this.context.theme, this.color, shade);
    this.shade = shade;
  }
}

export class PortraitBox extends SquareBox {
  private painted = "";

  update(props: PropsOf<"portrait"> & { looks?: Looks }): this {
    const { size = 40, looks, ...layout } = props;
    this.repaint = () => this.update(props);
    const { resolution } = this.context;
    const painted = JSON.stringify([size, looks, resolution, artEdition()]);
    if (painted !== this.painted) {
      this.painted = painted;
      discardTextureOf(this.sprite);
      const frame = { left: -16, top: -16, width: 32, height: 32 };
      if (looks)
        this.sprite.texture = bake(frame, (brush) => paintPortrait(brush, looks), (resolution * size) / 32, false);
      this.sprite.scale = size / 32;
    }
    return this.style({ width: size, height: size, ...layout });
  }

  override destroy(forget?: (id: number) => void): void {
    discardTextureOf(this.sprite);
    super.destroy(forget);
  }
}

/** @pixi/ui's ProgressBar masks its fill, which breaks the batch for every bar. This one only resizes it. */
export class ProgressBox extends Box {
  private readonly fill = new Backdrop(BAR);
  private props: PropsOf<"progress"> = { value: 0 };

  update(props: PropsOf<"progress">): this {
    this.props = props;
    this.style({ height: 8, min_width: 24, ...props }, this.context.theme.backgrounds.track);
    if (!this.fill.view.parent) this.view.addChild(this.fill.view);
    setAttribute(this.element, "role", "progressbar");
    setAttribute(this.element, "aria-valuenow", Math.round(clamp(props.value, 0, 1) * 100));
    this.laidOut();
    return this;
  }

  protected override tint(shade: Shade): void {
    this.shade = shade;
    this.laidOut();
  }

  protected override laidOut(): void {
    this.fill.resize(this.width * clamp(this.props.value, 0, 1), this.height);
    this.fill.view.tint = resolveColor(this.context.theme, this.props.color ?? "accent", this.shade);
  }
}
