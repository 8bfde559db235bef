#include "starpath/hub/transcript.hpp"

#include <coinop/text.hpp>

#include <algorithm>
#include <utility>
#include <vector>

namespace starpath {
namespace {

std::size_t columns_of(std::string_view text) { return coinop::letters(text).size(); }

std::string_view first_letters(std::string_view text, std::size_t count) {
  if (count >= text.size()) return text;
  const auto letters = coinop::letters(text);
  return count < letters.size() ? text.substr(0, static_cast<std::size_t>(letters[count].data() - text.data())) : text;
}

}  // namespace

void Transcript::say(std::string_view label, coinop::Color label_color, std::string_view text, coinop::Color color) {
  paragraph_.append(label).append(text).append("\n");
  const std::size_t indent = std::min(columns_of(label), columns / 2);
  std::string head(label);
  do {
    std::string_view line = first_letters(text, columns - indent);
    const std::size_t space = text.rfind(' ', line.size());
    if (line.size() < text.size() && space != std::string_view::npos && space > 0) line = text.substr(0, space);
    add({std::exchange(head, std::string(indent, ' ')), label_color, std::string(line), color});
    text.remove_prefix(line.size());
    if (text.starts_with(' ')) text.remove_prefix(1);
  } while (!text.empty());
}

void Transcript::begin() {
  paragraph_.clear();
  if (!lines_.empty()) add({});
}

void Transcript::add(Line line) {
  lines_.push_back(std::move(line));
  if (lines_.size() > max_lines) lines_.pop_front();
  waiting_ = std::min(waiting_ + 1, lines_.size());
  scrolled_ = 0;
}

void Transcript::clear() { *this = {}; }

void Transcript::scroll(int lines) {
  const std::ptrdiff_t most = std::ssize(lines_) - static_cast<std::ptrdiff_t>(waiting_ + rows);
  scrolled_ = static_cast<std::size_t>(
      std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(scrolled_) + lines, 0, std::max<std::ptrdiff_t>(most, 0)));
}

void Transcript::update() {
  if (waiting_ > 0) --waiting_;
  for (std::size_t index = 0; index + waiting_ < lines_.size(); ++index)
    lines_[index].shown = std::min(lines_[index].shown + 3, 4 * columns);
}

void Transcript::draw(const coinop::Canvas& canvas, coinop::Vec2 corner, coinop::TextStyle style) const {
  const std::size_t end = lines_.size() - waiting_ - scrolled_;
  for (std::size_t index = end - std::min(end, rows); index < end; ++index) {
    const Line& line = lines_[index];
    style.color = line.label_color;
    canvas.text(line.label, corner, style);
    style.color = line.color;
    canvas.text(std::string(columns_of(line.label), ' ').append(first_letters(line.text, line.shown)), corner, style);
    corner.y += row_height;
  }
}

std::string padded(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, columns_of(text)), ' ');
}

std::string right_aligned(std::string_view text, std::size_t width) {
  return std::string(width - std::min(width, columns_of(text)), ' ').append(text);
}

}  // namespace starpath
