// A copy of a Lua value that belongs to no Lua state, so that events and channels can carry it from one thread's state
// to another's. Tables are copied deeply. An Object is shared, not copied.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "lua/call.hpp"

namespace coinop::lua {

struct Value {
  using Table = std::vector<std::pair<Value, Value>>;
  static constexpr int max_depth = 200;
  static constexpr int max_entries = 1 << 22;  // in all of one value's tables

  // Returns nothing if the value is, or contains, a function, a coroutine, cdata or another library's userdata. Throws
  // an Error for a table that contains itself or exceeds the limits.
  static std::optional<Value> read(const Call& call, int index);
  void push(const Call& call) const;

  std::variant<std::monostate, bool, double, std::string, void*, std::shared_ptr<Object>, std::shared_ptr<const Table>>
      content{};
};

}  // namespace coinop::lua
