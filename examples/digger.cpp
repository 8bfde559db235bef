// A pixel mask: hail wears a hill away. Hold the mouse's button to dig too.
#include <coinop/game.hpp>
#include <coinop/particles.hpp>
#include <coinop/pixel_mask.hpp>

#include <vector>

using namespace coinop;

Bitmap hill() {
  Bitmap picture({320, 180});
  for (int x = 0; x < 320; ++x) {
    const auto across = static_cast<float>(x);
    const int top = static_cast<int>(95 + 22 * sine(across / 40) + 6 * sine(across / 11));
    for (int y = top; y < 180; ++y) {
      picture.at(x, y) = Color::hex(y < top + 4 ? 0x6EC86E : (y + top / 2) % 24 < 12 ? 0x8C5F46 : 0x74483E);
    }
  }
  return picture;
}

PixelMask disc() {
  PixelMask mask({15, 15});
  for (int x = 0; x < 15; ++x) {
    for (int y = 0; y < 15; ++y) mask.set(x, y, distance(Size{x, y}.vec(), {7, 7}) < 7.5F);
  }
  return mask;
}

struct Digger {
  Bitmap picture = hill();
  PixelMask ground{picture};  // solid where the picture is at least half opaque
  PixelMask crater = disc();
  Image image{picture, {.smooth = false}};
  std::vector<Vec2> hail;
  Particles particles;

  void blast(Vec2 place) {
    ground.erase(crater, place - Vec2{7, 7});
    image.replace(ground.cut_out(picture));
    particles.emit({.look = Look::square, .count = 12, .position = place, .speed = {20, 70}, .acceleration = {0, 200}});
  }

  void update(Tick& tick) {
    if (tick.input.down(Mouse::left)) blast(tick.input.mouse());
    if (tick.frame % 8 == 0) hail.push_back({tick.random.real(-40, 320), 0});
    for (Vec2& stone : hail) stone += Vec2{30, 110} * Tick::dt;
    std::erase_if(hail, [this](Vec2 stone) {
      const bool has_hit = ground.overlaps(Rect::around(stone, {3, 3}));
      if (has_hit) blast(stone);
      return has_hit || stone.y > 180;
    });
    particles.update(Tick::dt);
  }

  void draw(Canvas& canvas) const {
    canvas.sprite(image, {});
    for (const Vec2 stone : hail) canvas.circle(stone, 2, {.fill = colors::white});
    particles.draw(canvas);
  }
};

int main(int argc, char** argv) {
  return run<Digger>(argc, argv, {.title = "Digger", .size = {320, 180}, .background = Color::hex(0x35507A)});
}
