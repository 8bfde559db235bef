uniform float time;
vec4 pixel(vec4 color, vec2 uv) { return texel(uv + vec2(sin(uv.y * 60.0 + time * 3.0) * 0.008, 0.0)) * color; }
