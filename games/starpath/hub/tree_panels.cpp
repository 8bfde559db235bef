#include "starpath/hub/tree_panels.hpp"

#include <coinop/shapes.hpp>

#include <algorithm>

namespace starpath {
namespace {

using coinop::Align;
using coinop::Canvas;
using coinop::Rect;
using coinop::Vec2;

constexpr float first_row_y = 38;

}  // namespace

Tooltip::Tooltip(const Hub& hub, NodeIndex node) : hub_(&hub), node_(node), offer_(hub.career.offer(node)) {
  const SkillTree::Node& shown = hub.tree.nodes[node];
  if (shown.passive == nullptr) return;
  title_ = shown.passive->name;
  effect_ = shown.passive->describe(shown.ranks);
  for (const Loadout::Skill& skill : hub.career.skills()) {
    if (skill.passive == shown.passive && skill.passive->amount)
      total_ = "In your build: " + skill.passive->describe(skill.ranks);
  }
  if (offer_.rent > 0 && offer_.refusal != Refusal::over_cap)
    total_.append(total_.empty() ? "" : "\n")
        .append("Going past the cap adds " + std::to_string(offer_.rent) + " SP, which a refund returns.");
  set_terms();
}

void Tooltip::set_terms() {
  const Career& career = hub_->career;
  const std::string price = std::to_string(offer_.cost) + " SP";
  const std::string lot = offer_.path.size() > 1 ? std::to_string(offer_.path.size()) + " nodes for " + price : price;
  terms_color_ = palette::red;
  if (career.owns(node_)) {
    const bool is_free = career.check_refund(node_) == Refusal::none;
    terms_ = is_free ? "Owned. Refunds " + std::to_string(career.paid_for(node_)) + " SP" : "Owned. Others hang on it";
    terms_color_ = is_free ? palette::green : palette::dim;
  } else if (offer_.refusal == Refusal::over_cap) {
    terms_ = "Too far past the cap of " + std::to_string(career.node_cap());
  } else if (offer_.refusal == Refusal::too_dear) {
    terms_ = lot + ": " + std::to_string(offer_.cost - career.skill_points()) + " short";
  } else {
    terms_ = (offer_.path.size() > 1 ? "Buy " : "Buy for ") + lot;
    terms_color_ = palette::yellow;
  }
}

Rect Tooltip::place(Vec2 size, const coinop::Camera& camera, const Rect& room, const Rect& sheet) const {
  const std::vector<SkillTree::Node>& nodes = hub_->tree.nodes;
  const auto area_of = [&](NodeIndex node) {
    return Rect::around(camera.to_screen(nodes[node].position), {}).grown(nodes[node].radius() * camera.zoom());
  };
  const Rect own = area_of(node_).grown(14);
  const NodeIndex first = offer_.path.empty() ? node_ : offer_.path.front();
  const auto harm = [&](const Rect& box) {
    const auto hides = [&](NodeIndex node) { return touches(box, area_of(node)); };
    return (hides(node_) ? 100 : 0) + (touches(box, sheet) ? 3 : 0) + 4 * std::ranges::count_if(offer_.path, hides) +
           std::ranges::count_if(nodes[node_].links, hides) + std::ranges::count_if(nodes[first].links, hides);
  };
  std::vector<Rect> boxes;
  for (const float y : {own.bottom(), own.y - size.y}) {
    for (const float x : {own.right(), own.x - size.x}) {
      boxes.push_back(Rect::at({std::round(std::clamp(x, room.x, room.right() - size.x)),
                                std::round(std::max(std::min(y, room.bottom() - size.y), room.y))},
                               size));
    }
  }
  return std::ranges::min(boxes, {}, harm);
}

void Tooltip::draw(const Canvas& canvas, const coinop::Camera& camera, const Rect& room, const Rect& sheet) const {
  constexpr Vec2 padding{12, 10};
  const Look& look = hub_->look;
  const coinop::Color color = hub_->tree.color_of(node_);
  const auto lay_out = [&](const auto& put) {
    Vec2 extent;
    const auto line = [&](const std::string& text, coinop::TextStyle style) {
      if (text.empty()) return;
      style.wrap = 290;
      put(text, extent.y, style);
      const Vec2 size = measure(text, style);
      extent = {std::max(extent.x, std::ceil(size.x)), extent.y + std::round(size.y) + 5};
    };
    line(title_, look.type(color));
    line(effect_, look.type(palette::white));
    line(total_, look.type(palette::dim, {}, Look::small));
    line(terms_, look.type(terms_color_));
    return extent + padding * 2 - Vec2{0, 5};
  };
  const Rect box = place(lay_out([](const auto&...) {}), camera, room, sheet);
  Look::panel(canvas, box, color);
  lay_out([&](const std::string& text, float y, const coinop::TextStyle& style) {
    canvas.text(text, box.corner() + padding + Vec2{0, y}, style);
  });
}

coinop::TextStyle BuildSheet::row_style() const {
  coinop::TextStyle style = hub_->look.type(palette::white, {}, Look::small);
  style.wrap = column.width - 40;
  return style;
}

void BuildSheet::refresh() {
  const bool was_open = is_open();
  const std::vector<Loadout::Skill> skills = hub_->career.skills();
  std::vector<const Passive*> listed;
  pages_.assign(1, {});
  float y = first_row_y;
  // In the tree's order, which keeps each arm's colour together.
  for (NodeIndex node = 1; node < hub_->tree.nodes.size(); ++node) {
    const Passive* passive = hub_->tree.nodes[node].passive;
    if (!hub_->career.owns(node) || std::ranges::count(listed, passive) > 0) continue;
    listed.push_back(passive);
    std::string text = passive->describe(std::ranges::find(skills, passive, &Loadout::Skill::passive)->ranks);
    const float height = std::round(measure(text, row_style()).y) + 5;
    if (y + height > column.height - 6) {
      pages_.emplace_back();
      y = first_row_y;
    }
    pages_.back().push_back({node, std::move(text), y, y + height});
    y += height;
  }
  page_ = was_open ? std::min(page_, pages_.size() - 1) : pages_.size();
}

Rect BuildSheet::area() const {
  if (!is_open()) return {};
  const std::vector<Row>& rows = pages_[page_];
  return Rect::at(column.corner(), {column.width, (rows.empty() ? first_row_y + 42 : rows.back().bottom) + 6});
}

void BuildSheet::draw(const Canvas& canvas) const {
  if (!is_open()) return;
  const Look& look = hub_->look;
  Look::panel(canvas, area(), palette::dim);
  const Canvas sheet = canvas.at(column.corner());
  sheet.text("YOUR BUILD", {12, 8}, look.type(palette::white));
  if (pages_.size() > 1) {
    sheet.text(std::to_string(page_ + 1) + "/" + std::to_string(pages_.size()), {column.width - 12, 8},
               look.type(palette::dim, Align::top_right));
  }
  if (pages_[page_].empty()) {
    sheet.text("Nothing yet. Pick any node, and the cheapest way to it lights up.", {12, first_row_y}, row_style());
  }
  for (const Row& row : pages_[page_]) {
    hub_->tree.icon_of(*hub_->tree.nodes[row.example].passive)
        .draw(sheet, {17.5F, row.top + 5.5F}, 5, {hub_->tree.color_of(row.example), 1.2F});
    sheet.text(row.text, {30, row.top}, row_style());
  }
}

}  // namespace starpath
