#pragma once

#include "coinop/game.hpp"
#include "replay/recording.hpp"

namespace coinop {

struct Bystander;
class Devices;
class Monkey;
class Watchdog;
class Window;

// What lies beyond a session, for a game that owns its window. Each part may be missing.
struct Outside {
  Window* window = nullptr;
  Devices* devices = nullptr;
  Watchdog* watchdog = nullptr;
  // Plain play, which need not repeat. Only then may a game learn anything from here, or read a real clock.
  bool is_live = false;
  Bystander* bystander = nullptr;

  // The Runner fills in the rest.
  std::int64_t start_time = 0;  // of a run that must repeat, in seconds since 1970
  int utc_offset = 0;           // of its time zone, in seconds
  Size desktop = usual_desktop;
  bool protects_files = false;           // no file that was there before may change
  const Recording* untrusted = nullptr;  // a replay's, unless --trust was given
  SaveLedger* saves = nullptr;           // if anything needs to know what the run started with
  bool has_begun_before = false;         // so the disk no longer holds those saves
  bool is_catching_up = false;
  bool outlasts_quitting = false;
  Monkey* monkey = nullptr;
};

inline Outside outside_of(const Setup& setup) {
  return setup.host.outside != nullptr ? *setup.host.outside : Outside{};
}

}  // namespace coinop
