// The screen on which a run is watched, and the banners that stand at the foot of a watched or raced round.
#pragma once

#include <optional>

#include "coinop/menu.hpp"
#include "coinop/runs.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {

// What all the screens of RunScreens share.
struct RunScreenContext {
  Setup& setup;
  const Theme& theme;
  CabinetRound rules;
  const Settings* settings;

  std::string score_text(std::int64_t score) const;
};

// Formats a number of updates as minutes and seconds.
std::string run_time_text(std::int64_t frames);

class WatchScreen {
 public:
  // `context` must outlive the screen.
  WatchScreen(const RunScreenContext& context, SavedRun run);

  // Returns false when the viewer leaves.
  bool update(Tick& tick);
  void draw(const Canvas& canvas) const;
  const RunPlayer& player() const { return player_; }

 private:
  RunPlayer start(SavedRun run) const;
  void play(Tick& tick, const MenuInput& keys);
  bool choose(Tick& tick);
  void open_menu();
  void change_speed(int step);
  void draw_banner(const Canvas& foot) const;

  const RunScreenContext* context_;
  RunPlayer player_;
  std::optional<Menu> menu_;  // while paused, and at the end
  bool is_at_end_ = false;
  int speed_ = 1;
  int age_ = 0;
  int updates_since_end_ = 0;
};

void draw_race_banner(const Canvas& canvas, const RunScreenContext& context, const RecordedRound& race,
                      const RunPlayer& rival);

}  // namespace coinop
