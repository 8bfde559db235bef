// The music, sounds, dust and sparkle of what happens on a stage.
#pragma once

#include <coinop/impact.hpp>
#include <coinop/particles.hpp>

#include <string_view>
#include <vector>

#include "platformer/art.hpp"
#include "platformer/stage.hpp"

namespace platformer {

class Effects {
 public:
  // The assets and the art must outlast them.
  Effects(coinop::Assets& assets, const Art& art);

  // `middle` is the x in the world from which sounds are heard.
  void update(coinop::Tick& tick, const Stage& stage, float middle);
  void celebrate_life(coinop::Audio& audio, Vec2 place);
  void clear() { particles_ = coinop::Particles(); }
  void draw(const coinop::Canvas& world) const { particles_.draw(world); }
  const coinop::Flash& flash() const { return flash_; }

 private:
  void play_music(coinop::Audio& audio, const Stage& stage);
  void show(const Happening& happening);
  void dust(Vec2 feet, int count);
  void sparkle(Vec2 place, int count, coinop::Color color);
  void rubble(Vec2 place, const coinop::Image& image, float speed);
  void toss(Vec2 place, const coinop::Image& image, Vec2 velocity, float life, float spin = 0);

  coinop::Assets* assets_;
  const Art* art_;
  std::string_view tune_;  // the file that is playing
  coinop::Voice music_;
  std::vector<coinop::Sound> sounds_;  // by Happening::What
  coinop::Sound scrape_;
  coinop::Voice scraping_;
  coinop::Particles particles_;
  coinop::Flash flash_;
  coinop::Random random_;
};

}  // namespace platformer
