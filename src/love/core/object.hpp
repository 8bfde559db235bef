// LÖVE's objects: C++ objects that Lua holds as userdata.
#pragma once

#include <lua.hpp>

#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

namespace coinop::love {

struct Function;

struct Type {
  bool is(const Type& other) const {
    const Type* type = this;
    while (type != &other && type != nullptr) type = type->parent;
    return type != nullptr;
  }

  const char* name;
  const Type* parent;
  std::vector<Function> (*methods)();  // those beyond its parent's; may be null
};

// Each kind has a `static const Type kind` whose parent is its base class's, and returns it from `type`.
class Object : public std::enable_shared_from_this<Object> {
 public:
  static const Type kind;

  Object() = default;
  virtual ~Object() = default;
  Object(const Object&) = default;
  Object& operator=(const Object&) = delete;

  virtual const Type& type() const = 0;
  // Plain data that our own Lua reads through the FFI.
  virtual const void* exposed() const { return nullptr; }
};

// What the userdata holds.
struct Proxy {
  void let_go() {
    exposed = nullptr;
    object.reset();
  }

  const void* exposed;               // the object's; Lua knows that it comes first
  const void* seal = &Object::kind;  // tells ours from any other userdata of this size
  const Type* type;
  std::shared_ptr<Object> object;  // none once released
};

// A weak table of the userdata that Lua holds, by key_of their objects.
void push_known_objects(lua_State* state);
inline double key_of(const Object* object) { return static_cast<double>(std::bit_cast<std::intptr_t>(object)); }
// A set of the metatables that push_metatable has made.
void push_known_metatables(lua_State* state);

// The same object always gives the same userdata, while Lua still holds that. Null gives nil.
void push_object(lua_State* state, std::shared_ptr<Object> object);
// Null if that value is not of this type. Raises an error if it was, and has been released.
Object* test_object(lua_State* state, int index, const Type& type);
// Raises an error where test_object gives null.
Object& check_object(lua_State* state, int index, const Type& type);
// It is also in the registry under the type's name, where some games look for it.
void push_metatable(lua_State* state, const Type& type);

// Keeps a Lua value from the collector. It may outlive its state.
class Reference {
 public:
  Reference() = default;
  Reference(lua_State* state, int index);

  explicit operator bool() const { return slot_ != nullptr; }
  // Nil if it is empty, or was made in another thread's state.
  void push(lua_State* state) const;

 private:
  struct Slot;
  std::shared_ptr<Slot> slot_;
};

}  // namespace coinop::love
