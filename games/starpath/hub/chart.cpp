#include "starpath/hub/chart.hpp"

#include <coinop/easing.hpp>
#include <coinop/text.hpp>

#include <algorithm>
#include <array>

namespace starpath {
namespace {

using coinop::Canvas;
using coinop::Color;
using coinop::Vec2;

template <std::size_t corners>
void draw_regular(const Canvas& canvas, Vec2 center, float radius, float turn, const coinop::Style& style) {
  std::array<Vec2, corners> points;
  for (std::size_t corner = 0; corner < corners; ++corner)
    points.at(corner) = center + coinop::heading(turn + coinop::tau * static_cast<float>(corner) / corners) * radius;
  canvas.polygon(points, style);
}

}  // namespace

void Chart::draw(const Canvas& canvas) const {
  hub.monitor.nebula(canvas, camera.center() * -0.2F, 0.35F);
  hub.monitor.stars(canvas, camera.center() * -0.2F);
  const Canvas sky = camera.apply(canvas);
  draw_sky(sky);
  const std::vector<SkillTree::Node>& nodes = hub.tree.nodes;
  for (NodeIndex node = 0; node < nodes.size(); ++node) {
    for (const NodeIndex link : nodes[node].links) {
      if (link > node) draw_link(sky, node, link);
    }
  }
  const coinop::Rect seen = sky.visible().grown(60);
  for (NodeIndex node = 0; node < nodes.size(); ++node) {
    if (seen.contains(nodes[node].position)) draw_node(sky, node);
  }
  draw_marks(sky);
  draw_names(canvas);
}

bool Chart::is_on_offer(NodeIndex node) const { return cursor && std::ranges::count(offer.path, node) > 0; }

void Chart::draw_sky(const Canvas& sky) const {
  const coinop::Pen hair{palette::white.faded(0.05F), 1 / camera.zoom()};
  for (int ring = 1; ring <= 7; ++ring)
    sky.circle({}, static_cast<float>(ring) * 3 * SkillTree::unit, {.stroke = hair.color, .width = hair.width});
  for (int degrees = 0; degrees < 360; degrees += 2) {
    const Vec2 out = coinop::heading(static_cast<float>(degrees) * coinop::pi / 180) * SkillTree::unit;
    sky.line(out * (degrees % 30 == 0 ? 3 : 20.8F), out * 21, hair);
  }
  for (const SkillTree::Arm& arm : hub.tree.arms)
    hub.look.glow(sky, arm.direction * (arm.reach - 4 * SkillTree::unit), 8 * SkillTree::unit, arm.color.faded(0.1F));
}

void Chart::draw_link(const Canvas& sky, NodeIndex from, NodeIndex to) const {
  const Career& career = hub.career;
  Vec2 start = hub.tree.nodes[from].position;
  Vec2 end = hub.tree.nodes[to].position;
  if (dot(start, start) > dot(end, end)) std::swap(start, end);
  const Color color = lerp(hub.tree.color_of(from), hub.tree.color_of(to), 0.5F);
  const float hair = std::max(1.5F, 1 / camera.zoom());
  const float time = hub.monitor.time();
  if (career.owns(from) && career.owns(to)) {
    sky.line(start, end, {color, 2 * hair});
    // A spark runs outwards along all that is owned.
    const float spark = coinop::wrap(time * 0.6F - length(start) / 300, 0, 1) * 4;
    if (spark < 1) sky.circle(lerp(start, end, spark), 2 * hair, {.fill = coinop::colors::white});
    return;
  }
  sky.line(start, end, {color.faded(career.owns(from) || career.owns(to) ? 0.7F : 0.38F), hair});
  const auto joins = [&](NodeIndex a, NodeIndex b) {
    return is_on_offer(a) && (is_on_offer(b) || (a == offer.path.front() && career.owns(b)));
  };
  if (!joins(from, to) && !joins(to, from)) return;
  const Color mark = offer.refusal == Refusal::none ? palette::yellow : palette::dim;
  sky.line(start, end, {mark.faded(0.75F + 0.25F * coinop::sine(6 * time)), 2 * hair});
}

void Chart::draw_node(const Canvas& sky, NodeIndex index) const {
  const SkillTree::Node& node = hub.tree.nodes[index];
  const Career& career = hub.career;
  const Color color = hub.tree.color_of(index);
  const bool owned = career.owns(index);
  const bool near = is_on_offer(index) || std::ranges::any_of(node.links, [&](NodeIndex n) { return career.owns(n); });
  const float hair = std::max(1.5F, 1 / camera.zoom());
  const float radius = node.radius();
  const Color ink = palette::sunk(color, owned || near ? 1 : 0.78F);
  const coinop::Style style{.fill = palette::sunk(color, owned && node.passive != nullptr ? 0.85F : 0.08F),
                            .stroke = owned || near ? color : palette::sunk(color, 0.55F),
                            .width = hair};
  if (owned) hub.look.glow(sky, node.position, radius * 2.6F, color.faded(0.22F));
  if (node.passive == nullptr) {
    sky.circle(node.position, radius + 4, style);
    return career.ship().figure.draw(sky.at(node.position).rotated(-coinop::pi / 2), radius * 0.66F, color, hair);
  }
  if (node.size == SkillTree::Size::large) {
    const float turn = owned ? hub.monitor.time() / 2 : 0;
    for (const float corner : {turn, turn + coinop::pi / 4})
      draw_regular<4>(sky, node.position, radius * 1.3F, corner, {.stroke = style.stroke, .width = hair});
  }
  if (node.size == SkillTree::Size::medium) {
    draw_regular<6>(sky, node.position, radius * 1.08F, coinop::pi / 6, style);
  } else {
    sky.circle(node.position, node.size == SkillTree::Size::large ? radius * 0.92F : radius, style);
  }
  // From far off, an icon would only be a blot.
  if (radius * camera.zoom() < 4.5F) return;
  hub.tree.icon_of(*node.passive)
      .draw(sky, node.position, radius * 0.54F,
            {owned ? palette::background : ink, owned ? hair * 1.15F : hair * 0.9F});
}

void Chart::draw_marks(const Canvas& sky) const {
  for (const NodeRipple& ripple : ripples) {
    if (ripple.age < 0) continue;
    const SkillTree::Node& node = hub.tree.nodes[ripple.node];
    const float spread = coinop::ease::cubic_out(ripple.age / NodeRipple::seconds);
    const float reach = hub.career.owns(ripple.node) ? spread : 1 - spread;
    sky.circle(node.position, node.radius() + 44 * reach,
               {.stroke = hub.tree.color_of(ripple.node).faded(1 - spread), .width = 5});
  }
  if (!cursor) return;
  const SkillTree::Node& node = hub.tree.nodes[*cursor];
  const float reach = node.radius() + 7 + coinop::sine(5 * hub.monitor.time());
  for (const Vec2 corner : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
    const Vec2 tip = node.position + corner * reach;
    sky.polyline(std::array{tip - Vec2{corner.x * 8, 0}, tip, tip - Vec2{0, corner.y * 8}},
                 {coinop::colors::white, 2 / std::min(camera.zoom(), 1.0F)});
  }
}

void Chart::draw_names(const Canvas& canvas) const {
  for (const SkillTree::Arm& arm : hub.tree.arms) {
    // Past its tip, or beside that if the arm points straight up or down, where the screen has no room.
    const bool is_upright = std::abs(arm.direction.x) < 0.1F;
    const bool is_far = camera.zoom() < 0.45F;
    const Vec2 offset = is_upright ? Vec2{230, 0} : arm.direction * (std::abs(arm.direction.y) < 0.7F ? 70.0F : 120.0F);
    const Vec2 spot = camera.to_screen(arm.direction * arm.reach + offset);
    const Vec2 place{std::round(spot.x), std::round(spot.y) - (is_far ? 5.0F : 16.0F)};
    const Vec2 origin =
        std::abs(arm.direction.y) < 0.7F || is_upright ? Vec2{offset.x < 0 ? 1.0F : 0.0F, 0} : coinop::Align::top;
    canvas.text(coinop::uppercase(arm.name), place,
                hub.look.type(arm.color.faded(0.85F), origin, is_far ? Look::small : Look::normal));
    if (!is_far) canvas.text(arm.about, place + Vec2{0, 23}, hub.look.type(arm.color.faded(0.7F), origin, Look::small));
  }
}

}  // namespace starpath
