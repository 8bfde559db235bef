// The base of every LÖVE object that exposes its bytes. LÖVE calls it Data, a name that Coinop uses for JSON values.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "love/core/common.hpp"

namespace coinop::love {

class DataObject : public Object {
 public:
  static const Type kind;

  // The bytes never move while the object lives, because a game may hold an FFI pointer to them.
  virtual std::span<char> bytes() = 0;
  virtual std::shared_ptr<DataObject> clone() const = 0;
  std::size_t memory_held() override { return Object::memory_held() + bytes().size(); }
  std::string_view view() {
    const std::span<char> all = bytes();
    return {all.data(), all.size()};
  }
};

// The type in which a function returns bytes to Lua.
enum class Container : std::uint8_t { data, string };
constexpr EnumNames names_of(Container /*value*/) { return {"container type", "data string"}; }

// Accepts a string or a Data. The view is valid only until Lua next runs, which could release the Data.
std::string_view bytes_of(const Call& call, int index);

}  // namespace coinop::love
