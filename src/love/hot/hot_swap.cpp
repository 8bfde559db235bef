#include "love/hot/hot_swap.hpp"

#include "core/hash.hpp"
#include "core/replacement.hpp"
#include "hot/code_swapper.hpp"
#include "love/audio/audio_source.hpp"
#include "love/data/data.hpp"
#include "love/graphics/font.hpp"
#include "love/graphics/graphics.hpp"
#include "love/graphics/shader.hpp"

namespace coinop::love_hot {
// CMake generates this function from the Lua files of this folder.
std::string_view script_source(std::string_view name);
}  // namespace coinop::love_hot

namespace coinop::love {
namespace {

// Gives the first argument the content of the second, which is of the same type.
void move_content(Call& call) {
  if (auto* source = call.test<AudioSource>(1)) {
    // The mixer moves the source and its clones on to the new clip.
    const Mixer::Lock lock = source->mixer();
    latest_version(source->clip)->replacement = call.object<AudioSource>(2).clip;
  } else if (auto* font = call.test<FontObject>(1)) {
    font->reload(call.object<FontObject>(2));
  } else if (auto* shader = call.test<ShaderObject>(1)) {
    shader->reload(call.game.module<Graphics>(), call.object<ShaderObject>(2));
  } else {
    call.object<ImageObject>(1).reload(call.game.module<Graphics>(), call.object<ImageObject>(2));
  }
}

// Returns nothing for an object that is not a Data.
std::optional<std::string> hash_of_data(Call& call) {
  auto* data = call.test<DataObject>(1);
  return data == nullptr ? std::nullopt : std::optional(hash_text(Hash().add(data->view()).value()));
}

}  // namespace

std::unique_ptr<Swapper> attach_swapper(Vm& vm) {
  if (!vm.game.options.hot) return nullptr;
  const Functions functions{{"move_content", move_content},
                            {"hash_of", hash_of_data},
                            // Reading the argument raises an error if the object has been released.
                            {"check_alive", [](Object& /*object*/) {}}};
  return std::make_unique<CodeSwapper>(vm, CodeSwapper::Front{love_hot::script_source, "game", functions});
}

}  // namespace coinop::love
