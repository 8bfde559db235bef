#include "platformer/effects.hpp"

#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace platformer {

using What = Happening::What;

Effects::Effects(coinop::Assets& assets, const Art& art)
    : assets_(&assets), art_(&art), scrape_(assets.sound("scrape.sfx")) {
  for (const std::string name :
       {"jump",    "land",  "spring",  "coin",    "bump", "smash",  "stomp", "thud", "gate",  "crumble", "dash",
        "feather", "crack", "shatter", "screech", "thud", "strike", "flag",  "gem",  "power", "hurt",    "clear"})
    sounds_.push_back(assets.sound(name + ".sfx"));
}

void Effects::update(coinop::Tick& tick, const Stage& stage, float middle) {
  play_music(tick.audio, stage);
  std::optional<What> last;
  for (const Happening& happening : stage.happenings()) {
    show(happening);
    const float away = (happening.place.x - middle) / static_cast<float>(screen_size.width);
    // The bars of one gate move together, and should sound as one.
    if (std::exchange(last, happening.what) == happening.what || std::abs(away) > 1) continue;
    const bool is_tune = happening.what >= What::checkpoint || happening.what == What::coin;
    tick.audio.play(sounds_.at(static_cast<std::size_t>(happening.what)),
                    {.pitch = is_tune ? 1 : random_.real(0.93F, 1.07F), .pan = away});
  }
  const Hero& hero = stage.hero();
  if (stage.state() == Stage::State::playing && hero.ground()) {
    if (hero.held().walk != 0 && !hero.is_blocked() && tick.frame % 10 == 0) dust(hero.feet(), 1);
    if (hero.is_dashing() || (hero.is_on_ice() && hero.run_speed() * hero.held().walk < 0)) dust(hero.feet(), 1);
    if (hero.is_pushing() && !tick.audio.playing(scraping_))
      scraping_ = tick.audio.play(scrape_, {.pitch = random_.real(0.85F, 1.15F)});
  }
  particles_.update(dt);
  flash_.update(tick);
}

void Effects::play_music(coinop::Audio& audio, const Stage& stage) {
  constexpr std::array<std::string_view, 4> tunes{"stroll.ogg", "grotto.ogg", "aurora.ogg", "updraught.ogg"};
  const Owl* owl = stage.owl();
  // The owl's tune plays on through a lost life.
  const bool is_fight = owl != nullptr && owl->act() != Owl::Act::beaten && (owl->is_awake() || tune_ == "talons.ogg");
  const std::string_view tune =
      is_fight ? "talons.ogg" : tunes.at(static_cast<std::size_t>(stage.level().world.value_or(World::meadow)));
  if (tune == tune_) return;
  // The first one takes over from the title screen's, which the cabinet starts again after the round.
  if (tune_.empty()) audio.stop_all();
  audio.stop(music_);
  music_ = audio.play(assets_->music(tune));
  tune_ = tune;
}

void Effects::celebrate_life(coinop::Audio& audio, Vec2 place) {
  audio.play(sounds_.at(static_cast<std::size_t>(What::gloves)), {.pitch = 1.5F});
  toss(place, art_->heart, {0, -480}, 0.9F);
}

void Effects::show(const Happening& happening) {
  const Vec2 place = happening.place;
  switch (happening.what) {
    case What::dashed:
    case What::jumped:
    case What::landed: dust(place, 5); break;
    case What::sprang:
    case What::thudded: dust(place, 9); break;
    case What::slammed: dust(place, 30); break;
    case What::cracked: sparkle(place, 4, frost); break;
    case What::fluttered:
    case What::shattered: sparkle(place, 14, frost); break;
    case What::struck:
      sparkle(place, 30, cream);
      for (const float side : {-1.0F, -0.4F, 0.4F, 1.0F}) toss(place, art_->quill, {220 * side, -340}, 0.8F, 8 * side);
      flash_.fire(coinop::colors::white.faded(0.3F), 0.15F);
      break;
    case What::coin:
      sparkle(place, 8, gold);
      if (happening.kind == Kind::bonus) toss(place, art_->coin.frames.front(), {0, -380}, 0.55F);
      break;
    case What::smashed: rubble(place, art_->brick, 260); break;
    case What::crumbled: rubble(place, art_->crumble, 60); break;
    case What::defeated:
      sparkle(place, 10, cream);
      toss(place, art_->enemy(happening.kind).frames.front(), {70, -260}, 1.2F, 9);
      break;
    case What::checkpoint: sparkle(place, 22, coinop::Color::hex(0xA5F5E0)); break;
    case What::gem:
    case What::gloves:
    case What::cleared: sparkle(place, 40, gold); break;
    case What::died:
      sparkle(place, 24, coinop::Color::hex(0xF5822E));
      flash_.fire(coinop::colors::white.faded(0.45F), 0.2F);
      break;
    case What::screeched:
    case What::bumped:
    case What::gate_moved: break;
  }
}

void Effects::dust(Vec2 feet, int count) {
  particles_.emit({.look = coinop::Look::square,
                   .count = count,
                   .position = feet - Vec2{0, 3},
                   .scatter = 6,
                   .angle = -coinop::pi / 2,
                   .spread = coinop::pi,
                   .speed = {20, 80},
                   .drag = 0.9F,
                   .life = {0.25F, 0.45F},
                   .size = {4, 8},
                   .color = cream.faded(0.8F),
                   .growth = 0.4F});
}

void Effects::sparkle(Vec2 place, int count, coinop::Color color) {
  particles_.emit({.look = coinop::Look::square,
                   .count = count,
                   .position = place,
                   .scatter = 8,
                   .speed = {50, 110 + 6 * static_cast<float>(count)},
                   .drag = 0.95F,
                   .life = {0.3F, 0.7F},
                   .size = {4, 7},
                   .color = coinop::colors::white,
                   .end_color = color.faded(0),
                   .middle_color = color,
                   .acceleration = {0, 120},
                   .growth = 0.4F});
}

void Effects::rubble(Vec2 place, const coinop::Image& image, float speed) {
  particles_.emit({.look = coinop::Look::sprite,
                   .count = 6,
                   .position = place,
                   .scatter = 18,
                   .angle = -coinop::pi / 2,
                   .spread = 2.4F,
                   .speed = {speed / 2, speed},
                   .life = {0.7F, 1},
                   .size = {2},
                   .middle_color = coinop::colors::white,
                   .acceleration = {0, 1000},
                   .image = image.part({0, 0, 8, 7}),
                   .spin = {-8, 8}});
}

void Effects::toss(Vec2 place, const coinop::Image& image, Vec2 velocity, float life, float spin) {
  particles_.emit({.look = coinop::Look::sprite,
                   .position = place,
                   .velocity = velocity,
                   .spread = 0,
                   .life = {life},
                   .size = {2},
                   .middle_color = coinop::colors::white,
                   .acceleration = {0, 1000},
                   .image = image,
                   .spin = {spin}});
}

}  // namespace platformer
