// Whether something still exists, asked from anywhere and at any time.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <variant>

#include "coinop/matches.hpp"

namespace coinop {

// True while its object lives. It is safe to keep for ever, even after whatever held the object is gone.
class Life {
 public:
  Life() = default;

  explicit operator bool() const { return cell_ && *cell_ == generation_; }
  friend bool operator==(const Life&, const Life&) = default;

 protected:
  void end() const {
    if (*this) ++*cell_;
  }

 private:
  friend class Lifetime;
  explicit Life(std::shared_ptr<std::uint64_t> cell) : cell_(std::move(cell)), generation_(*cell_) {}

  std::shared_ptr<std::uint64_t> cell_;
  std::uint64_t generation_ = 0;
};

// For a handle to one of several kinds, as a collider's value often is.
template <class... Lives>
bool is_alive(const std::variant<Lives...>& handle) {
  return std::visit([](const Life& life) { return static_cast<bool>(life); }, handle);
}

// A member that gives any object a Life, which ends with the object.
class Lifetime {
 public:
  Lifetime() = default;
  ~Lifetime() { ++*cell_; }
  Lifetime(const Lifetime&) = delete;
  Lifetime& operator=(const Lifetime&) = delete;

  Life life() const { return Life(cell_); }
  // Ends every Life given so far.
  void renew() { ++*cell_; }

 private:
  std::shared_ptr<std::uint64_t> cell_ = std::allocate_shared<std::uint64_t>(Recycled<std::uint64_t>());
};

}  // namespace coinop
