// What a SavedRun holds. A round is a function of its generator, its arguments, the saves that it reads, and its
// circumstances in each update: the input, the bindings, the settings and the size of the screen. The input mostly
// follows from the events. Wherever anything has changed in another way, as during a pause, the run holds a *state*: a
// JSON table with the new value of whatever changed.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "coinop/runs.hpp"
#include "replay/recording.hpp"

namespace coinop {

// These limits keep a run's file within those of a recording. Two players who never rest their sticks reach the first
// after more than an hour and a half.
inline constexpr std::size_t max_run_events = 1'500'000;
inline constexpr std::size_t max_run_state_bytes = 2U << 20U;
inline constexpr std::size_t max_run_save_bytes = 3U << 20U;
// An update with more has a state in their place.
inline constexpr std::size_t max_events_per_update = 1000;

// An Event in a third of the room. Its text, if it has any, is in RunData::compositions.
struct RunEvent {
  std::int32_t frame = 0;
  Event::Kind kind = Event::Kind::button;
  Button button{};
  float value = 0;
  Vec2 amount{};
  std::uint32_t number = 0;  // the letter, the index, or the place of the text
};

struct RunData {
  // Whether a run holds events of this kind: those that Input takes notice of.
  static bool holds(const Event& event);
  static bool is_text(const Event& event);
  void add(std::int64_t frame, const Event& event);
  Event event_of(const RunEvent& kept) const;

  std::uint64_t random_state = 0;
  std::vector<std::string> args{};
  std::map<std::string, std::string> saves{};
  std::string start{};                           // the whole state in which the round is constructed
  std::map<std::int64_t, std::string> states{};  // by the update that they precede
  std::vector<RunEvent> events{};
  std::vector<std::string> compositions{};
  std::string digests{};  // a byte for each update
};

// Returns a byte of the hash of a round's score and generator. Nearly all that can go another way soon changes one of
// them, and neither depends on how the round looks.
char run_digest(const CabinetRound& rules, const Program::Instance& round, const Random& random);
// Throws an InputError that names `file`.
SavedRun run_from_recording(const Recording& recording, const std::string& file);
// Returns what starts a round that reads `settings`.
Program round_program(const CabinetRound& rules, const Settings* settings);
// Returns saves in memory that hold what the run's round read.
Saves saves_of_run(const RunData& run);
// Returns an exception's message in a form that is safe to draw.
std::string failure_text(const std::exception& error);
// Draws a group, and leaves it unfinished if that throws. Drawing may not change a run, so it cannot note the failure.
void draw_guarded(const Canvas& canvas, Canvas::Painter paint);

}  // namespace coinop
