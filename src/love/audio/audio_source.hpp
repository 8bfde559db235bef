// LÖVE's Source and the state of love.audio, as thin layers on the engine's Mixer. Lua threads can share a source, so
// every access holds the mixer's lock.
#pragma once

#include "audio/mixer.hpp"
#include "love/sound/sound_data.hpp"

namespace coinop::love {

enum class SourceType : std::uint8_t { static_buffer, stream, queue };
constexpr EnumNames names_of(SourceType /*value*/) { return {"source type", "static stream queue"}; }

// The mixer keeps a source alive while it plays, whether or not Lua refers to it.
class AudioSource : public Object, public Source {
 public:
  static const Type kind;

  // What a source was created as. A clone has the same origin.
  std::size_t memory_held() override { return 64U << 10U; }

  struct Origin {
    std::shared_ptr<Mixer> mixer;
    SourceType type = SourceType::static_buffer;
    PcmFormat format{};
    int buffers = 0;
  };

  // Locks the mixer for a change to the parameters, and applies the change when it is destroyed.
  class Edit {
   public:
    explicit Edit(AudioSource& source) : source_(source), mixer_(source.mixer()) {}
    ~Edit() { mixer_->refresh(source_); }

    SourceParams* operator->() const { return &source_.params; }

   private:
    AudioSource& source_;
    Mixer::Lock mixer_;
  };

  AudioSource(Origin origin, std::shared_ptr<Clip> clip, SourceParams params = {})
      : Source(std::move(clip), std::move(params)), origin(std::move(origin)) {}

  const Type& type() const override { return kind; }
  Mixer::Lock mixer() const { return origin.mixer->lock(); }
  Edit edit() { return Edit(*this); }
  // Returns a copy, because another thread may change the parameters.
  SourceParams settings() const {
    const Mixer::Lock lock = mixer();
    return params;
  }

  const Origin origin;
};

// The per-game state of love.audio.
class AudioModule : public Module {
 public:
  explicit AudioModule(Game& game);

  // Locks the mixer in order to read a source's progress. A game may poll that in a busy loop until a sound ends, so
  // this also lets time pass within the frame.
  Mixer::Lock poll();

  const std::shared_ptr<Mixer> mixer;

 private:
  GameClock& clock_;
  double waited_ = 0;
};

Functions spatial_methods();
Functions effect_methods();
Functions effect_functions();
// Reads the arguments x, y and an optional z.
Float3 float3_at(const Call& call, int index);

extern const Type recording_device_kind;
// Returns the same objects each time. There are none if there is no speaker, as in a headless run.
std::vector<std::shared_ptr<Object>> recording_devices(Game& game);

}  // namespace coinop::love
