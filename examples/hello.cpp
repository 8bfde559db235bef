// The least that a game is: `update` changes it, and `draw` shows it.
#include <coinop/game.hpp>

using namespace coinop;

struct Hello {
  float time = 0;

  void update(Tick& /*tick*/) { time += Tick::dt; }

  void draw(Canvas& canvas) const {
    const Canvas middle = canvas.at(canvas.screen().center());
    for (int count = 0; count < 90; ++count) {
      const float turn = static_cast<float>(count) / 90;
      const float wave = sine(turn * tau * 6 + time * 3);
      middle.rotated(turn * tau).circle({170 + 30 * wave, 0}, 6 + 3 * wave, {.fill = Color::hsv(turn, 0.6F, 1)});
    }
    middle.text("Hello", {}, {.size = 56, .origin = Align::center});
  }
};

int main(int argc, char** argv) {
  return run<Hello>(argc, argv, {.title = "Hello", .size = {640, 480}, .background = Color::hex(0x14142B)});
}
