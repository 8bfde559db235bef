// Snake, with a title screen, pause, high scores, settings and a bot. docs/first-game-cpp.md goes through it.
#include <coinop/coinop.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <string>

using namespace coinop;

constexpr float cell = 32;           // in pixels
constexpr Rect field{0, 0, 20, 14};  // in cells

struct Way {
  const char* action;
  Vec2 step;
};
constexpr std::array ways{Way{"left", {-1, 0}}, Way{"right", {1, 0}}, Way{"up", {0, -1}}, Way{"down", {0, 1}}};
constexpr std::array gulp_tones{Tone{.wave = Wave::triangle, .hertz = 300, .end_hertz = 900, .length = 0.1F}};
constexpr std::array thud_tones{Tone{.wave = Wave::noise, .hertz = 900, .end_hertz = 80, .length = 0.5F}};

// The middle of a cell, on the screen.
constexpr Vec2 middle_of(Vec2 place) { return (place + Vec2{0.5F, 1.5F}) * cell; }

struct Snake {
  std::deque<Vec2> body{{5, 7}, {4, 7}, {3, 7}};  // the head comes first
  Vec2 way{1, 0};
  Vec2 apple{14, 7};
  float wait = 1;  // seconds until the next move
  int apples = 0;
  bool crashed = false;

  Sound gulp = Sound::synthesize(gulp_tones);
  Sound thud = Sound::synthesize(thud_tones);
  Particles particles;
  Shake shake;

  bool is_free(Vec2 place) const { return field.contains(place) && std::ranges::count(body, place) == 0; }

  void update(Tick& tick) {
    particles.update(Tick::dt);
    shake.update(tick);
    if (is_over()) return;
    for (const auto& [action, step] : ways) {
      if (tick.input.pressed(action) && body[0] + step != body[1]) way = step;
    }
    wait -= Tick::dt;
    if (wait <= 0) crawl(tick);
  }

  void crawl(Tick& tick) {
    wait = std::max(0.14F - 0.002F * static_cast<float>(apples), 0.06F);
    const Vec2 head = body[0] + way;
    if (!is_free(head)) {
      crashed = true;
      tick.audio.play(thud);
      shake.add(0.8F);
      return;
    }
    body.push_front(head);
    if (head == apple) return eat(tick);
    body.pop_back();
  }

  void eat(Tick& tick) {
    ++apples;
    tick.audio.play(gulp, {.pitch = tick.random.real(0.9F, 1.2F)});
    particles.emit({.count = 24, .position = middle_of(apple), .speed = {40, 180}, .life = {0.2F, 0.6F}, .size = {4}});
    while (!has_won() && !is_free(apple)) {
      const Vec2 point = tick.random.point_in(field);
      apple = {std::floor(point.x), std::floor(point.y)};
    }
  }

  void draw(Canvas& canvas) const {
    const Canvas world = shake.apply(canvas);
    world.rect(Rect::at({0, cell}, field.size() * cell), {.fill = Color::hex(0x1C2B36), .corner = 12});
    world.circle(middle_of(apple), 11, {.fill = Color::hex(0xFF5A5F)});
    for (std::size_t index = body.size(); index-- > 0;) {
      const Color color = Color::hsv(0.3F + 0.008F * static_cast<float>(index), 0.65F, 0.9F);
      world.rect(Rect::around(middle_of(body[index]), {29, 29}), {.fill = color, .corner = 9});
    }
    const Canvas face = world.at(middle_of(body[0])).rotated(angle_of(way));
    for (const float side : {-6.0F, 6.0F}) face.circle({5, side}, 3, {.fill = colors::black});
    particles.draw(world);
  }

  void draw_hud(Canvas& canvas, const Hud& hud) const {
    canvas.text(std::to_string(score()), {10, 4}, {.size = 20});
    canvas.text("Best " + std::to_string(hud.best), {630, 4}, {.size = 20, .origin = Align::top_right});
  }

  std::int64_t score() const { return std::int64_t{10} * apples; }
  bool has_won() const { return static_cast<float>(body.size()) == field.width * field.height; }
  bool is_over() const { return crashed || has_won(); }

  void autoplay(Bot& bot) const {
    const Way best = std::ranges::min(ways, {}, [this](const Way& choice) {
      const Vec2 next = body[0] + choice.step;
      return is_free(next) ? distance(next, apple) : 1000;
    });
    bot.tap(best.action);
  }
};

int main(int argc, char** argv) {
  const Config config{.title = "Snake",
                      .size = {640, 480},
                      .background = Color::hex(0x0E161D),
                      .actions = {{"left", {Key::left, Key::a, Pad::left}},
                                  {"right", {Key::right, Key::d, Pad::right}},
                                  {"up", {Key::up, Key::w, Pad::up}},
                                  {"down", {Key::down, Key::s, Pad::down}}}};
  return run(argc, argv, cabinet<Snake>(config, {.tagline = "Eat, grow, and mind your tail"}));
}
