// The brightest pixels burn through their colour towards white, and the beam leaves faint lines.
uniform float strength;

vec4 pixel(vec4 color, vec2 uv) {
  vec3 light = texel(uv).rgb;
  float heat = smoothstep(0.82, 1.0, max(light.r, max(light.g, light.b)));
  float line = uv.y * 256.0;
  // Lines too fine for the display would only make patterns.
  float depth = 0.09 * (1.0 - smoothstep(0.51, 0.6, fwidth(line)));
  return vec4(mix(light, vec3(1.0), strength * heat) * (1.0 - depth + depth * sin(line * 6.2832)), 1.0);
}
