// LÖVE's BezierCurve: a curve of any degree, as a list of control points. Its methods follow LÖVE's rules for indices
// and for the number of points that render() returns.
#pragma once

#include "love/core/common.hpp"

namespace coinop::love {

class BezierCurve : public Object {
 public:
  static const Type kind;
  // The cost of evaluating a curve grows with the square of its number of points.
  static constexpr std::size_t max_points = 4096;

  // Throws if there are more than max_points.
  explicit BezierCurve(std::vector<Vec2> points);

  const Type& type() const override { return kind; }

  std::vector<Vec2> points;
};

}  // namespace coinop::love
