// The river country: grass, woodland floor, roads, worn paths, banks and water, with noise on every edge so that no grid shows.
uniform sampler2D uCountry;
uniform vec3 uGrass;
uniform vec3 uDryGrass;
uniform vec3 uWoodland;
uniform vec3 uMire;
uniform vec3 uTussock;
uniform vec3 uRock;
uniform vec3 uBank;
uniform vec3 uShallow;
uniform vec3 uDeep;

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
  color = mix(color, mix(uMire, uTussock, fine.b), country.b * 0.8);
  color = mix(color, vec3(0.6, 0.63, 0.47), min(country.a * 1.2, 0.7));
  color = mix(color, uRock * (0.85 + fine.b * 0.3), smoothstep(0.68, 0.85, country.a + ragged * 0.1));
  color *= 0.95 + fine.g * 0.1 + (detail.r - 0.5) * 0.42;
  color = flowered(color, broad, detail, 1.0 - woods);

  vec3 earth = beatenEarth(broad, fine, detail, ragged);
  color = mix(color, earth * 0.95, smoothstep(0.14, 0.6, field.a + ragged * 0.3) * 0.85);
  float road = field.b + ragged * 0.3;
  color *= 1.0 - 0.1 * smoothstep(0.3, 0.44, road);
  color = mix(color, earth, smoothstep(0.42, 0.5, road));

  float depth = (field.r - 0.5) * 16.0 + ragged * 0.35;
  vec3 sand = uBank * mix(vec3(1.0), vec3(0.71, 0.71, 0.75), smoothstep(-0.4, 0.0, depth)) * (1.0 - detail.b * 0.25);
  color = mix(color, sand, smoothstep(-0.95, -0.75, depth + ragged * 0.5));
  if (depth > -0.05) color = mix(color, water(depth, uShallow, uDeep, 2.4), smoothstep(-0.05, 0.04, depth));

  gl_FragColor = vec4(underCrowns(color, field.g, depth, country.r * 0.15, broad, fine), 1.0);
}
