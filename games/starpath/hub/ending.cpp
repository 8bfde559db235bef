#include "starpath/hub/ending.hpp"

#include <algorithm>
#include <array>

#include "starpath/hub/story.hpp"

namespace starpath {
namespace {

using coinop::Align;
using coinop::Canvas;
using coinop::Vec2;

constexpr Vec2 helm_center{480, 220};
constexpr float page_seconds = 6;

void draw_ark(const Canvas& canvas, float lights) {
  constexpr std::array<Vec2, 9> hull{
      {{150, 0}, {104, -20}, {-96, -20}, {-112, -32}, {-140, -32}, {-140, 32}, {-112, 32}, {-96, 20}, {104, 20}}};
  const coinop::Style plate{.fill = palette::sunk(palette::white, 0.1F), .stroke = palette::white, .width = 2};
  for (const float y : {-18.0F, 0.0F, 18.0F}) {
    const float flame = canvas.random().real(40, 56);
    canvas.polygon(std::array<Vec2, 3>{{{-143, y - 6}, {-143 - flame, y}, {-143, y + 6}}}, {.fill = palette::blue});
  }
  canvas.polygon(hull, plate);
  for (int window = 0; window < 32; ++window) {
    const bool lit = static_cast<float>(window * 13 % 32) < lights * 32;
    const int column = window / 2;
    canvas.rect({-88 + 12 * static_cast<float>(column), window % 2 == 0 ? -9.0F : 4.0F, 6, 5},
                {.fill = lit ? palette::yellow : palette::faint});
  }
  for (const float x : {-60.0F, 0.0F, 60.0F}) canvas.rect({x - 7, -52, 14, 104}, plate);
}

}  // namespace

Ending::Ending(Hub& hub) : hub_(hub) {
  hub.switch_to(hub.sounds.ending_music);
  turn_to(0);
}

void Ending::turn_to(std::size_t page) {
  page_ = page;
  page_age_ = 0;
  timers_.cancel(page_timer_);
  if (page < story::ending.size()) page_timer_ = timers_.after(page_seconds, [this] { turn_to(page_ + 1); });
  const std::array parts{&gathered_, &woken_, &plotted_, &under_way_, &sunrise_, &turned_, &closed_};
  static_assert(parts.size() == story::ending.size() + 1);
  timers_.tween(*parts.at(page), 1, page < story::ending.size() ? 3.5F : 1.5F, {.ease = coinop::ease::sine_in_out});
  if (parts.at(page) == &woken_) hub_.play(hub_.sounds.boot);
  if (parts.at(page) != &under_way_) return;
  hub_.play(hub_.sounds.escape);
  hub_.monitor.jolt(1);
  flash_.fire(palette::white.faded(0.7F), 0.67F);
}

void Ending::update(coinop::Tick& tick) {
  timers_.update(coinop::Tick::dt);
  page_age_ += coinop::Tick::dt;
  travel_ += (10 + 900 * under_way_ * (1 - sunrise_)) * coinop::Tick::dt;
  flash_.update(tick);
  const coinop::MenuInput wish(tick.input);
  if (page_age_ < 0.4F || !(wish.accept || wish.back || tick.input.pressed(coinop::Mouse::left))) return;
  if (page_ == story::ending.size()) return leave();
  turn_to(wish.back ? story::ending.size() : page_ + 1);
}

// Only now does the loop turn, so that a player who closes the window halfway can see it all again.
void Ending::leave() {
  hub_.career.begin_next_loop();
  hub_.transcript.clear();
  hub_.transcript.say("Pathfinder awake. Loop " + std::to_string(hub_.career.loop()) + ".", palette::green);
  hub_.transcript.say("Another ark, another shoal, eight more keys.");
  hub_.transcript.say(std::to_string(hub_.career.skill_points()) + " SP came with you.", palette::yellow);
  hub_.newly_paid = true;
  hub_.switch_to(hub_.sounds.hub_music);
  hub_.close();
}

void Ending::autoplay(coinop::Bot& bot) const {
  if (page_age_ > 3.5F) bot.tap(coinop::Key::enter);
}

void Ending::draw(const Canvas& canvas) const {
  hub_.monitor.show(canvas, [this](const Canvas& screen) {
    hub_.monitor.nebula(screen, {-travel_, 0}, 1 - 0.7F * sunrise_);
    hub_.monitor.stars(screen, {-travel_, 0}, 120 * under_way_ * (1 - sunrise_));
    draw_voyage(screen.faded(1 - closed_));
    if (under_way_ < 0.5F) draw_helm(screen.faded((1 - 2 * under_way_) * (1 - closed_)));
    draw_words(screen);
    flash_.draw(screen);
    hub_.look.hints(screen, {{"Return", "A", "go on"}});
  });
}

void Ending::draw_helm(const Canvas& canvas) const {
  const Canvas helm = canvas.at(helm_center).scaled(1 + 12 * under_way_);
  const float turn = coinop::pi * (gathered_ + woken_ / 4);
  hub_.look.glow(helm, {}, 260, palette::violet.faded(0.3F * woken_));
  helm.circle({}, 92, {.stroke = palette::violet.faded(gathered_), .width = 2});
  helm.circle({}, 148, {.stroke = palette::violet.faded(0.6F * woken_)});
  // The wrong ways die out at the rim, and the one that is left goes through.
  coinop::Random wrecks(8);
  for (int wreck = 0; wreck < 40; ++wreck) {
    Vec2 from{};
    float angle = wrecks.real(0.4F, coinop::tau - 0.4F);
    for (int leg = 0; leg < 4; ++leg) {
      angle += wrecks.real(-0.5F, 0.5F);
      const Vec2 to = from + coinop::heading(angle) * wrecks.real(14, 24);
      const float part = std::min(plotted_ * 6 - static_cast<float>(leg), 1.0F);
      if (part > 0) helm.line(from, lerp(from, to, part), {palette::red.faded(0.7F)});
      from = to;
    }
  }
  if (plotted_ > 0.6F) helm.line({}, {(plotted_ - 0.6F) * 1250, 0}, {palette::green, 3});
  for (int key = 0; key < key_count; ++key) {
    const Canvas spoke = helm.rotated(turn + (static_cast<float>(key) + 0.5F) * coinop::tau / key_count);
    hub_.look.key(spoke, {0, -coinop::lerp(420, 120, gathered_)}, 22, lerp(palette::violet, palette::white, woken_));
  }
  if (plotted_ < 1) helm.circle({}, 8 * woken_ * (1 - plotted_), {.fill = palette::white});
}

void Ending::draw_voyage(const Canvas& canvas) const {
  if (under_way_ == 0) return;
  const Vec2 sun{coinop::lerp(1400, 850, sunrise_), 170};
  hub_.look.glow(canvas, sun, 420, palette::red.faded(0.3F));
  hub_.look.glow(canvas, sun, 200, palette::yellow.faded(0.7F));
  canvas.circle(sun, 64, {.fill = lerp(palette::yellow, coinop::colors::white, 0.3F)});
  canvas.circle({coinop::lerp(1200, 700, sunrise_), 300}, 26,
                {.fill = palette::sunk(palette::green, 0.3F), .stroke = palette::green, .width = 2});
  const float time = hub_.monitor.time();
  draw_ark(canvas.at({coinop::lerp(-260, 360, under_way_) + 90 * sunrise_, 230 + 3 * coinop::sine(time)}), sunrise_);

  if (turned_ > 0) {
    const float ripple = coinop::wrap(time * 0.7F, 0, 1);
    canvas.circle({70, 110}, 3, {.fill = palette::violet.faded(turned_)});
    canvas.circle({70, 110}, 40 * ripple, {.stroke = palette::violet.faded(turned_ * (1 - ripple)), .width = 2});
  }
  // Half a circle up and over, then away.
  const float bend = coinop::pi * std::min(turned_ * 2.5F, 1.0F);
  const Vec2 lead{coinop::lerp(-60, 590, under_way_) + 80 * sunrise_ - 800 * std::max(turned_ - 0.4F, 0.0F), 170};
  Look::ship(canvas.at(lead + coinop::heading(coinop::pi / 2 - bend) * 60).rotated(-bend), hub_.career.ship(), 14,
             palette::white, time);
}

void Ending::draw_words(const Canvas& canvas) const {
  const Look& look = hub_.look;
  if (page_ < story::ending.size()) {
    const float shown = std::clamp(std::min(page_age_, page_seconds - page_age_) * 2, 0.0F, 1.0F);
    return canvas.text(story::ending.at(page_), {480, 420}, look.mono(palette::white.faded(shown), Align::top));
  }
  const int next = hub_.career.loop() + 1;
  const Canvas card = canvas.faded(closed_);
  look.logo(canvas, {480, 190}, 72, closed_);
  card.text("Arks brought home: " + std::to_string(next - 1), {480, 270}, look.type(palette::green, Align::top));
  card.text("Loop " + std::to_string(next) + " starts with " + std::to_string(Career::starting_points(next)) +
                " SP and room for " + std::to_string(Career::cap_in(next)) + " nodes.",
            {480, 304}, look.type(palette::yellow, Align::top));
  card.text("Thank you for flying.", {480, 420}, look.mono(palette::white, Align::top));
}

}  // namespace starpath
