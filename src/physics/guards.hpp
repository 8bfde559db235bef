// Ways round the places where Box2D aborts, or gives what is not a number.
#pragma once

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>
#include <box2d/b2_polygon_shape.h>

#include <span>

#include "physics/scale.hpp"

namespace coinop::physics {

// Of 3 to 8 corners, convex and clockwise. b2PolygonShape::Set finds the hull again, and aborts if rounding upsets it.
b2PolygonShape polygon_of(std::span<const Vec2> corners, const Scale& scale);
// False for a polygon that is flat or inside out, for which b2Shape::ComputeMass would abort.
bool can_compute_mass(const b2Shape& shape);
// `inertia` is about the centre. With none, the body does not turn.
void set_mass(b2Body& body, float mass, b2Vec2 center, float inertia);
// Whether its place or speed is out of range, or not a number.
bool has_run_away(const b2Body& body, const Scale& scale);
void warn_of_lost_joints();
Vec2 reaction_force(const b2Joint& joint, float steps_a_second, const Scale& scale);

}  // namespace coinop::physics
