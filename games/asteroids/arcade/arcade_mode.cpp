// The arcade rules, joined to the controls and the screen.
#include "asteroids/arcade/ace.hpp"
#include "asteroids/arcade/arena_view.hpp"
#include "asteroids/mode.hpp"

namespace asteroids {
namespace {

class ArcadeMode final : public Mode {
 public:
  ArcadeMode(coinop::Setup& setup, int first_wave, int players)
      : input_(setup.input),
        arena_({setup.random.bits(), players, first_wave}),
        first_wave_(first_wave),
        is_shared_(players > 1) {}

  void update(coinop::Tick& tick) override {
    if (!is_shared_) return arena_.update(std::array{controls_of(tick.input)});
    tick.input.join(1);
    tick.input.join(2);
    tick.input.admit_players();
    arena_.update(std::array{controls_of(tick.input.player(1)), controls_of(tick.input.player(2))});
  }

  void draw(const coinop::Canvas& canvas, const Neon& neon) const override { draw_arena(canvas, neon, arena_); }

  void draw_hud(const coinop::Canvas& canvas, const coinop::Hud& hud) const override {
    draw_arena_hud(canvas, hud, arena_);
    for (const Player& player : arena_.players()) {
      if (is_shared_ && !input_.player(player.index + 1).has_device())
        draw_invitation(canvas, hud.theme, player, input_);
    }
  }

  void report(coinop::Data& values) const override {
    const Player& first = arena_.players().front();
    int rocks = 0;
    for (const auto [id, hazard] : arena_.hazards()) rocks += hazard.size > 0 ? 1 : 0;
    values.set("lives", first.lives);
    values.set("wave", arena_.wave());
    values.set("rocks", rocks);
    values.set("bullets", arena_.shots().size());
    values.set("multiplier", first.multiplier());
    values.set("choosing", arena_.phase() == Arena::Phase::choosing);
    for (const Player& player : arena_.players()) {
      if (player.has_ship) values.set(player.index == 0 ? "ship" : "second_ship", ship_values(player.ship.body));
    }
  }

  void autoplay(coinop::Bot& bot) const override {
    if (!is_shared_) return hold(bot, input_, ace(arena_, arena_.players().front(), bot));
    for (const Player& player : arena_.players()) hold(bot, player.index + 1, ace(arena_, player, bot));
  }

  std::int64_t score() const override { return arena_.score(); }
  bool is_over() const override { return arena_.is_over(); }
  std::span<const Happening> happenings() const override { return arena_.happenings(); }
  float volume() const override { return is_shared_ ? 0.63F : 0.73F; }
  int sector() const override { return sector_of(std::max(arena_.wave(), first_wave_)); }

  void each_flyer(coinop::Callback<void(const Flyer&)> visit) const override {
    for (const Player& player : arena_.players()) {
      if (player.is_flying()) visit({player.ship.body, fighter_scale, player.ship.thrusting});
    }
  }

  const Body* saucer() const override {
    for (const auto [id, hazard] : arena_.hazards()) {
      if (hazard.breed == Breed::saucer || hazard.breed == Breed::sniper) return &hazard.body;
    }
    return nullptr;
  }

 private:
  const coinop::Input& input_;
  Arena arena_;
  int first_wave_;
  bool is_shared_;
};

}  // namespace

std::unique_ptr<Mode> arcade_mode(coinop::Setup& setup, int first_wave, int players) {
  return std::make_unique<ArcadeMode>(setup, first_wave, players);
}

}  // namespace asteroids
