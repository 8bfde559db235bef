#include "audio/effects/effect_unit.hpp"

namespace coinop::dsp {

std::unique_ptr<EffectUnit> make_effect_unit(AudioEffect::Type type, Format format) {
  // The table is in the order of AudioEffect::Type. A flanger is a chorus with a shorter delay.
  constexpr std::array makers{make_reverb, make_chorus,         make_distortion, make_echo,
                              make_chorus, make_ring_modulator, make_compressor, make_equaliser};
  return makers.at(static_cast<std::size_t>(type))(format);
}

}  // namespace coinop::dsp
