// The tutorial's rules, joined to the controls and the screen.
#include <algorithm>

#include "asteroids/hud.hpp"
#include "asteroids/mode.hpp"
#include "asteroids/pilot.hpp"
#include "asteroids/shapes.hpp"

namespace asteroids {
namespace {

class TutorialMode final : public Mode {
 public:
  TutorialMode(coinop::Setup& setup, int first_wave) : input_(setup.input), field_(setup.random.bits(), first_wave) {}

  void update(coinop::Tick& tick) override {
    const int wave = field_.wave();
    field_.update(controls_of(tick.input), coinop::Tick::dt);
    wave_time_ = field_.wave() == wave ? wave_time_ + coinop::Tick::dt : 0;
  }

  void draw(const coinop::Canvas& canvas, const Neon& neon) const override {
    for (const auto [id, rock] : field_.rocks()) {
      const float flash = hit_flash(rock.since_hit);
      const RockLook look{rock.outline, lerp(lit(rock.color), coinop::colors::white, flash), rock.body.angle,
                          0.4F * flash, rock.hits};
      on_body(canvas, rock.body, [&](const coinop::Canvas& placed) { draw_rock(placed, neon, look); });
    }
    for (const auto [id, bullet] : field_.bullets()) {
      const float tail = std::min(22.0F, (Bullet::lifetime - bullet.life) * Bullet::speed);
      on_body(canvas.faded(std::min(1.0F, 0.3F + bullet.life * 2)), bullet.body,
              [&](const coinop::Canvas& placed) { draw_bullet(placed, neon, tail); });
    }
    if (const std::optional<Ship>& ship = field_.ship()) {
      const ShipLook look{.thrusting = ship->thrusting, .shield = ship->shield};
      on_body(canvas, ship->body, [&](const coinop::Canvas& placed) { draw_ship(placed, neon, look); });
    }
  }

  void draw_hud(const coinop::Canvas& canvas, const coinop::Hud& hud) const override {
    const int wave = std::max(field_.wave(), 1);
    draw_standing(canvas, hud.theme, score(), field_.lives(), ship_color);
    draw_progress(canvas, hud, wave);
    if (const float opacity = banner_opacity(wave_time_, 2.2F); opacity > 0) {
      hud.theme.heading(canvas.transformed(coinop::page_transform(world)).faded(opacity),
                        "WAVE " + std::to_string(wave), 150, 44);
    }
  }

  void report(coinop::Data& values) const override {
    values.set("lives", field_.lives());
    values.set("wave", field_.wave());
    values.set("rocks", field_.rocks().size());
    values.set("bullets", field_.bullets().size());
    if (const std::optional<Ship>& ship = field_.ship()) values.set("ship", ship_values(ship->body));
  }

  void autoplay(coinop::Bot& bot) const override { hold(bot, input_, pilot(field_, bot)); }
  std::int64_t score() const override { return field_.score(); }
  bool is_over() const override { return field_.is_over(); }
  std::span<const Happening> happenings() const override { return field_.happenings(); }

  void each_flyer(coinop::Callback<void(const Flyer&)> visit) const override {
    if (const std::optional<Ship>& ship = field_.ship()) visit({ship->body, 1, ship->thrusting});
  }

 private:
  const coinop::Input& input_;
  Field field_;
  float wave_time_ = 0;
};

}  // namespace

std::unique_ptr<Mode> tutorial_mode(coinop::Setup& setup, int first_wave) {
  return std::make_unique<TutorialMode>(setup, first_wave);
}

}  // namespace asteroids
