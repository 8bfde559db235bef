// The part of the tests' support that needs a POSIX shell, which the tests for Windows leave out.
#include <sys/wait.h>

#include <cstdlib>

#include "support/support.hpp"

namespace coinop {

TempFolder::Outcome TempFolder::run(const std::string& command) const {
  const TempFolder streams;
  streams.write("script", command);
  setenv("TEST_HOME", folder_.path().c_str(), 1);
  setenv("TEST_STREAMS", streams.path().c_str(), 1);
  setenv("TEST_PATH", BUILD_DIR ":" BUILD_DIR "/examples", 1);
  const int status = std::system(R"(
    cd "$TEST_HOME"
    unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER XDG_DATA_HOME
    HOME=$PWD XDG_RUNTIME_DIR=$TEST_STREAMS XDG_CACHE_HOME=$TEST_STREAMS PATH=$TEST_PATH:$PATH SDL_AUDIODRIVER=none \
      sh "$TEST_STREAMS/script" >"$TEST_STREAMS/out" 2>"$TEST_STREAMS/errors")");
  return {WEXITSTATUS(status), streams.read("out"), streams.read("errors")};
}

}  // namespace coinop
