// A target, a shader and a mask. Move the mouse to look through the rippling glass.
#include <coinop/game.hpp>

using namespace coinop;

struct Lens {
  Assets& assets;
  Shader ripple = assets.shader("ripple.glsl");
  Target target{{640, 480}};
  Vec2 glass{320, 240};
  float time = 0;

  void update(Tick& tick) {
    time += Tick::dt;
    if (tick.input.mouse_moved()) glass = tick.input.mouse();
  }

  void draw_tiles(const Canvas& canvas) const {
    canvas.fill(Color::hex(0x14142B));
    for (int row = 0; row < 12; ++row) {
      for (int column = 0; column < 16; ++column) {
        const Vec2 place = Size{column, row}.vec() * 40 + Vec2{20, 20};
        const float phase = length(place) / 900 - time / 8;
        const Canvas tile = canvas.at(place).rotated(phase * tau);
        tile.rect(Rect::around({}, {26, 26}), {.fill = Color::hsv(wrap(phase, 0, 1), 0.6F, 1), .corner = 6});
      }
    }
  }

  void draw(Canvas& canvas) const {
    canvas.draw_to(target, [&](Canvas& scene) { draw_tiles(scene); });
    canvas.sprite(target.image(), {}, {.tint = Color::hex(0x505070)});

    const auto disc = [&](Canvas& shape) { shape.circle(glass, 120, {.fill = colors::white}); };
    canvas.masked(disc, [&](Canvas& inside) {
      inside.at(glass).scaled(2).shaded(ripple, {{"time", time}}).sprite(target.image(), -glass);
    });
    canvas.circle(glass, 120, {.stroke = colors::white, .width = 5});
  }
};

int main(int argc, char** argv) { return run<Lens>(argc, argv, {.title = "Lens", .size = {640, 480}}); }
