// Safe replacements for the Box2D calls that can abort or return NaN on valid input. Both physics APIs use them.
#pragma once

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_polygon_shape.h>

#include <span>

#include "physics/scale.hpp"

namespace coinop::physics {

// Builds a polygon from 3 to 8 convex, clockwise vertices. This avoids b2PolygonShape::Set, which computes the hull
// again and aborts if rounding makes it degenerate.
b2PolygonShape polygon_of(std::span<const Vec2> corners, const Scale& scale);
// Returns false for a polygon that is flat or inside out, for which b2Shape::ComputeMass would abort.
bool can_compute_mass(const b2Shape& shape);
// `inertia` is about the centre of mass. If it is 0, the body does not rotate.
void set_mass(b2Body& body, float mass, b2Vec2 center, float inertia);
// Whether the body's position or velocity is out of range or NaN.
bool has_diverged(const b2Body& body, const Scale& scale);
void warn_of_lost_joints();
Vec2 reaction_force(const b2Joint& joint, float steps_a_second, const Scale& scale);

}  // namespace coinop::physics
