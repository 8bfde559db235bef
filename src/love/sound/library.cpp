
#include "love/libraries.hpp"
#include "love/sound/sound_decoder.hpp"

namespace coinop::love {
namespace {

std::shared_ptr<SoundData> new_sound_data(Call& call) {
  if (auto* decoder = call.test<SoundDecoder>(1)) return decoder->decode_rest();
  if (!call.is_number(1)) return SoundDecoder::open(call, 1)->decode_rest();
  const int frames = call.integer(1);
  if (frames <= 0) fail("Invalid sample count: {}", frames);
  const PcmFormat standard;
  return std::make_shared<SoundData>(
      PcmFormat{call.integer(2, standard.rate), call.integer(3, standard.bits), call.integer(4, standard.channels)},
      frames);
}

}  // namespace

Library sound_library() {
  return {
      "sound",
      {{"newDecoder",
        [](Call& call) { return SoundDecoder::open(call, 1, call.integer(2, SoundDecoder::default_buffer_bytes)); }},
       {"newSoundData", new_sound_data}},
      {&SoundData::kind, &SoundDecoder::kind}};
}

}  // namespace coinop::love
