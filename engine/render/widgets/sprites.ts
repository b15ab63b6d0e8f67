// Widgets that show a pack's sprite: in a panel, and standing in the world.
import { Sprite } from "pixi.js";
import { PositionType } from "yoga-layout";
import type { PropsOf } from "../../interface/widget-kinds.ts";
import { showTexture } from "../art/bake.ts";
import { boundsOf, choose } from "../art/cells.ts";
import { textureOfCell } from "../art/looks.ts";
import { packArt } from "../art/pack-art.ts";
import { ANY_DAY } from "../art/variants.ts";
import { setAttribute } from "./box.ts";
import { WorldBox, type WorldView } from "./overlays.ts";

const USUAL_SIZE = 32;

/** It is drawn afresh on every frame, since its frames turn. */
export class SpriteBox extends WorldBox {
  protected override isSqueezable = false;
  private readonly sprite = this.view.addChild(new Sprite());
  private props: PropsOf<"sprite"> = { sprite: "" };

  update(props: PropsOf<"sprite">): void {
    const { size = USUAL_SIZE, label } = (this.props = props);
    this.style({ width: size, height: size, ...props });
    setAttribute(this.element, "role", label === undefined ? "presentation" : "img");
  }

  follow(): void {
    const { color, state } = this.props;
    const art = packArt.sprite(this.props.sprite);
    this.sprite.alpha = Number(art !== undefined);
    if (!art) return;
    const showing = { seconds: performance.now() / 1000, states: state ? [state] : [] };
    const chosen = choose(art, { footing: "loose", color }, showing, ANY_DAY);
    const { left, top, width, height } = boundsOf(chosen);
    const scale = Math.min(this.width / width, this.height / height);
    showTexture(this.sprite, textureOfCell(chosen));
    this.sprite.scale = scale;
    this.sprite.position.set(this.width / 2 - (left + width / 2) * scale, this.height / 2 - (top + height / 2) * scale);
  }
}

/** The picture draws it, for as long as it is asked to in each frame. */
export class WorldSpriteBox extends WorldBox {
  private props: PropsOf<"world_sprite"> = { sprite: "" };

  update(props: PropsOf<"world_sprite">): void {
    this.props = props;
    this.node.setPositionType(PositionType.Absolute);
    this.style({ label: props.label });
    setAttribute(this.element, "role", props.label && "img");
  }

  follow(world: WorldView): void {
    world.standSprite({ ...this.props, id: this.id });
  }
}
