#include "starpath/hub/tree_screen.hpp"

#include <coinop/steering.hpp>

#include <algorithm>
#include <utility>

#include "starpath/hub/shopper.hpp"

namespace starpath {
namespace {

using coinop::Key;
using coinop::Mouse;
using coinop::Pad;
using coinop::Rect;
using coinop::Vec2;

constexpr Rect chart_area{0, 46, 960, 464};
constexpr float drag_threshold = 5;
constexpr float wheel_zoom = 1.2F;

}  // namespace

TreeScreen::TreeScreen(Hub& hub)
    : hub_(hub), camera_(screen_size.vec(), {.shake_reach = 6}), tooltip_(hub, SkillTree::root), sheet_(hub) {
  hub.newly_paid = false;
  // It opens on the whole sky, and closes in on the root.
  anchor_ = room().center();
  camera_.set_zoom(min_zoom);
  center_ = center_on_root(min_zoom);
  camera_.jump_to(center_);
}

void TreeScreen::update(coinop::Tick& tick) {
  ++idle_;
  for (NodeRipple& ripple : ripples_) ripple.age += coinop::Tick::dt;
  std::erase_if(ripples_, [](const NodeRipple& ripple) { return ripple.age >= NodeRipple::seconds; });
  use_mouse(tick.input);
  use_buttons(tick.input);
  pan_and_zoom(tick.input);
  move_camera(tick);
  const bool clicked_back = tick.input.pressed(Mouse::left) && Look::back_button.contains(tick.input.mouse());
  if (coinop::MenuInput(tick.input).back || clicked_back) hub_.close();
}

void TreeScreen::use_mouse(const coinop::Input& input) {
  const Vec2 mouse = input.mouse();
  const bool on_sheet = sheet_.area().contains(mouse);
  const bool on_chart = chart_area.contains(mouse) && !on_sheet;
  if (on_sheet && input.pressed(Mouse::left)) return sheet_.turn_round();
  if (on_chart && (input.pressed(Mouse::left) || input.pressed(Mouse::middle))) grip_ = mouse;
  if (grip_ && (dragging_ || distance(*grip_, mouse) > drag_threshold)) {
    dragging_ = true;
    center_ = camera_.center() + (*grip_ - mouse) / camera_.zoom();
    grip_ = mouse;
  }
  const bool clicked = grip_ && !dragging_ && input.released(Mouse::left);
  if (input.mouse_moved() || clicked || input.pressed(Mouse::right)) {
    const NodeIndex node = nearest(mouse);
    const SkillTree::Node& found = hub_.tree.nodes[node];
    cursor_shown_ = on_chart && !dragging_ && distance(camera_.to_world(mouse), found.position) < found.radius() + 7;
    if (cursor_shown_) select(node);
  }
  if (clicked && cursor_shown_) buy();
  if (input.pressed(Mouse::right) && cursor_shown_) refund();
  if (!input.down(Mouse::left) && !input.down(Mouse::middle)) {
    grip_.reset();
    dragging_ = false;
  }
}

void TreeScreen::use_buttons(const coinop::Input& input) {
  const coinop::MenuInput wish(input);
  if (input.pressed(Key::tab) || input.pressed(Pad::y)) {
    const Vec2 middle = room().center();
    sheet_.turn();
    center_ += (middle - room().center()) / camera_.zoom();
  }
  const bool refunds = input.pressed(Key::backspace) || input.pressed(Key::del) || input.pressed(Pad::x);
  if (!wish.accept && !refunds && wish.across == 0 && wish.down == 0) return;
  // Nothing is bought or refunded unseen: a cursor that is hidden only comes back.
  const bool was_shown = std::exchange(cursor_shown_, true);
  if (was_shown && wish.accept) buy();
  if (was_shown && refunds) refund();
  if (wish.across != 0) select(hub_.tree.step(tooltip_.node(), {static_cast<float>(wish.across), 0}));
  if (wish.down != 0) select(hub_.tree.step(tooltip_.node(), {0, static_cast<float>(wish.down)}));
  // The chart moves just enough to keep the cursor well inside.
  const Vec2 spot = (hub_.tree.nodes[tooltip_.node()].position - center_) * camera_.zoom() + screen_size.vec() / 2;
  center_ += (spot - kept_in(room().grown(-120), spot)) / camera_.zoom();
}

void TreeScreen::pan_and_zoom(const coinop::Input& input) {
  const auto push = [&input](std::initializer_list<coinop::Button> buttons) {
    float most = 0;
    for (const coinop::Button button : buttons) most = std::max(most, input.value(button));
    return most;
  };
  const Vec2 pan{push({Key::d, Pad::right_stick_right}) - push({Key::a, Pad::right_stick_left}),
                 push({Key::s, Pad::right_stick_down}) - push({Key::w, Pad::right_stick_up})};
  if (pan != Vec2{}) {
    center_ += pan * (600 * coinop::Tick::dt / camera_.zoom());
    select(nearest(room().center()));
    cursor_shown_ = true;
  }
  const float zoom = push({Key::e, Key{'='}, Key{'+'}, Key::keypad_plus, Pad::right_trigger, Pad::right_shoulder}) -
                     push({Key::q, Key{'-'}, Key::keypad_minus, Pad::left_trigger, Pad::left_shoulder});
  if (zoom != 0) {
    const Vec2 cursor = camera_.to_screen(hub_.tree.nodes[tooltip_.node()].position);
    zoom_by(1 + 2 * zoom * coinop::Tick::dt, kept_in(room(), cursor));
    // Held to the end, it brings all of the tree into view.
    if (zoom < 0 && zoom_ == min_zoom) center_ = center_on_root(min_zoom);
  }
  const float notches = std::clamp(input.wheel().y, -10.0F, 10.0F);
  const float factor = 1 + (wheel_zoom - 1) * std::abs(notches);
  if (notches != 0) zoom_by(notches > 0 ? factor : 1 / factor, input.mouse());
}

void TreeScreen::zoom_by(float factor, Vec2 anchor) {
  zoom_ = std::clamp(zoom_ * factor, min_zoom, max_zoom);
  anchor_ = anchor;
}

void TreeScreen::move_camera(const coinop::Tick& tick) {
  const float before = camera_.zoom();
  const float zoom = std::abs(zoom_ - before) < 0.001F ? zoom_ : coinop::lerp(before, zoom_, 0.2F);
  const Vec2 shift = (anchor_ - screen_size.vec() / 2) * (1 / before - 1 / zoom);
  float reach = 0;
  for (const SkillTree::Node& node : hub_.tree.nodes) reach = std::max(reach, length(node.position));
  center_ = kept_in(Rect::at(center_on_root(zoom), {}).grown(reach), center_ + shift);
  camera_.set_zoom(zoom);
  camera_.follow(dragging_ ? center_ : lerp(camera_.center() + shift, center_, 0.25F));
  camera_.update(tick);
}

Rect TreeScreen::room() const {
  Rect area = chart_area.grown(-6);
  if (sheet_.is_open()) area.width = BuildSheet::column.x - 2 * area.x;
  return area;
}

Vec2 TreeScreen::center_on_root(float zoom) const { return (screen_size.vec() / 2 - room().center()) / zoom; }

NodeIndex TreeScreen::nearest(Vec2 on_screen) const {
  const Vec2 point = camera_.to_world(on_screen);
  const auto gap = [point](const SkillTree::Node& node) { return distance(node.position, point) - node.radius(); };
  return static_cast<NodeIndex>(std::ranges::min_element(hub_.tree.nodes, {}, gap) - hub_.tree.nodes.begin());
}

void TreeScreen::select(NodeIndex node) {
  if (node == tooltip_.node()) return;
  tooltip_ = Tooltip(hub_, node);
  hub_.play(hub_.look.theme().move);
}

void TreeScreen::buy() {
  const Refusal refusal = hub_.career.buy(tooltip_.node());
  if (refusal == Refusal::owned) return;
  if (refusal != Refusal::none) return hub_.refuse();
  float wait = 0;
  for (const NodeIndex node : tooltip_.offer().path) {
    ripples_.push_back({node, -wait});
    wait += 0.06F;
  }
  const int cost = hub_.tree.nodes[tooltip_.node()].cost();
  hub_.play(hub_.sounds.buy, 1.5F - static_cast<float>(cost) / 8);
  camera_.shake(static_cast<float>(cost) / 8);
  refresh();
}

void TreeScreen::refund() {
  if (hub_.career.refund(tooltip_.node()) != Refusal::none) return hub_.refuse();
  ripples_.push_back({tooltip_.node()});
  hub_.play(hub_.sounds.refund);
  refresh();
}

void TreeScreen::refresh() {
  tooltip_ = Tooltip(hub_, tooltip_.node());
  sheet_.refresh();
  idle_ = 0;
}

void TreeScreen::draw(const coinop::Canvas& canvas) const {
  const Look& look = hub_.look;
  const Career& career = hub_.career;
  hub_.monitor.show(canvas, [&](const coinop::Canvas& screen) {
    const std::optional<NodeIndex> cursor = cursor_shown_ ? std::optional(tooltip_.node()) : std::nullopt;
    Chart{hub_, camera_, cursor, tooltip_.offer(), ripples_}.draw(screen);
    sheet_.draw(screen);
    if (cursor && *cursor != SkillTree::root) tooltip_.draw(screen, camera_, chart_area.grown(-6), sheet_.area());
    look.header(screen, "skill tree", career.skill_points());
    screen.text(
        std::to_string(career.node_count()) + " / " + std::to_string(career.node_cap()) + " nodes", {812, 13},
        look.type(career.node_count() < career.node_cap() ? palette::green : palette::red, coinop::Align::top_right));
    look.footer(screen, {{"Arrows", "D-pad", "move"},
                         {"Click / Return", "A", "buy"},
                         {"Right click / Backspace", "X", "refund"},
                         {"Drag / WASD", "Right stick", "pan"},
                         {"Wheel / Q E", "Triggers", "zoom"},
                         {"Tab", "Y", "build"}});
    look.back(screen);
  });
}

void TreeScreen::report(coinop::Data& values) const {
  const Vec2 root = camera_.to_screen({});
  values.set("scene", "tree");
  values.set("tree", coinop::Data::table({{"node", hub_.tree.nodes[tooltip_.node()].id},
                                          {"terms", tooltip_.terms()},
                                          {"zoom", camera_.zoom()},
                                          {"root_x", root.x},
                                          {"root_y", root.y}}));
}

void TreeScreen::autoplay(coinop::Bot& bot) const {
  if (idle_ % 3 != 2) return;
  const std::optional<NodeIndex> wanted = next_purchase(hub_.career, hub_.tree.bot);
  if (wanted == tooltip_.node()) return bot.tap(Key::enter);
  const std::optional<Key> arrow = wanted ? arrow_towards(hub_.tree, tooltip_.node(), *wanted) : std::nullopt;
  if (arrow) return bot.tap(*arrow);
  if (idle_ > 20) bot.tap(Key::escape);
}

}  // namespace starpath
