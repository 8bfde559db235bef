#include "audio/library_logging.hpp"

#include <alsa/asoundlib.h>

#include <cstdlib>

#include "os/runtime.hpp"

namespace coinop {
namespace {

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

void silence_library_logging() {
  if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) return;
  os::set_variable("ALSOFT_LOGLEVEL", "0");
  snd_lib_error_set_handler(ignore_alsa_error);
}

}  // namespace coinop
