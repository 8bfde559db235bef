#pragma once

#include "audio/mixer.hpp"
#include "love/core/binding.hpp"
#include "love/sound/sound_data.hpp"

namespace coinop::love {

enum class SourceType : std::uint8_t { whole, stream, queue };
Names names_of(SourceType /*type*/);

// LÖVE's Source. The mixer keeps it while it plays, whether or not Lua does.
class AudioSource : public Object, public Source {
 public:
  static const Type kind;

  struct Origin {
    std::shared_ptr<Mixer> mixer;
    SourceType type = SourceType::whole;
    PcmFormat format{};
    int buffers = 0;
  };

  // A change to the voicing, which is heard as this ends.
  class Edit {
   public:
    explicit Edit(AudioSource& source) : source_(source), mixer_(source.mixer()) {}
    ~Edit() { mixer_->refresh(source_); }
    Edit(const Edit&) = delete;
    Edit& operator=(const Edit&) = delete;

    Voicing* operator->() const { return &source_.voicing; }

   private:
    AudioSource& source_;
    Mixer::Hold mixer_;
  };

  AudioSource(Origin origin, std::shared_ptr<Clip> clip, Voicing voicing = {})
      : Source(std::move(clip), std::move(voicing)), origin(std::move(origin)) {}

  const Type& type() const override { return kind; }
  Mixer::Hold mixer() const { return origin.mixer->hold(); }
  Edit edit() { return Edit(*this); }
  // A copy, as another thread may change it.
  Voicing settings() const {
    const Mixer::Hold held = mixer();
    return voicing;
  }

  const Origin origin;
};

// love.audio's way to the mixer.
class AudioModule : public Module {
 public:
  explicit AudioModule(Game& game);

  // For asking how far a source has got. A game may do that in a loop, and time must then pass within the frame.
  Mixer::Hold watch();

  const std::shared_ptr<Mixer> mixer;

 private:
  GameClock& clock_;
  double waited_ = 0;
};

Functions placement_methods();
Functions treatment_methods();
Functions effect_functions();
// x, y and an optional z.
Triple triple_at(const Call& call, int index);

}  // namespace coinop::love
