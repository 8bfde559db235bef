// Formatted text on the stack. Screens format their text in every frame, and a std::string would allocate each time.
#pragma once

#include <fmt/format.h>

#include <iterator>
#include <span>
#include <string_view>
#include <utility>

#include "coinop/buttons.hpp"

namespace coinop {

class TextBuffer {
 public:
  TextBuffer() = default;
  template <class... Values>
  explicit TextBuffer(fmt::format_string<Values...> format, Values&&... values) {
    add(format, std::forward<Values>(values)...);
  }

  template <class... Values>
  void add(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(buffer_), format, std::forward<Values>(values)...);
  }
  operator std::string_view() const { return {buffer_.data(), buffer_.size()}; }

 private:
  fmt::memory_buffer buffer_;
};

// These are button_labels and action_label without the allocation.
TextBuffer buttons_text(std::span<const Button> buttons, bool on_pad);
TextBuffer action_text(std::string_view name);

}  // namespace coinop
