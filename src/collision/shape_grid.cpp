#include <cmath>

#include "coinop/spatial_index.hpp"

namespace coinop {
namespace {

Rect finite_bounds(const Shape& shape) {
  const Rect box = bounds(shape);
  if (!std::isfinite(box.right() + box.bottom())) throw Error("a shape's place or size is not a finite number");
  return box;
}

}  // namespace

Collider ShapeGrid::add(const Shape& shape) {
  const Rect box = finite_bounds(shape);
  const Collider collider = shapes_.add({});
  store(collider, shape);
  boxes_.add(collider, box);
  return collider;
}

void ShapeGrid::move(Collider collider, const Shape& shape) {
  const Rect box = finite_bounds(shape);
  store(collider, shape);
  boxes_.move(collider.slot, box);
}

void ShapeGrid::store(Collider collider, const Shape& shape) {
  Small& small = shapes_[collider];
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    small = *circle;
  } else if (const auto* box = std::get_if<Rect>(&shape)) {
    small = *box;
  } else {
    if (collider.slot >= polygons_.size()) polygons_.resize(collider.slot + 1, std::get<Polygon>(shape));
    polygons_[collider.slot] = std::get<Polygon>(shape);
    small = std::monostate();
  }
}

Shape ShapeGrid::shape(Collider collider) const {
  const Small& small = shapes_[collider];
  if (const auto* circle = std::get_if<Circle>(&small)) return *circle;
  if (const auto* box = std::get_if<Rect>(&small)) return *box;
  return polygons_[collider.slot];
}

bool ShapeGrid::remove(Collider collider) {
  if (contains(collider)) boxes_.remove(collider.slot);
  return shapes_.remove(collider);
}

void ShapeGrid::clear() {
  for (const auto [collider, small] : shapes_) remove(collider);
}

void ShapeGrid::each(Callback<void(Collider, const Shape&)> visit) const {
  for (const auto [collider, small] : shapes_) visit(collider, shape(collider));
}

std::span<const Collider> ShapeGrid::near(const Shape& shape) const {
  slots_.clear();
  boxes_.near(finite_bounds(shape), slots_);
  found_.clear();
  for (const std::uint32_t slot : slots_) found_.push_back(boxes_.collider(slot));
  return found_;
}

std::span<const Collider> ShapeGrid::overlapping(const Shape& shape) const {
  near(shape);
  std::erase_if(found_, [&](Collider collider) {
    const Shape other = this->shape(collider);
    return !(world_ ? overlaps(shape, other, *world_) : overlaps(shape, other));
  });
  return found_;
}

}  // namespace coinop
