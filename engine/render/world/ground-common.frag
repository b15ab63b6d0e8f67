// What all ground is drawn with: noise, beaten earth, moving water, and woods seen from afar.
precision highp float;

in vec2 vField;
in vec2 vTile;

uniform sampler2D uFields;
uniform sampler2D uNoise;
uniform sampler2D uDetail;
uniform vec3 uCanopy;
uniform float uFlowers;
uniform float uSeconds;
// 1 when the camera is so far that trees are no longer drawn one by one.
uniform float uFar;

vec3 water(float depth, vec3 shallow, vec3 deep, float deepAt) {
  vec4 flow = texture(uNoise, vec2(vTile.x / 22.0, vTile.y / 9.0 - uSeconds * 0.045));
  vec3 color = mix(shallow, deep, smoothstep(0.0, deepAt, depth + flow.g * 0.8 - 0.4));
  float ripple = smoothstep(0.68, 0.76, flow.b * 0.55 + flow.a * 0.45);
  float foam = 1.0 - smoothstep(0.04, 0.2, depth - 0.07 * sin(uSeconds * 1.3 + vTile.y * 1.7));
  return mix(color, vec3(0.9, 0.96, 0.95), max(ripple * 0.3, foam * 0.7));
}

vec3 flowered(vec3 color, vec4 broad, vec3 detail, float share) {
  vec3 petal = broad.b > 0.58 ? vec3(1.0, 0.86, 0.35) : broad.b > 0.42 ? vec3(1.0, 0.98, 0.92) : vec3(0.95, 0.66, 0.8);
  return mix(color, petal, detail.g * uFlowers * smoothstep(0.42, 0.55, broad.g) * share);
}

vec3 beatenEarth(vec4 broad, vec4 fine, vec3 detail, float ragged) {
  vec3 earth = mix(vec3(0.69, 0.56, 0.38), vec3(0.8, 0.67, 0.47), fine.g * 0.6 + broad.a * 0.4);
  return earth * (1.0 - detail.b * 0.17 + ragged * 0.08);
}

vec3 underCrowns(vec3 color, float woods, float depth, float gloom, vec4 broad, vec4 fine) {
  float crowns = smoothstep(0.3, 0.5, woods + (broad.a - 0.5) * 0.6) * (1.0 - smoothstep(-2.5, -1.5, depth));
  return mix(color, uCanopy * (0.6 - gloom + broad.a * 0.45 + fine.r * 0.35), crowns * uFar);
}
