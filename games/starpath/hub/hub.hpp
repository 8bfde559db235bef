// What the screens share, and the stack on which they stand.
#pragma once

#include <coinop/high_scores.hpp>
#include <coinop/runs.hpp>
#include <coinop/scenes.hpp>
#include <coinop/settings.hpp>

#include "starpath/hub/career.hpp"
#include "starpath/hub/look.hpp"
#include "starpath/hub/monitor.hpp"
#include "starpath/hub/transcript.hpp"

namespace starpath {

struct HubSounds {
  explicit HubSounds(coinop::Assets& assets);

  coinop::Sound type, refuse, buy, refund, boot, launch, tally, escape;
  coinop::Music hub_music, ending_music;
};

// It is the game: `program()` runs one.
struct Hub {
  static constexpr coinop::Transition blink{.seconds = 0.24F, .color = palette::background};

  explicit Hub(coinop::Setup& setup);
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  ~Hub() = default;

  void update(coinop::Tick& tick);
  void draw(coinop::Canvas& canvas) const;
  void report(coinop::Data& values) const;
  void autoplay(coinop::Bot& bot) const;
  void finish(coinop::Setup& ending) { scenes.finish(ending); }

  template <class Scene, class... Arguments>
  void open(const Arguments&... arguments) {
    monitor.jolt(0.7F);
    scenes.with(blink).push<Scene>(*this, arguments...);
  }
  void close();
  // From whatever screen is open. A flight that is under way ends first, and is paid.
  void race(const coinop::SavedRun& rival);
  // Today's table.
  coinop::HighScores daily_scores() const;
  void play(const coinop::Sound& sound, float pitch = 1) const { setup.audio.play(sound, {.pitch = pitch}); }
  // Silences all else first.
  void switch_to(const coinop::Music& music) const;
  // Who holds a key, counting from 0, and in which round: "the Warden, in round 5".
  std::string keeper_of(int key) const;
  // The sound and the jolt that say no.
  void refuse();

  coinop::Setup& setup;
  Rulebook rules;
  SkillTree tree;
  std::vector<Achievement> achievements;
  Career career;
  coinop::HighScores scores;
  coinop::Settings settings;
  Look look;
  HubSounds sounds;
  Monitor monitor;
  Transcript transcript;
  coinop::CabinetRound flights;
  coinop::RunScreens runs;      // while one of these is open, the scenes wait
  int first_round = 1;          // past 1, flights are for practice
  std::int64_t score = 0;       // of the present flight, or the last
  std::int64_t best_score = 0;  // since the program started
  bool newly_paid = false;      // a flight has ended since the tree was last open
  coinop::Scenes scenes;
};

}  // namespace starpath
