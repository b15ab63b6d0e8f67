// A pack's sprite, laid edge to edge over one kind of ground or over the roads. Its edges are those of the ground beneath.
uniform sampler2D uKinds;
uniform sampler2D uPicture;
uniform vec2 uCorner;
// The picture's size in tiles.
uniform vec2 uRepeat;
// The number of the ground, or below 0 for roads.
uniform float uKind;
uniform float uIsWater;
uniform float uWear;
// Below 1 where snow lies on it.
uniform float uOpacity;

const float KINDS_SIZE = 36.0;
const float KINDS_MARGIN = 2.0;

float isKindAt(vec2 tile) {
  vec2 kinds = floor(texture(uKinds, (tile + 0.5) / KINDS_SIZE).rg * 255.0 + 0.5);
  return float(mix(kinds.x, kinds.y, uIsWater) == uKind);
}

void main() {
  vec4 field = texture(uFields, vField);
  vec4 fine = texture(uNoise, vTile / 13.0);
  vec4 picture = texture(uPicture, (vTile - uCorner + mod(uCorner, uRepeat)) / uRepeat);
  float ragged = fine.b * 0.55 + fine.a * 0.45 - 0.5;
  float cover;
  if (uKind < 0.0) cover = smoothstep(0.4, 0.46, field.b + ragged * 0.3 * uWear);
  else {
    vec2 place = vTile - uCorner + KINDS_MARGIN;
    float wander = texture(uKinds, place / KINDS_SIZE).b;
    ragged *= wander;
    place += clamp((fine.rg - 0.5) * 1.7 + (fine.ba - 0.5) * 0.7, -0.95, 0.95) * wander - 0.5;
    vec2 tile = floor(place);
    vec2 within = mix(smoothstep(0.48, 0.52, place - tile), place - tile, wander);
    float upper = mix(isKindAt(tile), isKindAt(tile + vec2(1.0, 0.0)), within.x);
    float lower = mix(isKindAt(tile + vec2(0.0, 1.0)), isKindAt(tile + 1.0), within.x);
    float depth = (field.r - 0.5) * 16.0 + ragged * 0.35;
    cover = smoothstep(0.3, 0.7, mix(upper, lower, within.y));
    cover *= mix(1.0 - smoothstep(-0.9, -0.05, depth), smoothstep(0.05, 0.3, depth), uIsWater);
    cover *= 1.0 - smoothstep(0.42, 0.5, field.b + ragged * 0.3);
    cover *= 1.0 - smoothstep(0.14, 0.6, field.a + ragged * 0.3) * 0.85 * uWear;
    cover *= 1.0 - smoothstep(0.3, 0.5, field.g) * uFar;
  }
  gl_FragColor = picture * cover * uOpacity;
}
