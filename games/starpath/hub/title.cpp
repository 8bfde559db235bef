#include "starpath/hub/title.hpp"

#include <array>

#include "starpath/hub/console.hpp"

namespace starpath {

Title::Title(Hub& hub) : hub_(hub) {
  const auto check = [this](std::string name, std::size_t count) {
    name.resize(18, '.');
    checks_.push_back(name + right_aligned(std::to_string(count), 4));
  };
  check("hulls", hub.rules.ships.size());
  check("weapons", hub.rules.attacks.size());
  check("known hazards", hub.rules.enemies.size());
  check("guardians", hub.rules.guardians.size());
  check("stars charted", hub.tree.nodes.size() - 1);
  check("helm keys missing", static_cast<std::size_t>(key_count - hub.career.keys()));
  timers_.every(0.11F,
                [this] {
                  ++checks_done_;
                  hub_.play(hub_.sounds.type);
                },
                {.count = static_cast<int>(checks_.size())});
  timers_.after(0.25F, [this] {
    hub_.play(hub_.sounds.boot);
    timers_.tween(logo_, 1, 1, {.then = [this] {
                    hub_.monitor.jolt(0.5F);
                    timers_.tween(rest_, 1, 0.4F);
                  }});
  });
  timers_.every(7, [this] { hub_.monitor.jolt(0.3F); });
}

void Title::update(coinop::Tick& tick) {
  age_ += coinop::Tick::dt;
  timers_.update(coinop::Tick::dt);
  const coinop::MenuInput wish(tick.input);
  if (wish.back) {
    tick.host.quit = true;
  } else if (wish.accept || tick.input.pressed(coinop::Mouse::left)) {
    hub_.play(hub_.look.theme().accept);
    hub_.monitor.jolt(0.8F);
    hub_.scenes.with(Hub::blink).replace<Console>(hub_);
  }
}

void Title::autoplay(coinop::Bot& bot) const {
  if (age_ > 1.4F) bot.tap(coinop::Key::enter);
}

void Title::draw(const coinop::Canvas& canvas) const {
  using coinop::Align;
  const Look& look = hub_.look;
  const float time = canvas.between(age_ - coinop::Tick::dt, age_);
  hub_.monitor.show(canvas, [&](const coinop::Canvas& screen) {
    hub_.monitor.nebula(screen, {-90 * time, 0}, logo_);
    hub_.monitor.stars(screen, {-90 * time, 0}, 5);
    draw_checks(screen);
    draw_ship(screen, time);
    look.logo(screen, {480, 204}, 92, logo_);
    const coinop::Canvas rest = screen.faded(rest_);
    rest.text("Eight keys. One way out.", {480, 282}, look.type(palette::white.faded(0.8F), Align::top));
    rest.text("Press " + prompt(hub_.setup.input, coinop::Key::enter, coinop::Pad::a), {480, 450},
              look.mono(palette::white.faded(0.7F + 0.3F * coinop::sine(4 * time)), Align::top));
    if (hub_.scores.best() > 0) {
      rest.text("BEST " + coinop::score_text(hub_.scores.best()), {960 - Look::margin, 18},
                look.type(palette::yellow, Align::top_right));
    }
    look.hints(rest, {{"Escape", "B", "quit"}});
  });
}

void Title::draw_checks(const coinop::Canvas& canvas) const {
  const Look& look = hub_.look;
  coinop::Vec2 place{Look::margin, 22};
  canvas.text("PERENNIAL NAVIGATION / cold start", place, look.mono(palette::green, {}, Look::small));
  for (std::size_t index = 0; index < checks_done_; ++index) {
    place.y += 13;
    canvas.text(checks_[index], place, look.mono(palette::dim, {}, Look::small));
  }
}

void Title::draw_ship(const coinop::Canvas& canvas, float time) const {
  constexpr std::array colors{palette::red, palette::yellow, palette::green, palette::blue};
  constexpr std::size_t steps = 60;
  const float nose = coinop::lerp(-60, 700, coinop::ease::cubic_out(std::min(time / 2, 1.0F)));
  const auto course = [time](float x) { return coinop::Vec2{x, 372 + 20 * coinop::sine(x / 130 + 1.3F * time)}; };
  for (std::size_t band = 0; band < colors.size(); ++band) {
    std::array<coinop::Vec2, steps> trail;
    for (std::size_t step = 0; step < steps; ++step) {
      const float back = static_cast<float>(step) * 12.5F;
      trail.at(step) = course(nose - 40 - back) + coinop::Vec2{0, (static_cast<float>(band) - 1.5F) * (3 + back / 60)};
    }
    canvas.polyline(trail, {colors.at(band).faded(0.85F), 2});
  }
  Look::ship(canvas.at(course(nose)).rotated(angle_of(course(nose) - course(nose - 30))), hub_.career.ship(), 26,
             palette::white, time);
}

}  // namespace starpath
