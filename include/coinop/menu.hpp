// A column of choices that works by keyboard, pad or mouse.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coinop/game.hpp"
#include "coinop/theme.hpp"

namespace coinop {

// What the player asks of a menu in this update. These buttons cannot be rebound, so no one can lock themselves out.
struct MenuInput {
  explicit MenuInput(const Input& input);

  int across = 0;  // -1, 0 or 1
  int down = 0;
  bool accept = false;
  bool back = false;
};

// "Return" or "A", say: the name of a button for whichever device the player used last.
const std::string& prompt(const Input& input, Key key, Pad pad);

struct MenuRow {
  std::string label{};
  std::string value{};           // shown at the right
  std::optional<float> level{};  // a bar at the right, from 0 to 1
};

class Menu {
 public:
  struct Choice {
    int row = -1;    // that was accepted or, with `change`, adjusted
    int change = 0;  // -1 or 1, for left or right
    bool back = false;

    bool accepted(int index) const { return row == index && change == 0; }
  };

  // `first_row` is on the page; the others follow below it. The theme must outlive the menu.
  Menu(const Theme& theme, const Rect& first_row, std::vector<MenuRow> rows)
      : rows(std::move(rows)), theme_(&theme), first_row_(first_row) {}

  Choice update(Tick& tick);
  // For a menu with nothing to go back to, whose last row quits: Back selects that row, and then accepts it.
  Choice update_outermost(Tick& tick);
  void draw(const Canvas& page) const;

  // Of all the rows, on the page.
  Rect area() const;
  int selected() const { return selected_; }
  void select(int row) { selected_ = row; }

  std::vector<MenuRow> rows;

 private:
  Rect area_of(float row) const { return first_row_.moved({0, row * first_row_.height}); }
  Choice point(Tick& tick);
  void draw_row(const Canvas& page, int index) const;

  const Theme* theme_;
  Rect first_row_;
  int selected_ = 0;
  int mouse_moves_ = 0;
  float highlight_before_ = 0;
  float highlight_ = 0;  // glides to the selected row
};

// Start, or P unless the game uses it. These pause, and resume.
bool pressed_pause(const Input& input);
// Those or Esc, or the window has lost focus, or a pad was unplugged.
bool should_pause(const Input& input);

}  // namespace coinop
