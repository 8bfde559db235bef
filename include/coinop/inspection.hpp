// What the overlay on F3 can see of a game. Entities and the worlds of shapes show themselves through this.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <vector>

#include "coinop/color.hpp"

namespace coinop {

class Canvas;

// Tells the overlay where the world lies on the screen. Camera::apply does so too, and the last call in a frame counts.
void mark_world(const Canvas& world);

// Counts by name. Those of one name add up.
struct Census {
  void add(std::string_view name, std::size_t count);
  void add(const std::type_info& kind, std::size_t count);

  std::vector<std::pair<std::string, std::size_t>> rows;
};

// One that a game makes as it starts or updates is shown for as long as it lives. A copy is not: it is taken for a
// bot's rehearsal.
class Inspected {
 public:
  static constexpr Color moving = Color::hex(0xFF5CD6), fixed = Color::hex(0x58C4FF), sensing = Color::hex(0xFFD84A);

  Inspected();
  Inspected(const Inspected& /*other*/) {}
  Inspected(Inspected&& other) noexcept { *this = std::move(other); }
  // NOLINTNEXTLINE(bugprone-unhandled-self-assignment): it does nothing
  Inspected& operator=(const Inspected& /*other*/) { return *this; }
  Inspected& operator=(Inspected&& other) noexcept;
  virtual ~Inspected();

  virtual void count_into(Census& /*census*/) const {}
  // `pixel` is the length of one of the display's pixels in the world.
  virtual void outline(const Canvas& /*world*/, float /*pixel*/) const {}

 private:
  friend class InspectionRegistry;
  void link_before(Inspected& other);
  void unlink();

  Inspected* previous_ = this;
  Inspected* next_ = this;
};

}  // namespace coinop
