#include "platformer/rehearsal.hpp"

#include <algorithm>
#include <cmath>

namespace platformer {
namespace {

// A box that is sinking into a hole is in the way only for now.
bool is_held_up(const Stage& stage) {
  if (!stage.hero().is_blocked()) return false;
  for (const auto [ref, box] : stage.things().all<Box>()) {
    if (box.body.box != box.body.before) return true;
  }
  return false;
}

bool has_firm_footing(const Stage& stage) {
  for (const auto [ref, crumble] : stage.things().all<Crumble>()) {
    if (stage.hero().ground() == crumble.solid) return false;
  }
  return stage.hero().ground() && !stage.hero().is_on_ice();
}

bool has_lift_resting_at(const Stage& stage, Vec2 place) {
  for (const auto [ref, lift] : stage.things().all<Lift>()) {
    const Path& path = lift.thing->path;
    if (distance(path.at(stage.time()), place) < 1 && distance(path.at(stage.time() + 0.7), place) < 1) return true;
  }
  return false;
}

}  // namespace

void Rehearsal::update(Controls controls) {
  controls.walk *= pace_;
  beats_.push_back({stage_.hero().feet(), controls, step_});
  stage_.update(controls);
  beats_.back().after = stage_.hero().feet();
  stomped_ = stomped_ || stage_.has_happened(Happening::What::defeated);
}

bool Rehearsal::play(Leg leg, int most_updates) {
  for (int updates = 0; updates < most_updates && is_playing(); ++updates) {
    update(leg.steer(stage_.hero()));
    const bool is_thrown =
        stage_.has_happened(Happening::What::sprang) || stage_.has_happened(Happening::What::fluttered);
    if (is_thrown || (leg.is_done(stage_.hero()) && !is_held_up(stage_))) return is_alive();
  }
  return stage_.state() == Stage::State::cleared;
}

bool Rehearsal::follow(const std::vector<Step>& route, bool hurries) {
  do {
    const Step& step = route.at(step_);
    if (step.kind == Kind::wait ? !has_lift_resting_at(stage_, step.feet) || !stand(1)
                                : !play(Leg(step, {.hurries = hurries})))
      return false;
    if (is_a_jump(step.kind) && is_playing() && !is_at(step)) return false;
    ++step_;
  } while (step_ < route.size() && is_playing() && !has_firm_footing(stage_));
  return true;
}

bool Rehearsal::is_at(const Step& step) const {
  const Hero& hero = stage_.hero();
  for (const auto [ref, lift] : stage_.things().all<Lift>()) {
    // On its very edge, the hero would be left behind on the bank.
    const float inside = lift.body.box.width / 2 - std::abs(hero.feet().x - lift.body.box.center().x);
    if (hero.ground() == lift.solid && inside < hero_size.x) return false;
  }
  return !hero.ground() || distance(hero.feet(), step.feet) < tile / 2;
}

bool Rehearsal::stand(int updates) {
  for (int done = 0; is_playing() && done < longest_leg && (done < updates || !stage_.hero().ground()); ++done)
    update({});
  return is_alive();
}

void Rehearsal::mistime(const Rehearsal& plan, int late) {
  const std::size_t first_step = step_;
  const auto count = static_cast<int>(plan.beats_.size());
  const auto controls_at = [&](int beat) {
    return beat >= 0 && beat < count ? plan.beats_[static_cast<std::size_t>(beat)].controls : Controls{};
  };
  // A plan's first press cannot come any sooner, so to be early, the steering comes late.
  for (int beat = 0; beat < count + std::abs(late) && is_playing(); ++beat) {
    Controls controls = controls_at(beat - std::max(late, 0));
    controls.walk = controls_at(beat + std::min(late, 0)).walk / pace_;
    step_ = plan.beats_[static_cast<std::size_t>(std::min(beat, count - 1))].step;
    update(controls);
  }
  stand(0);
  step_ = std::abs(stage_.hero().feet().y - plan.landing().y) < tile / 2 ? plan.step_ : first_step;
}

bool Rehearsal::ends_safely(int updates) {
  const std::size_t length = beats_.size();
  const bool safe = stand(updates);
  beats_.resize(length);
  return safe;
}

}  // namespace platformer
