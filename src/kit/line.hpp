// Text that a screen puts together in each frame, without allocating.
#pragma once

#include <fmt/format.h>

#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "coinop/buttons.hpp"

namespace coinop {

class Line {
 public:
  Line() = default;
  template <class... Values>
  explicit Line(fmt::format_string<Values...> form, Values&&... values) {
    add(form, std::forward<Values>(values)...);
  }

  template <class... Values>
  void add(fmt::format_string<Values...> form, Values&&... values) {
    fmt::format_to(std::back_inserter(letters_), form, std::forward<Values>(values)...);
  }
  operator std::string_view() const { return {letters_.data(), letters_.size()}; }

 private:
  fmt::memory_buffer letters_;
};

// As button_labels and action_label.
Line buttons_line(std::span<const Button> buttons, bool on_pad);
Line action_line(std::string_view name);

}  // namespace coinop
