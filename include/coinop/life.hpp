/// @file
/// Tokens that tell whether an object still exists. Timers, colliders and bodies accept one as their owner, and end
/// when the owner does. See docs/kit.md.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <variant>

#include "coinop/matches.hpp"

namespace coinop {

/// A token that tests true while some object exists. It is safe to keep for ever, even after the object's container has
/// gone. Get one from a Lifetime, or use an entity's Ref.
class Life {
 public:
  /// Makes a token of nothing, which tests false.
  Life() = default;

  /// Returns whether the object still exists.
  explicit operator bool() const { return cell_ && *cell_ == generation_; }
  /// Returns whether two tokens stand for the same object, even if that object has gone.
  friend bool operator==(const Life&, const Life&) = default;

 protected:
  /// Makes this token and all its copies test false.
  void end() const {
    if (*this) ++*cell_;
  }

 private:
  friend class Lifetime;
  explicit Life(std::shared_ptr<std::uint64_t> cell) : cell_(std::move(cell)), generation_(*cell_) {}

  std::shared_ptr<std::uint64_t> cell_;
  std::uint64_t generation_ = 0;
};

/// Returns whether the handle in a variant of handles tests true. A collider's value is often such a variant.
template <class... Lives>
bool is_alive(const std::variant<Lives...>& handle) {
  return std::visit([](const Life& life) { return static_cast<bool>(life); }, handle);
}

/// A member that gives any object a Life, which ends when the object is destroyed.
class Lifetime {
 public:
  Lifetime() = default;
  /// Ends every Life that life() has returned.
  ~Lifetime() { ++*cell_; }
  Lifetime(const Lifetime&) = delete;
  Lifetime& operator=(const Lifetime&) = delete;

  /// Returns a token that tests true until this object is destroyed or renewed.
  Life life() const { return Life(cell_); }
  /// Ends every Life returned so far. Later calls of life() return living ones.
  void renew() { ++*cell_; }

 private:
  std::shared_ptr<std::uint64_t> cell_ = std::allocate_shared<std::uint64_t>(Recycled<std::uint64_t>());
};

}  // namespace coinop
