// LÖVE's Contact. Lua may keep one long after Box2D has freed the b2Contact, so the pointer is stored only if Box2D
// will report the contact's end. Otherwise the contact is looked up by its two fixtures at each use.
#pragma once

#include <box2d/b2_contact.h>

#include <memory>

#include "love/physics/fixture.hpp"

namespace coinop::love::bodies {

class Contact final : public Object {
 public:
  static const Type kind;

  // `will_be_ended` promises that end() will be called before Box2D frees the contact.
  Contact(b2Contact& contact, bool will_be_ended);
  const Type& type() const override { return kind; }

  void end() { has_ended_ = true; }
  // Returns null if the contact has been destroyed.
  b2Contact* find() const;
  b2Contact& get() const;

 private:
  std::shared_ptr<Fixture> first_;
  std::shared_ptr<Fixture> second_;
  int child_;  // the child index in the first fixture; a chain is never the second
  b2Contact* known_;
  bool has_ended_ = false;
};

}  // namespace coinop::love::bodies
