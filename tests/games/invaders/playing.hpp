// A field of Invaders, and ways to set a scene on it.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

#include "invaders/field.hpp"
#include "support/support.hpp"

namespace invaders {

using coinop::must;
using testing::ElementsAre;
using testing::ElementsAreArray;
using Kind = Happening::Kind;

inline coinop::Assets& game_assets() {
  static coinop::Assets assets("assets/invaders");
  return assets;
}

inline const Masks& game_masks() {
  static const Masks masks(game_assets());
  return masks;
}

// The 1978 rules give heights so: from the foot of the field to a thing's lower edge.
inline float altitude(const Rect& box) { return 256 - box.bottom(); }

inline Rack rack_of(const std::vector<int>& living, int wave = 1) {
  Rack rack(wave);
  for (int index = 0; index < Rack::full; ++index) {
    if (std::ranges::count(living, index) == 0) rack.kill(index);
  }
  return rack;
}

// Its first columns, filled from the bottom.
inline Rack rack_numbering(int count, int wave = 1) {
  std::vector<int> living;
  living.reserve(count);
  for (int i = 0; i < count; ++i) living.push_back(i / Rack::rows + Rack::columns * (i % Rack::rows));
  return rack_of(living, wave);
}

// Takes away each bomb that has just been dropped.
inline void disarm(Field& field) {
  for (std::optional<Bomb>& bomb : field.bombs().slots()) {
    if (bomb && bomb->steps == 0 && bomb->falling()) bomb.reset();
  }
}

// Most of what is tested is the same under both rules, and is easier to stage with the tutorial's gunner in the middle.
class Playing : public testing::Test {
 protected:
  void reset(Start from = {}) {
    from.rules = rules;
    field = Field(game_masks(), from);
  }
  // Runs until the gunner has arrived. The tutorial's has its muzzle at x 112, under the shields' middle gap.
  void start(const Start& from = {}) {
    reset(from);
    run(Gunner::arrival_frames);
  }

  void run(int frames, const Controls& controls = {}) {
    for (int i = 0; i < frames; ++i) {
      if (pinned) field.rack() = *pinned;
      field.update(controls);
      if (!armed) disarm(field);
    }
  }

  // Returns the frames that it took.
  template <class Condition>
  int until(Condition is_met, const Controls& controls = {}) {
    for (int frames = 1; frames <= 20'000; ++frames) {
      run(1, controls);
      if (is_met()) return frames;
    }
    throw std::logic_error("it never happened");
  }
  int until(Kind kind, const Controls& controls = {}) {
    return until([&] { return happened(kind); }, controls);
  }
  bool happened(Kind kind) const { return std::ranges::count(field.happenings(), kind, &Happening::kind) > 0; }

  float muzzle() const { return field.gunner().box().x + 8; }
  void drive_to(float x) {
    if (muzzle() != x) until([&] { return muzzle() == x; }, {.direction = x < muzzle() ? -1 : 1});
  }
  // Fires as soon as it can, and runs until the shot ends.
  void shoot() {
    until(Kind::shot, {.fire = true});
    if (field.shot()) until([&] { return !field.shot(); });
  }
  // Holds the rack still, with only this invader and one far away, and shoots it.
  void shoot_invader(int index) {
    pinned = rack_of({index, 10});
    drive_to(pinned.value().invaders()[index].box().center().x);
    until(Kind::invader_killed, {.fire = true});
  }
  void shoot_last_invader() {
    pinned = rack_of({5});
    until(Kind::wave_cleared, {.fire = true});
    pinned.reset();
  }

  // One that has already stepped, so it stays even when the invaders are not armed.
  void put_bomb(Vec2 position, BombKind kind = BombKind::rolling) {
    field.bombs().slot(kind) = Bomb{.kind = kind, .position = position, .steps = 1};
  }
  std::optional<Bomb> bomb(BombKind kind = BombKind::rolling) { return field.bombs().slot(kind); }
  void lose_gunner() {
    put_bomb({muzzle() + 3, Gunner::top - 8});  // beside any shot
    until(Kind::gunner_lost);
  }
  const coinop::PixelMask& shield(std::size_t index) const { return field.defences().pieces()[index].pixels; }

  Rules rules = tutorial_rules;
  Field field{game_masks(), {.rules = rules}};
  std::optional<Rack> pinned;  // put back before every frame
  bool armed = false;          // until then, each bomb vanishes as it is dropped
};

}  // namespace invaders
