#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "coinop/event.hpp"
#include "platform/joysticks.hpp"
#include "platform/sdl.hpp"

union SDL_Event;

namespace coinop {

// `simple` is what a C++ game needs: keys, text, the mouse, and gamepads with a standard layout. `raw` is for a game
// that owns its window. It adds window events, key repeat, touches and dropped files, and treats pads as joysticks.
enum class EventSet : std::uint8_t { simple, raw };

class Devices {
 public:
  explicit Devices(EventSet event_set = EventSet::simple);
  ~Devices();
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;

  // What happened since the last call. `to_game` takes a point of the window to the game's coordinates.
  const std::vector<Event>& poll(const Transform& to_game);
  bool close_requested() const { return close_requested_; }
  // The next poll finds that the player has closed the window.
  static void request_close();
  // While this is on, key presses also make text events. It stands in for SDL's text input, which cannot be turned on
  // without the player's input method.
  void type_with_keys(bool is_on) { types_with_keys_ = is_on; }
  const Joysticks& joysticks() const { return joysticks_; }

 private:
  struct Port {
    std::int32_t instance = -1;  // SDL's id, which it never gives to another pad
    std::array<float, 10> tilts{};
  };

  void translate(const SDL_Event& event, const Transform& to_game);
  // False for an event that `translate` serves as well.
  bool translate_raw(const SDL_Event& event, const Transform& to_game);
  void touch(const SDL_Event& event, const Transform& to_game);
  void type(const SDL_Event& event);
  void move_mouse(Vec2 position);
  void plug(int device_index);
  void unplug(std::int32_t instance);
  // Gives a pad that is waiting its number, if one is free. Then it is as pad_of.
  int admit(std::int32_t instance);
  void tilt(int pad, int axis, int position);
  // From 1, or 0 for a pad that is not plugged in.
  int pad_of(std::int32_t instance) const;

  EventSet event_set_;
  SdlSubsystem controllers_;
  Joysticks joysticks_;
  std::array<std::optional<std::int64_t>, 10> fingers_;
  std::array<Port, max_pads> ports_;
  std::vector<std::int32_t> waiting_;  // pads that are open, but have no number yet
  std::vector<Event> events_;
  bool close_requested_ = false;
  bool types_with_keys_ = false;
};

}  // namespace coinop
