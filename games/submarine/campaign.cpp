#include "submarine/campaign.hpp"

namespace submarine {
namespace {

constexpr float fade_seconds = 0.7F;
constexpr float hint_seconds = 4;

int upgrades_before(int wave) {
  std::ptrdiff_t upgrades = 0;
  for (int earlier = 0; earlier < wave - 1; ++earlier) {
    const auto& waves = dive_script(earlier / waves_a_dive).waves;
    const auto index = static_cast<std::size_t>(earlier % waves_a_dive);
    if (index < waves.size()) upgrades += std::ranges::count(waves[index].cues, Formation::upgrade, &Cue::formation);
  }
  return static_cast<int>(upgrades);
}

}  // namespace

Campaign::Campaign(Sea& sea, std::uint64_t seed, int first_wave)
    : random_(seed), wave_(std::min(first_wave, campaign_waves)) {
  sea.issue_weapon(std::min(1 + upgrades_before(wave_), max_weapon));
  begin_dive(sea);
  if (wave_ % waves_a_dive != 1) stage_.go(Stage::lull);
}

void Campaign::update(Sea& sea, float dt) {
  age_ += dt;
  if (!sea.sub()) return;
  switch (stage_.update(dt)) {
    case Stage::briefing:
      if (stage_.entered()) begin_wave(sea);
      stage_.after(briefing_seconds, Stage::attack);
      break;
    case Stage::lull:
      if (stage_.entered()) begin_wave(sea);
      if (!is_boss_wave()) {
        stage_.after(1.5F, Stage::attack);
      } else if (stage_.after(boss_lull_seconds, Stage::boss)) {
        sea.summon_boss(campaign_boss(progress().dive()));
      }
      break;
    case Stage::attack: attack(sea); break;
    case Stage::boss:
      if (!sea.boss()) end_dive(sea);
      break;
    case Stage::tally:
      if (!stage_.has_lasted(tally_seconds)) break;
      if (wave_ == campaign_waves) {
        sea.clear_all();
        stage_.go(Stage::ending);
      } else {
        ++wave_;
        begin_dive(sea);
      }
      break;
    case Stage::ending:
      if (is_lamp_lit_ || !stage_.has_lasted(lamp_seconds)) break;
      is_lamp_lit_ = true;
      sea.award(Happening::Kind::lamp_lit, screen.center(), points_a_life * sea.lives());
      break;
  }
}

// A player who has lost every upgrade still gets a weapon with which the dive can be won.
void Campaign::begin_dive(Sea& sea) {
  sea.issue_weapon(1 + progress().dive());
  stage_.go(Stage::briefing);
  sent_ = 0;
  kills_before_ = sea.kills();
  losses_before_ = sea.losses();
}

void Campaign::begin_wave(Sea& sea) {
  age_ = 0;
  sea.tell({Happening::Kind::wave_began, screen.center()});
  launchers_.clear();
  if (is_boss_wave()) {
    tally_.hunted = sent_ > 0 ? 100 * (sea.kills() - kills_before_) / sent_ : 0;
    return;
  }
  for (const Cue& cue : script().cues) launchers_.emplace_back(cue, random_.bits());
}

void Campaign::attack(Sea& sea) {
  for (Launcher& launcher : launchers_) sent_ += launcher.update(sea, stage_.age());
  if (!std::ranges::all_of(launchers_, &Launcher::is_done)) return;
  if (sea.things().count<Creature>() + sea.things().count<Jellyfish>() > 0) return;
  ++wave_;
  age_ = 0;
  stage_.go(Stage::lull);
}

void Campaign::end_dive(Sea& sea) {
  tally_.unscathed = sea.losses() == losses_before_;
  sea.award(Happening::Kind::bonus, screen.center(), tally_.points());
  stage_.go(Stage::tally);
}

const WaveScript& Campaign::script() const {
  return dive().waves.at(std::min(static_cast<std::size_t>((wave_ - 1) % waves_a_dive), dive().waves.size() - 1));
}

Progress Campaign::progress() const {
  const float share = stage_.is(Stage::attack) ? std::min(1.0F, stage_.age() / script().cues.back().time) : 0;
  return {.wave = wave_, .place = script().place, .age = age_, .share = share};
}

std::string_view Campaign::hint() const {
  if (stage_.is(Stage::boss) && stage_.age() < hint_seconds) return dive().boss_hint;
  if (!stage_.is(Stage::attack)) return {};
  for (const Cue& cue : script().cues) {
    const float age = stage_.age() - cue.time;
    if (!cue.hint.empty() && age >= 0 && age < hint_seconds) return cue.hint;
  }
  return {};
}

float Campaign::darkness() const {
  if (stage_.is(Stage::tally)) return std::clamp(1 - (tally_seconds - stage_.age()) / fade_seconds, 0.0F, 1.0F);
  const bool fades_in = stage_.is(Stage::ending) || (stage_.is(Stage::briefing) && wave_ != first_wave_);
  return fades_in ? std::max(0.0F, 1 - stage_.age() / fade_seconds) : 0;
}

}  // namespace submarine
