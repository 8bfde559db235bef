/// @file
/// A menu that works by keyboard, pad and mouse, and the standard buttons for pausing. Menus are drawn on the page that
/// theme.hpp defines. See docs/cabinet.md.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "coinop/game.hpp"
#include "coinop/theme.hpp"

namespace coinop {

/// What the player asks of a menu in this update. These buttons cannot be rebound, so a player cannot be locked out.
struct MenuInput {
  /// Reads the buttons. The directions come from the arrows, the d-pad and the left stick, and repeat while held.
  explicit MenuInput(const Input& input);

  int across = 0;       ///< -1 for left, 1 for right, or 0.
  int down = 0;         ///< -1 for up, 1 for down, or 0.
  bool accept = false;  ///< Whether Return, the keypad's Enter, Space, or a pad's A or Start was pressed.
  bool back = false;    ///< Whether Esc, or a pad's B or Back, was pressed.
};

/// Returns the label of `pad` if the player last used a pad, and otherwise that of `key`, such as "A" or "Return".
const std::string& prompt(const Input& input, Key key, Pad pad);

/// One row of a Menu.
struct MenuRow {
  std::string label{};           ///< The row's name, which is centred unless the row has a value or a level.
  std::string value{};           ///< Text to show at the right.
  std::optional<float> level{};  ///< How full a bar at the right is, from 0 to 1.
};

/// A column of rows, of which one is selected. The selection wraps round at the ends.
class Menu {
 public:
  /// What the player did in one update.
  struct Choice {
    int row = -1;       ///< The index of the row that was accepted or adjusted, or -1.
    int change = 0;     ///< -1 or 1 if the row was adjusted, by left, right or a click on its bar; otherwise 0.
    bool back = false;  ///< Whether the player asked to go back.

    /// Returns whether the row at `index` was accepted, and not merely adjusted.
    bool accepted(int index) const { return row == index && change == 0; }
  };

  /// Makes a menu whose first row fills `first_row`, in page coordinates, with the others below it. The theme must
  /// outlive the menu.
  Menu(const Theme& theme, const Rect& first_row, std::vector<MenuRow> rows)
      : rows(std::move(rows)), theme_(&theme), first_row_(first_row) {}

  /// Moves the selection, plays the theme's sounds, and returns what the player did. Call it once in each update.
  Choice update(Tick& tick);
  /// Replaces update() for a top-level menu whose last row quits. Back selects that row, and a second Back accepts it.
  Choice update_outermost(Tick& tick);
  /// Draws the rows and the highlight on a canvas in page coordinates.
  void draw(const Canvas& page) const;

  /// Returns the rectangle around all the rows, in page coordinates.
  Rect area() const;
  /// Returns the index of the selected row, which is 0 at first.
  int selected() const { return selected_; }
  /// Selects a row without a sound. The index is not checked.
  void select(int row) { selected_ = row; }

  /// The rows, which a game may change between updates, for example to show a new value.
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
  float highlight_ = 0;  // the highlight's position in rows, which eases towards the selected row
};

/// Returns whether a button that both pauses and resumes was pressed: a pad's Start, or P unless an action uses it.
bool pressed_pause(const Input& input);
/// Returns whether play should pause: on pressed_pause(), on Esc, when the window loses focus or a pad is unplugged.
bool should_pause(const Input& input);

}  // namespace coinop
