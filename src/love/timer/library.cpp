#include "love/core/shortcut.hpp"
#include "love/libraries.hpp"
#include "love/thread/threads.hpp"
#include "love/timer/clock.hpp"

namespace coinop::love {

Library timer_library() {
  return {"timer",
          {quick("getTime", [](Clock& clock) { return clock.read(); }),
           {"step", [](Clock& clock) { return clock.step(); }},
           {"sleep",
            [](Clock& clock, Threads& threads, double seconds) {
              if (!threads.scheduler.sleep(seconds)) clock.sleep(seconds);
            }},
           quick("getDelta", [](const Clock& clock) { return clock.delta.load(); }),
           {"getAverageDelta", [](const Clock& clock) { return clock.average_delta.load(); }},
           {"getFPS", [](const Clock& clock) { return clock.frames_per_second.load(); }}}};
}

}  // namespace coinop::love
