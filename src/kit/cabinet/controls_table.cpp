// The table of controls on the title screen. It has a column of actions, one for the keyboard, or for each share of it
// in a game with local players, and one for the first player's pad.
#include <algorithm>
#include <array>

#include "kit/cabinet/screens.hpp"
#include "kit/text_buffer.hpp"

namespace coinop {
namespace {

constexpr std::size_t most_listed_actions = 8;
constexpr std::size_t updates_per_page = std::size_t{4} * updates_per_second;
constexpr std::size_t most_control_columns = 16;

class ControlsTable {
 public:
  ControlsTable(const CabinetState& state, std::size_t age)
      : theme_(state.theme),
        input_(state.input),
        columns_(std::min(input_.schemes().empty() ? 3 : input_.schemes().size() - input_.max_player_count() + 2,
                          most_control_columns)),
        actions_(actions_in(1).size()),
        // Too many actions to read at once take turns, in even pages.
        pages_(std::max<std::size_t>(1, (actions_ + most_listed_actions - 1) / most_listed_actions)),
        page_(age / updates_per_page % pages_) {}

  void draw(const Canvas& page, float top) const {
    const std::size_t per_page = (actions_ + pages_ - 1) / pages_;
    const float rows = static_cast<float>(per_page) + 2;
    const float step = std::min(24.0F, (536 - top) / rows);
    const Layout layout = columns_ == 3 ? Layout{.size = step * 0.64F} : shared_layout(step * 0.64F);
    theme_.box(page, {layout.margin, top, page_size.x - 2 * layout.margin, rows * step + 20});
    float y = top + 10 + step / 2;
    const auto draw_row = [&](std::size_t row) {
      for (std::size_t column = 0; column < columns_; ++column) {
        const Color of_buttons = row == 0 ? theme_.accent : theme_.text;
        Theme::fitted(page, cell(row, column), {layout.starts.at(column), y}, layout.widths.at(column),
                      theme_.style(layout.size, column == 0 ? theme_.dim : of_buttons, Align::left));
      }
      y += step;
    };
    draw_row(0);
    for (std::size_t row = page_ * per_page; row < std::min(actions_, (page_ + 1) * per_page); ++row) draw_row(row + 1);
    draw_row(actions_ + 1);
  }

 private:
  // The defaults suit one keyboard.
  struct Layout {
    float margin = 50;
    float size = 0;
    std::array<float, most_control_columns> starts{74, 216, 356};
    std::array<float, most_control_columns> widths{130, 130, 214};
  };

  // Gives each column the width of its longest text, and makes all of the text smaller if that is too much.
  Layout shared_layout(float size) const {
    constexpr float room = 564;
    constexpr float least_gap = 16;
    Layout layout{.margin = 20, .size = size, .widths = {}};
    float total = 0;
    for (std::size_t column = 0; column < columns_; ++column) {
      float& width = layout.widths.at(column);
      for (std::size_t row = 0; row < actions_ + 2; ++row)
        width = std::max(width, measure(cell(row, column), theme_.style(size, theme_.text)).x);
      total += width = std::clamp(width, 1.0F, 220.0F);
    }
    const auto gaps = static_cast<float>(columns_ - 1);
    const float scale = std::min(1.0F, (room - gaps * least_gap) / total);
    layout.size *= scale;
    float x = (page_size.x - room) / 2;
    for (std::size_t column = 0; column < columns_; ++column) {
      layout.starts.at(column) = x;
      layout.widths.at(column) *= scale;
      x += layout.widths.at(column) + (room - total * scale) / gaps;
    }
    return layout;
  }

  std::span<const Action> actions_in(std::size_t column) const {
    if (input_.schemes().empty()) return input_.actions();
    const bool is_pad = column + 1 == columns_;
    return input_.schemes()[is_pad ? input_.schemes().size() - input_.max_player_count() : column - 1].actions;
  }

  // Row 0 is the heading, and the row after the actions is for pausing.
  TextBuffer cell(std::size_t row, std::size_t column) const {
    const Translations& tr = theme_.translations;
    const bool on_pad = column + 1 == columns_;
    if (row == 0 && column == 0) return pages_ > 1 ? TextBuffer("{} / {}", page_ + 1, pages_) : TextBuffer();
    if (row == 0 && (on_pad || input_.schemes().empty())) return TextBuffer("{}", tr(on_pad ? "Pad" : "Keyboard"));
    if (row == 0) return scheme_text(input_, input_.schemes()[column - 1], tr);
    if (row > actions_)
      return TextBuffer("{}", column == 0 ? tr("Pause") : tr.label(on_pad ? Button(Pad::start) : Button(Key::escape)));
    if (column == 0) return action_text(actions_in(1)[row - 1].name, tr);
    return buttons_text(actions_in(column)[row - 1].buttons, on_pad, tr);
  }

  const Theme& theme_;
  const Input& input_;
  std::size_t columns_;
  std::size_t actions_;
  std::size_t pages_;
  std::size_t page_;
};

}  // namespace

void draw_controls(const Canvas& page, const CabinetState& state, float top, std::size_t age) {
  ControlsTable(state, age).draw(page, top);
}

}  // namespace coinop
