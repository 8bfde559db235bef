#include <algorithm>

#include "love/libraries.hpp"
#include "love/touch/touches.hpp"

namespace coinop::love {
namespace {

const Touches::Touch& touch_argument(const Call& call, const Touches& touches) {
  if (!lua_islightuserdata(call.state, 1)) call.wrong_type(1, "touch id");
  const auto found = std::ranges::find(touches.active, lua_touserdata(call.state, 1));
  if (found == touches.active.end()) throw Error("Invalid active touch ID");
  return **found;
}

}  // namespace

void Touches::begin_frame(Tick& tick) {
  for (const Event& event : tick.events) {
    if (event.kind != Event::Kind::touch) continue;
    Touch& touch = slots_.at(event.index);
    const bool is_new = touch.pressure == 0;
    const bool is_lifted = event.value == 0;
    if (is_new && is_lifted) continue;
    const Vec2 delta = is_new ? Vec2{} : event.amount - touch.position;
    touch = {event.amount, event.value};
    if (is_new) active.push_back(&touch);
    if (is_lifted) std::erase(active, &touch);
    const char* change = is_lifted ? "touchreleased" : "touchmoved";
    queue_.post(is_new ? "touchpressed" : change, static_cast<void*>(&touch), event.amount.x, event.amount.y, delta.x,
                delta.y, event.value);
  }
}

Library touch_library() {
  return {"touch",
          {{"getTouches",
            [](Touches& touches) { return std::vector<void*>(touches.active.begin(), touches.active.end()); }},
           {"getPosition", [](Call& call, const Touches& touches) { return touch_argument(call, touches).position; }},
           {"getPressure", [](Call& call, const Touches& touches) { return touch_argument(call, touches).pressure; }}}};
}

}  // namespace coinop::love
