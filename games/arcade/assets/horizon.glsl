// A dusk sky over a floor of light that rolls towards the viewer.
uniform float travel;  // from 0 to 1 moves the floor on by one line
uniform vec2 span;     // the screen's size, in the units of the menus' page

const float horizon = 0.62;

float scatter(vec2 cell) {
  uvec2 bits = uvec2(cell) * uvec2(1597334673u, 3812015801u);
  uint mixed = (bits.x ^ bits.y) * 1597334673u;
  return float((mixed ^ (mixed >> 15u)) * 2246822519u >> 8u) / 16777216.0;
}

float ridge(float x, float rate) { return abs(fract(x * rate) - 0.5); }

vec3 sky(vec2 uv) {
  float low = max(uv.y, 0.0) / horizon;
  vec3 color = mix(vec3(0.03, 0.015, 0.10), vec3(0.20, 0.04, 0.33), low * low);
  color += vec3(0.75, 0.20, 0.30) * pow(low, 9.0);

  vec2 grid = uv * vec2(64.0, 48.0) + 256.0;  // never negative, on a screen of any shape
  float luck = scatter(floor(grid));
  vec2 star = 0.2 + 0.6 * fract(luck * vec2(917.0, 431.0));
  color += step(0.93, luck) * (1.0 - smoothstep(0.02, 0.12, distance(fract(grid), star))) * (1.0 - low) * 0.9;

  float hills = abs(uv.x - 0.5) * (0.05 + 0.26 * ridge(uv.x + 0.1, 4.3) + 0.12 * ridge(uv.x, 11.7));
  float above = horizon - hills - uv.y;
  vec3 rock = mix(vec3(0.06, 0.02, 0.15), vec3(0.36, 0.10, 0.42), exp(above * 90.0));
  return mix(min(rock, 1.0), color, smoothstep(-0.001, 0.001, above));
}

vec3 floor_at(vec2 uv) {
  float near = max(uv.y - horizon, 0.001);
  vec2 ground = vec2((uv.x - 0.5) * 3.2 / near, 1.6 / near + travel);
  vec2 pixels = abs(fract(ground + 0.5) - 0.5) / fwidth(ground);
  float line = exp(-min(pixels.x, pixels.y) * 0.9) * smoothstep(0.01, 0.16, near);
  vec3 color = vec3(0.035, 0.015, 0.11) + vec3(0.55, 0.12, 0.40) * exp(-near * 26.0);
  return color + vec3(0.15, 0.42, 0.85) * line * (1.0 - smoothstep(0.24, 0.38, near) * 0.75);
}

vec4 pixel(vec4 color, vec2 uv) {
  // The scene keeps its shape and its place behind the page, and a larger screen sees more of it.
  vec2 place = 0.5 + (uv - 0.5) * span / vec2(800.0, 600.0);
  vec3 below = floor_at(place);
  return vec4(place.y < horizon ? sky(place) : below, 1.0);
}
