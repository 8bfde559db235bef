// All that a game can read from an Input, as Data. A saved run holds it wherever its events alone would not bring a
// replay to the same state: when the round begins, and after a pause. Rumble is left out, as it never changes a run.
#pragma once

#include "coinop/data.hpp"
#include "coinop/input.hpp"

namespace coinop {

// The restoring functions throw an InputError for data that the saving ones cannot have made.
class InputState {
 public:
  // The devices and the players, apart from their bindings.
  static bool same_devices(const Input& a, const Input& b);
  static Data save_devices(const Input& input, bool with_text);
  static void restore_devices(Input& input, const Data& saved);

  static bool same_bindings(const Input& a, const Input& b);
  static Data save_bindings(const Input& input);
  // An action that the game has gained since keeps its own buttons.
  static void restore_bindings(Input& input, const Data& saved);
};

}  // namespace coinop
