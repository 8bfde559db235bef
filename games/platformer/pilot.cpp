#include "platformer/pilot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "platformer/duel.hpp"
#include "platformer/planner.hpp"

namespace platformer {
namespace {

constexpr double patience = 14;
constexpr float newcomers_error = 16;  // in the timing of a press, in updates
constexpr int updates_between_tries = 6;
constexpr int longest_run_up = 72;

// Gets past whatever ends a walk after this many updates: on to it if it can be stomped, or else over it.
std::optional<Rehearsal> leap(Rehearsal walk, const Step& step, int fatal_update) {
  std::optional<Rehearsal> over;
  const int first = std::max(0, fatal_update - longest_run_up);
  walk.play(Leg(step), first);
  for (int update = first; update < fatal_update; update += updates_between_tries) {
    for (const int hold : {8, 999}) {
      if (over && hold > 8) continue;
      Rehearsal trial = walk;
      const float floor = trial.stage().hero().feet().y;
      if (!trial.play(Leg({Kind::jump, step.feet}, {.hold = hold})) ||
          std::abs(trial.landing().y - floor) > 0.9F * tile)
        continue;
      if (!trial.ends_safely()) continue;
      if (trial.has_stomped()) return trial;
      over = std::move(trial);
    }
    walk.play(Leg(step), updates_between_tries);
  }
  return over;
}

// Stays alive, and as near as it can to where it is.
Rehearsal stall(const Rehearsal& start) {
  for (const int updates : {2 * updates_between_tries, 2}) {
    if (Rehearsal trial = start; trial.stand(updates) && trial.ends_safely()) return trial;
  }
  const Vec2 feet = start.stage().hero().feet();
  for (const float aside : {0.0F, tile, -tile, 2 * tile, -2 * tile}) {
    Rehearsal trial = start;
    const bool landed = trial.play(Leg({Kind::jump, feet + Vec2{aside, 0}}));
    if (landed && trial.stage().hero().feet().y == feet.y && trial.ends_safely()) return trial;
  }
  Rehearsal doomed = start;
  doomed.stand(updates_between_tries);
  return doomed;
}

}  // namespace

Controls Pilot::steer(const Stage& stage, const Limits& limits) {
  if (stage.state() != Stage::State::playing) return {};
  keep_up(stage);
  if (beats_.empty()) {
    const Rehearsal start(stage, step_, style_.pace);
    const Rehearsal chosen = within(limits, start, choose(start, limits));
    beats_.assign(chosen.beats().rbegin(), chosen.beats().rend());
    step_after_beats_ = chosen.step();
  }
  const Rehearsal::Beat beat = beats_.back();
  beats_.pop_back();
  const std::size_t step = beats_.empty() ? step_after_beats_ : beats_.back().step;
  if (std::exchange(step_, step) != step) {
    deadline_ = stage.time() + patience;
    post_.reset();
  }
  return beat.controls;
}

bool Pilot::is_stuck(const Stage& stage) const {
  return respawns_ == stage.respawns() && !planned_ && stage.time() > deadline_;
}

void Pilot::keep_up(const Stage& stage) {
  if (std::exchange(checkpoint_, stage.checkpoint()) != checkpoint_ && !planned_) checkpoint_step_ = step_;
  // Somebody else has touched the controls.
  if (!beats_.empty() && beats_.back().feet != stage.hero().feet()) beats_.clear();
  const auto take = [&](std::vector<Step> route, std::size_t step, bool planned) {
    route_ = std::move(route);
    std::erase_if(route_, [this](const Step& one) { return one.is_detour && !style_.explores; });
    step_ = step;
    planned_ = planned;
    deadline_ = stage.time() + patience;
    beats_.clear();
    post_.reset();
  };
  if (std::exchange(respawns_, stage.respawns()) != respawns_) take(stage.level().route, checkpoint_step_, false);
  if (is_duelling(stage)) deadline_ = stage.time() + patience;
  // A plan that led nowhere is not made again at once.
  const bool has_run_out = step_ >= route_.size() && !(planned_ && route_.empty());
  const bool needs_a_plan = !is_duelling(stage) && (has_run_out || (planned_ && stage.time() > deadline_));
  if (beats_.empty() && stage.hero().ground() && needs_a_plan) take(plan_route(stage), 0, true);
}

Rehearsal Pilot::choose(const Rehearsal& start, const Limits& limits) {
  if (is_duelling(start.stage())) return duel(start, limits.reaction, style_.hurries);
  if (step_ < route_.size()) {
    if (std::optional<Rehearsal> move = go_on(start)) return std::move(*move);
    if (std::optional<Rehearsal> move = rejoin(start)) return std::move(*move);
  }
  Rehearsal move = stall(start);
  const auto walks = [](const Rehearsal::Beat& beat) { return beat.controls.walk != 0; };
  if (!post_ && std::ranges::any_of(move.beats(), walks)) post_ = start.stage().hero().feet().x;
  return move;
}

std::optional<Rehearsal> Pilot::go_on(const Rehearsal& start) const {
  const Step& step = route_[step_];
  std::optional<int> fatal_update;
  // What cannot be done at one pace may be done at the other.
  for (const bool hurries : {style_.hurries, !style_.hurries}) {
    Rehearsal trial = start;
    if (post_ && step.kind != Kind::walk && !trial.play(Leg({Kind::walk, {*post_, 0}}))) return std::nullopt;
    const bool followed = trial.follow(route_, hurries);
    if (followed && trial.ends_safely()) return trial;
    const bool died = !followed && trial.stage().state() == Stage::State::lost;
    if (died && !hurries && step.kind == Kind::walk && trial.step() == step_)
      fatal_update = static_cast<int>(trial.beats().size());
    if (!start.stage().level().movement().has_dash) break;
  }
  return fatal_update ? leap(start, step, *fatal_update) : std::nullopt;
}

// After a jump that went wrong, walks to the latest point of the route that is on this floor, and goes on from there.
std::optional<Rehearsal> Pilot::rejoin(const Rehearsal& start) {
  if (!has_strayed_) return std::nullopt;
  const Vec2 feet = start.stage().hero().feet();
  for (std::size_t step = step_; step > 0 && step + 8 > step_; --step) {
    const Vec2 point = route_[step - 1].feet;
    if (std::abs(point.y - feet.y) > 1) continue;
    Rehearsal walk(start.stage(), step, style_.pace);
    if (!walk.play(Leg({Kind::walk, point})) || distance(walk.landing(), point) > tile / 2) continue;
    has_strayed_ = false;
    return walk;
  }
  return std::nullopt;
}

// A person looks before a jump, where there is time to, and then does not press at quite the right moment.
Rehearsal Pilot::within(const Limits& limits, const Rehearsal& start, Rehearsal plan) {
  const auto presses = [](const Rehearsal::Beat& beat) { return beat.controls.jump; };
  if (std::ranges::none_of(plan.beats(), presses)) return plan;
  const bool is_a_step = plan.step() != start.step();
  if (limits.reaction > 0 && is_a_step && std::exchange(looked_at_, step_) != step_) {
    if (Rehearsal look = start; look.stand(limits.reaction) && look.ends_safely(2 * limits.reaction)) return look;
  }
  const auto late = static_cast<int>(limits.error * newcomers_error);
  if (late == 0) return plan;
  Rehearsal attempt = start;
  attempt.mistime(plan, late);
  has_strayed_ = true;
  return attempt;
}

}  // namespace platformer
