#include "lua/game.hpp"

#include <exception>

#include "lua/vm.hpp"

namespace coinop::lua {

Game::Game(Setup& setup, std::string path, RunOptions options, std::function<void()> end_frame)
    : setup(setup), path(std::move(path)), options(std::move(options)), end_frame_(std::move(end_frame)) {}

Game::~Game() {
  while (module_count_ > 0) modules_.at(--module_count_).reset();
}

Module* Game::make_module(std::size_t slot, std::unique_ptr<Module> (*make)(Game&)) {
  const std::scoped_lock lock(making_);
  if (Module* found = slots_.at(slot)) return found;
  std::unique_ptr<Module> made = make(*this);
  Module* const address = made.get();
  modules_.at(module_count_) = std::move(made);
  ++module_count_;
  return slots_.at(slot) = address;
}

std::size_t Game::next_slot() noexcept {
  static std::size_t slots = 0;
  if (slots == max_modules) std::terminate();
  return slots++;
}

void Game::end_frame(lua_State* state) {
  // The game's quit handler may present a frame, which must not yield again.
  if (is_ending) return;
  ++frames_ended;
  end_frame_();
  push_private(state, is_ending ? "end_run" : "begin_frame");
  lua_isnil(state, -1) ? lua_pop(state, 1) : lua_call(state, 0, 0);
  if (is_ending) end_frame_();
}

}  // namespace coinop::lua
