#include "audio/codecs/codec.hpp"

namespace coinop {

// A program that links coinop_with_opus gets the real function instead.
[[gnu::weak]] std::unique_ptr<Codec> open_opus(std::string_view /*pages*/) {
  throw UnsupportedSound("it is Opus, and the game was packed for the web with no Opus file among its assets");
}

}  // namespace coinop
