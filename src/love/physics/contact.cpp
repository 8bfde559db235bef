#include "love/physics/contact.hpp"

#include <box2d/box2d.h>

#include <utility>

namespace coinop::love::bodies {
namespace {

b2WorldManifold manifold_of(const b2Contact& contact) {
  b2WorldManifold manifold{};
  manifold.normal.SetZero();
  contact.GetWorldManifold(&manifold);
  return manifold;
}

Results contact_positions(Call& call, const Units& units, const Contact& contact) {
  const b2WorldManifold manifold = manifold_of(contact.get());
  const int count = contact.get().GetManifold()->pointCount;
  for (int point = 0; point < count; ++point) call.push(units.pixels(manifold.points[point]));
  return {2 * count};
}

void enable_contact(const Contact& contact, bool enabled) {
  b2Contact& box2d = contact.get();
  // A contact that Fixture::set_sensor has disabled must stay disabled, or Box2D would abort.
  const bool is_sensed = box2d.GetFixtureA()->IsSensor() || box2d.GetFixtureB()->IsSensor();
  if (!enabled || (box2d.GetManifold()->pointCount > 0 && !is_sensed)) box2d.SetEnabled(enabled);
}

Functions contact_methods() {
  return {
      {"isDestroyed", [](const Contact& contact) { return contact.find() == nullptr; }},
      {"isTouching", [](const Contact& contact) { return contact.get().IsTouching(); }},
      {"isEnabled", [](const Contact& contact) { return contact.get().IsEnabled(); }},
      {"setEnabled", enable_contact},
      {"getPositions", contact_positions},
      {"getNormal",
       [](const Contact& contact) {
         const b2Vec2 normal = manifold_of(contact.get()).normal;
         return Vec2{normal.x, normal.y};
       }},
      {"getFixtures",
       [](const Contact& contact) {
         b2Contact& box2d = contact.get();
         return std::pair(Fixture::shared_of(*box2d.GetFixtureA()), Fixture::shared_of(*box2d.GetFixtureB()));
       }},
      {"getChildren",
       [](const Contact& contact) {
         return std::pair(contact.get().GetChildIndexA() + 1, contact.get().GetChildIndexB() + 1);
       }},
      {"getFriction", [](const Contact& contact) { return contact.get().GetFriction(); }},
      {"setFriction", [](const Contact& contact, float value) { contact.get().SetFriction(checked_friction(value)); }},
      {"resetFriction", [](const Contact& contact) { contact.get().ResetFriction(); }},
      {"getRestitution", [](const Contact& contact) { return contact.get().GetRestitution(); }},
      {"setRestitution",
       [](const Contact& contact, float value) { contact.get().SetRestitution(checked_restitution(value)); }},
      {"resetRestitution", [](const Contact& contact) { contact.get().ResetRestitution(); }},
      // The tangent speed is in metres a second, as in LÖVE.
      {"getTangentSpeed", [](const Contact& contact) { return contact.get().GetTangentSpeed(); }},
      {"setTangentSpeed",
       [](const Contact& contact, float speed) { contact.get().SetTangentSpeed(checked("a speed", speed)); }},
  };
}

}  // namespace

const Type Contact::kind{"Contact", &Object::kind, contact_methods};

Contact::Contact(b2Contact& contact, bool will_be_ended)
    : first_(Fixture::shared_of(*contact.GetFixtureA())),
      second_(Fixture::shared_of(*contact.GetFixtureB())),
      child_(contact.GetChildIndexA()),
      known_(will_be_ended ? &contact : nullptr) {}

b2Contact* Contact::find() const {
  if (has_ended_ || first_->is_destroyed() || second_->is_destroyed()) return nullptr;
  if (known_ != nullptr) return known_;
  for (b2ContactEdge* edge = second_->get().GetBody()->GetContactList(); edge != nullptr; edge = edge->next) {
    b2Contact* contact = edge->contact;
    if (contact->GetFixtureA() == &first_->get() && contact->GetFixtureB() == &second_->get() &&
        contact->GetChildIndexA() == child_) {
      return contact;
    }
  }
  return nullptr;
}

b2Contact& Contact::get() const {
  b2Contact* contact = find();
  if (contact == nullptr) throw Error("Attempt to use destroyed contact.");
  return *contact;
}

}  // namespace coinop::love::bodies
