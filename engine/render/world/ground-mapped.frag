// The ground of a scenario's map. Each tile names its kinds, whose looks are blended so that no grid shows.
uniform sampler2D uKinds;
// A row for each kind, laid out by ground-looks.ts.
uniform sampler2D uLooks;
uniform vec2 uCorner;
// The kind that roads are drawn as, or below 0 for beaten earth.
uniform float uRoad;

const float KINDS_SIZE = 36.0;
const float KINDS_MARGIN = 2.0;
const float LOOKS_SIZE = 64.0;

struct Look {
  // A shade, and tufts.
  vec4 first;
  // The other shade, and flowers.
  vec4 second;
  // Pebbles, ripples, cracks and wear.
  vec4 marks;
  // The colour of a bank, and 1 if it has one. For dry ground, red is a quarter of its slabs.
  vec4 extra;
};

Look lookOf(float kind) {
  float row = (kind + 0.5) / LOOKS_SIZE;
  return Look(
    texture(uLooks, vec2(0.5 / LOOKS_SIZE, row)),
    texture(uLooks, vec2(1.5 / LOOKS_SIZE, row)),
    texture(uLooks, vec2(2.5 / LOOKS_SIZE, row)),
    texture(uLooks, vec2(3.5 / LOOKS_SIZE, row))
  );
}

Look mixed(Look one, Look other, float share) {
  return Look(
    mix(one.first, other.first, share),
    mix(one.second, other.second, share),
    mix(one.marks, other.marks, share),
    share < 0.5 ? one.extra : other.extra
  );
}

// Each of four tiles counts for as much as all those of its kind do together, which rounds the corners.
Look blended(vec4 kinds, vec4 nearness, float sharpness) {
  Look look = lookOf(kinds.x);
  if (kinds == kinds.xxxx) return look;
  vec4 backing = vec4(
    dot(nearness, vec4(equal(kinds, kinds.xxxx))),
    dot(nearness, vec4(equal(kinds, kinds.yyyy))),
    dot(nearness, vec4(equal(kinds, kinds.zzzz))),
    dot(nearness, vec4(equal(kinds, kinds.wwww)))
  );
  vec4 weight = nearness * pow(backing + 0.001, vec4(sharpness)) + 0.00001;
  look = mixed(look, lookOf(kinds.y), weight.y / (weight.x + weight.y));
  look = mixed(look, lookOf(kinds.z), weight.z / (weight.x + weight.y + weight.z));
  return mixed(look, lookOf(kinds.w), weight.w / dot(weight, vec4(1.0)));
}

vec2 kindsAt(vec2 tile) {
  return floor(texture(uKinds, (tile + 0.5) / KINDS_SIZE).rg * 255.0 + 0.5);
}

vec3 dryGround(Look look, vec4 broad, vec4 fine, vec3 detail) {
  float near = 1.0 - uFar;
  vec3 color = mix(look.first.rgb, look.second.rgb, smoothstep(0.3, 0.75, broad.r * 0.6 + broad.b * 0.4));
  color *= 0.95 + fine.g * 0.1 + (detail.r - 0.5) * 0.42 * look.first.a - detail.b * 0.3 * look.marks.r;
  float ripple = sin((vTile.y + vTile.x * 0.35) * 11.0 + fine.r * 14.0 + fine.b * 2.5);
  color *= 1.0 + 0.035 * ripple * look.marks.g * smoothstep(0.35, 0.6, fine.g) * near;
  float crack = 1.0 - smoothstep(0.0, 0.007, abs(fine.g * 0.8 + fine.a * 0.2 - 0.5));
  color *= 1.0 - 0.4 * crack * smoothstep(0.0, 0.2, broad.a + look.marks.b * 0.7 - 0.85) * step(0.01, look.marks.b) * near;
  float slabs = floor(look.extra.r * 4.0 + 0.5);
  if (slabs > 0.0) {
    vec2 inSlab = abs(fract(vTile * slabs) - 0.5);
    float joint = smoothstep(0.5 - 0.035 * slabs, 0.5, max(inSlab.x, inSlab.y));
    float own = fract(sin(dot(mod(floor(vTile * slabs), 61.0), vec2(12.9898, 78.233))) * 437.585);
    color *= 1.0 + ((own - 0.5) * 0.07 - 0.22 * joint) * near;
  }
  return flowered(color, broad, detail, look.second.a);
}

void main() {
  vec4 field = texture(uFields, vField);
  vec4 broad = texture(uNoise, vTile / 67.0);
  vec4 fine = texture(uNoise, vTile / 13.0);
  vec3 detail = texture(uDetail, vTile / 16.0).rgb;

  vec2 place = vTile - uCorner + KINDS_MARGIN;
  float wander = texture(uKinds, place / KINDS_SIZE).b;
  float ragged = (fine.b * 0.55 + fine.a * 0.45 - 0.5) * wander;
  place += clamp((fine.rg - 0.5) * 1.7 + (fine.ba - 0.5) * 0.7, -0.95, 0.95) * wander - 0.5;
  vec2 tile = floor(place);
  vec2 within = mix(smoothstep(0.48, 0.52, place - tile), place - tile, wander);
  vec4 nearness = vec4(1.0 - within.x, within.x, 1.0 - within.x, within.x) * vec4(1.0 - within.yy, within.yy);
  vec2 a = kindsAt(tile);
  vec2 b = kindsAt(tile + vec2(1.0, 0.0));
  vec2 c = kindsAt(tile + vec2(0.0, 1.0));
  vec2 d = kindsAt(tile + 1.0);

  Look dry = blended(vec4(a.x, b.x, c.x, d.x), nearness, 1.2);
  vec3 color = dryGround(dry, broad, fine, detail);
  vec3 earth = beatenEarth(broad, fine, detail, ragged);
  color = mix(color, earth * 0.95, smoothstep(0.14, 0.6, field.a + ragged * 0.3) * 0.85 * dry.marks.a);
  float road = field.b + ragged * 0.3;
  vec3 paving = earth;
  if (uRoad >= 0.0) {
    road = field.b;
    paving = dryGround(lookOf(uRoad), broad, fine, detail);
  }
  color *= 1.0 - 0.1 * smoothstep(0.3, 0.44, road);
  color = mix(color, paving, smoothstep(0.42, 0.5, road));

  float depth = (field.r - 0.5) * 16.0 + ragged * 0.35 + (fine.g - 0.5) * 0.9 * wander;
  if (depth > -1.5) {
    Look wet = blended(vec4(a.y, b.y, c.y, d.y), nearness, 0.0);
    color = mix(color, wet.extra.rgb * (1.0 - detail.b * 0.25), wet.extra.a * smoothstep(-0.95, -0.75, depth + ragged * 0.5));
    color *= 1.0 - 0.2 * smoothstep(-0.7, 0.0, depth);
    color = mix(color, water(depth, wet.first.rgb, wet.second.rgb, 7.0), smoothstep(-0.05, 0.04, depth));
    // A road that crosses water at a slant has no bridge to be drawn as, and is a causeway.
    float causeway = smoothstep(-0.6, -0.2, depth);
    color = mix(color, vec3(0.42, 0.41, 0.39) * (0.75 + fine.a * 0.5), smoothstep(0.3, 0.34, road) * causeway);
    color = mix(color, paving, smoothstep(0.46, 0.52, road) * causeway);
  }
  gl_FragColor = vec4(underCrowns(color, field.g, depth, 0.0, broad, fine), 1.0);
}
