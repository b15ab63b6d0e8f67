// Grass, woodland floor, roads, worn paths, banks and moving water, with noise on every edge so that no grid shows.
precision highp float;

in vec2 vField;
in vec2 vTile;

uniform sampler2D uFields;
uniform sampler2D uCountry;
uniform sampler2D uNoise;
uniform sampler2D uDetail;
uniform vec3 uGrass;
uniform vec3 uDryGrass;
uniform vec3 uWoodland;
uniform vec3 uCanopy;
uniform float uFlowers;
uniform float uSeconds;
// 1 when the camera is so far that trees are no longer drawn one by one.
uniform float uFar;

vec3 water(float depth) {
  vec4 flow = texture(uNoise, vec2(vTile.x / 22.0, vTile.y / 9.0 - uSeconds * 0.045));
  vec3 color = mix(vec3(0.47, 0.72, 0.72), vec3(0.17, 0.42, 0.62), smoothstep(0.0, 2.4, depth + flow.g * 0.8 - 0.4));
  float ripple = smoothstep(0.68, 0.76, flow.b * 0.55 + flow.a * 0.45);
  float foam = 1.0 - smoothstep(0.04, 0.2, depth - 0.07 * sin(uSeconds * 1.3 + vTile.y * 1.7));
  return mix(color, vec3(0.9, 0.96, 0.95), max(ripple * 0.3, foam * 0.7));
}

void main() {
  vec4 field = texture(uFields, vField);
  vec4 broad = texture(uNoise, vTile / 67.0);
  vec4 fine = texture(uNoise, vTile / 13.0);
  vec3 detail = texture(uDetail, vTile / 16.0).rgb;
  float ragged = fine.b * 0.55 + fine.a * 0.45 - 0.5;

  vec3 color = mix(uGrass, uDryGrass, smoothstep(0.3, 0.75, broad.r * 0.6 + broad.b * 0.4));
  float woods = smoothstep(0.1, 0.8, field.g + ragged * 0.35);
  color = mix(color, uWoodland, woods);
  // Old forest, heath, marsh and fells each tint the season's own colours, so that snow stays snow.
  vec4 country = texture(uCountry, vField) * (1.0 - 0.75 * smoothstep(0.55, 0.8, uGrass.b));
  color *= 1.0 - country.r * vec3(0.24, 0.16, 0.12);
  color = mix(color, mix(vec3(0.56, 0.52, 0.33), vec3(0.52, 0.38, 0.48), smoothstep(0.42, 0.6, broad.b + ragged * 0.5)), country.g * 0.8);
  color = mix(color, mix(vec3(0.3, 0.42, 0.3), vec3(0.52, 0.55, 0.32), fine.b), country.b * 0.8);
  color = mix(color, vec3(0.6, 0.63, 0.47), min(country.a * 1.2, 0.7));
  color = mix(color, vec3(0.46, 0.45, 0.43) * (0.85 + fine.b * 0.3), smoothstep(0.68, 0.85, country.a + ragged * 0.1));
  color *= 0.95 + fine.g * 0.1 + (detail.r - 0.5) * 0.42;
  vec3 petal = broad.b > 0.58 ? vec3(1.0, 0.86, 0.35) : broad.b > 0.42 ? vec3(1.0, 0.98, 0.92) : vec3(0.95, 0.66, 0.8);
  color = mix(color, petal, detail.g * uFlowers * smoothstep(0.42, 0.55, broad.g) * (1.0 - woods));

  vec3 earth = mix(vec3(0.69, 0.56, 0.38), vec3(0.8, 0.67, 0.47), fine.g * 0.6 + broad.a * 0.4);
  earth *= 1.0 - detail.b * 0.17 + ragged * 0.08;
  color = mix(color, earth * 0.95, smoothstep(0.14, 0.6, field.a + ragged * 0.3) * 0.85);
  float road = field.b + ragged * 0.3;
  color *= 1.0 - 0.1 * smoothstep(0.3, 0.44, road);
  color = mix(color, earth, smoothstep(0.42, 0.5, road));

  float depth = (field.r - 0.5) * 16.0 + ragged * 0.35;
  vec3 sand = mix(vec3(0.84, 0.77, 0.56), vec3(0.6, 0.55, 0.42), smoothstep(-0.4, 0.0, depth)) * (1.0 - detail.b * 0.25);
  color = mix(color, sand, smoothstep(-0.95, -0.75, depth + ragged * 0.5));
  if (depth > -0.05) color = mix(color, water(depth), smoothstep(-0.05, 0.04, depth));

  float crowns = smoothstep(0.3, 0.5, field.g + (broad.a - 0.5) * 0.6) * (1.0 - smoothstep(-2.5, -1.5, depth));
  color = mix(color, uCanopy * (0.6 - country.r * 0.15 + broad.a * 0.45 + fine.r * 0.35), crowns * uFar);
  gl_FragColor = vec4(color, 1.0);
}
