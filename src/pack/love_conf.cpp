#include "pack/love_conf.hpp"

#include <lua.hpp>

#include <cstdlib>

#include "coinop/error.hpp"
#include "core/unique_c_ptr.hpp"
#include "pack/embedded.hpp"

namespace coinop::pack {
namespace {

struct ConfRun {
  const Contents& game;
  std::size_t bytes_in_use = 0;
};

void* allocate_within_limit(void* context, void* block, std::size_t old_size, std::size_t new_size) {
  constexpr std::size_t max_bytes = 256U << 20U;
  std::size_t& in_use = static_cast<ConfRun*>(context)->bytes_in_use;
  if (new_size == 0) {
    std::free(block);
    in_use -= old_size;
    return nullptr;
  }
  void* resized = in_use - old_size + new_size > max_bytes ? nullptr : std::realloc(block, new_size);
  if (resized != nullptr) in_use = in_use - old_size + new_size;
  return resized;
}

// From here on every instruction fails, so that the game cannot catch the error and go on.
void stop_long_run(lua_State* state, lua_Debug* /*activation*/) {
  lua_sethook(state, stop_long_run, LUA_MASKCOUNT, 1);
  luaL_error(state, "it runs for too long");
}

// read(path) returns the content of one of the game's files, or nil.
int read_game_file(lua_State* state) {
  void* context = nullptr;
  lua_getallocf(state, &context);
  const char* path = luaL_checkstring(state, 1);
  const Contents::File* file = static_cast<ConfRun*>(context)->game.find(path);
  file == nullptr ? lua_pushnil(state) : lua_pushlstring(state, file->bytes.data(), file->bytes.size());
  return 1;
}

// Returns the string that the table on top of the stack has under this key, or "". It calls no metamethod.
std::string raw_text_field(lua_State* state, const char* key) {
  lua_pushstring(state, key);
  lua_rawget(state, -2);
  std::string text = lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "";
  lua_pop(state, 1);
  return text;
}

}  // namespace

LoveConf read_love_conf(const Contents& game) {
  constexpr int max_instructions = 50'000'000;
  ConfRun run{game};
  const UniqueCPtr<lua_State, lua_close> owner(lua_newstate(allocate_within_limit, &run));
  lua_State* state = owner.get();
  if (state == nullptr) throw Error("there is no memory to read conf.lua");
  // Without the jit library nothing is compiled, so the hook sees every loop.
  for (const lua_CFunction open : {luaopen_base, luaopen_string, luaopen_table, luaopen_math, luaopen_bit}) {
    lua_pushcfunction(state, open);
    lua_call(state, 0, 0);
  }
  lua_newtable(state);
  const std::string_view script = embedded_conf_reader();
  luaL_loadbuffer(state, script.data(), script.size(), "=coinop pack");
  lua_pushcfunction(state, read_game_file);
  lua_pushvalue(state, 1);
  lua_sethook(state, stop_long_run, LUA_MASKCOUNT, max_instructions);
  LoveConf conf;
  if (lua_pcall(state, 2, 0, 0) != 0)
    conf.error = lua_type(state, -1) == LUA_TSTRING ? lua_tostring(state, -1) : "it fails";
  lua_settop(state, 1);

  conf.title = raw_text_field(state, "title");
  conf.identity = raw_text_field(state, "identity");
  lua_pushstring(state, "window");
  lua_rawget(state, 1);
  if (lua_istable(state, -1)) {
    if (std::string title = raw_text_field(state, "title"); !title.empty()) conf.title = std::move(title);
    conf.icon = raw_text_field(state, "icon");
  }
  return conf;
}

}  // namespace coinop::pack
