#include "platform/guessed_mapping.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <array>
#include <string_view>

#include "core/log.hpp"
#include "core/strings.hpp"

namespace coinop {
namespace {

// The mapping's name is what marks it as a guess, for when the same model is plugged in again.
constexpr std::string_view guess_name = "Joystick with a guessed layout";
// Further axes are left out: they are as often a throttle or a pedal, resting at one end, as a second stick.
constexpr std::string_view common_layout =
    "leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,"
    "rightshoulder:b5,lefttrigger:b6,righttrigger:b7,back:b8,start:b9,leftstick:b10,rightstick:b11,";

}  // namespace

bool guess_mapping_if_unknown(int device_index) {
  if (SDL_IsGameController(device_index) == SDL_TRUE) {
    const char* mapping_name = SDL_GameControllerNameForIndex(device_index);
    return mapping_name != nullptr && mapping_name == guess_name;
  }
  std::array<char, 33> guid{};
  SDL_JoystickGUID model = SDL_JoystickGetDeviceGUID(device_index);
  // These two bytes are a checksum of the device's name, which SDL leaves out when it looks for a mapping.
  model.data[2] = model.data[3] = 0;
  SDL_JoystickGetGUIDString(model, guid.data(), guid.size());
  SDL_GameControllerAddMapping(fmt::format("{},{},{}", guid.data(), guess_name, common_layout).c_str());
  const char* name = SDL_JoystickNameForIndex(device_index);
  warn(
      fmt::format("the layout of the joystick {} ({}) is unknown, so it is guessed; to correct it, put an SDL "
                  "mapping in SDL_GAMECONTROLLERCONFIG",
                  quote(name == nullptr ? "" : name), guid.data()));
  return true;
}

}  // namespace coinop
