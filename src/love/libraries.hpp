// One for each folder.
#pragma once

#include "love/core/binding.hpp"

namespace coinop::love {

Library love_library();
Library data_library();
Library filesystem_library();
Library math_library();
Library image_library();
Library font_library();
Library sound_library();
Library audio_library();
Library physics_library();
Library thread_library();
Library event_library();
Library timer_library();
Library keyboard_library();
Library mouse_library();
Library joystick_library();
Library touch_library();
Library system_library();
Library window_library();
Library graphics_library();
Library repeatable_library();

}  // namespace coinop::love
