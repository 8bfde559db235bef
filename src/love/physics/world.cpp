#include "love/physics/world.hpp"

#include <box2d/box2d.h>

#include <utility>

#include "love/physics/body.hpp"
#include "love/physics/contact.hpp"
#include "love/physics/fixture.hpp"
#include "love/physics/joint.hpp"
#include "physics/contact_registry.hpp"
#include "physics/guards.hpp"

namespace coinop::love::bodies {
namespace {

constexpr const char* locked_message =
    "The World is locked: this cannot be done inside one of its callbacks. Do it after World:update.";

int run_protected(lua_State* state) {
  (*static_cast<Callback<void()>*>(lua_touserdata(state, 1)))();
  return 0;
}

}  // namespace

World::World(b2Vec2 gravity, bool may_sleep) : box2d_(std::make_unique<b2World>(gravity)) {
  physics::install_two_sided_contacts();
  box2d_->SetAllowSleeping(may_sleep);
  box2d_->SetContactListener(this);
  box2d_->SetContactFilter(this);
  box2d_->SetDestructionListener(this);
  const b2BodyDef definition;
  ground_ = box2d_->CreateBody(&definition);
}

b2World& World::get() const {
  if (!box2d_) throw Error("Attempt to use destroyed world.");
  return *box2d_;
}

b2World& World::unlocked() const {
  if (is_stepping_) throw Error(locked_message);
  return get();
}

b2World& World::idle() const {
  if (caller_ != nullptr) throw Error(locked_message);
  return get();
}

void World::run(lua_State* state, std::function<void()> task) {
  if (caller_ != nullptr) return tasks_.push_back(std::move(task));
  const auto keep = shared_from_this();
  Call call(state, Vm::of(state).game);
  luaL_checkstack(state, 4, nullptr);
  // This function stays on top of the stack for protect(), because pushing it there could raise an error inside Box2D.
  lua_pushcfunction(state, run_protected);
  // Those Lua calls can run a finaliser, which may have destroyed this world.
  if (!box2d_) return call.pop();
  caller_ = &call;
  task();
  for (; !tasks_.empty(); tasks_.pop_front()) {
    if (box2d_) tasks_.front()();
  }
  caller_ = nullptr;
  call.pop();
  if (const auto failure = std::exchange(failure_, std::nullopt)) {
    failure->push(call);
    lua_error(state);
  }
}

void World::update(lua_State* state, const Units& units, float dt, int velocity_iterations, int position_iterations) {
  idle();
  record_update(units);
  const auto step = [&, this] {
    // The loop moves on first, because prepare() may destroy its joint.
    for (b2Joint* next = box2d_->GetJointList(); next != nullptr;) {
      Joint::of(*std::exchange(next, next->GetNext())).prepare(dt);
    }
    saved_poses_.clear();
    for (b2Body* body = box2d_->GetBodyList(); body != nullptr; body = body->GetNext()) {
      saved_poses_.push_back({body, body->GetPosition(), body->GetAngle()});
    }
    is_stepping_ = true;
    box2d_->Step(dt, velocity_iterations, position_iterations);
    is_stepping_ = false;
    for (const SavedPose& pose : saved_poses_) {
      if (physics::has_diverged(*pose.body, units)) restore(pose);
    }
  };
  // The world is idle, so run() calls the step at once and a reference to it is safe.
  run(state, std::cref(step));
}

// Puts a body that has diverged back where it was before the step, at rest and without its joints.
void World::restore(const SavedPose& pose) {
  b2Body& body = *pose.body;
  if (body.GetJointList() != nullptr) physics::warn_of_lost_joints();
  while (body.GetJointList() != nullptr) Joint::of(*body.GetJointList()->joint).destroy();
  // A static body can get a NaN velocity from a neighbour, and only a change of type clears it.
  if (body.GetType() == b2_staticBody) {
    body.SetType(b2_kinematicBody);
    body.SetType(b2_staticBody);
  }
  body.SetLinearVelocity({0, 0});
  body.SetAngularVelocity(0);
  // Disabling the body discards its contacts and its broad-phase proxies, which may hold NaNs.
  const bool was_enabled = body.IsEnabled();
  body.SetEnabled(false);
  body.SetTransform(pose.position, pose.angle);
  body.SetEnabled(was_enabled);
}

void World::destroy(lua_State* state) {
  get();
  run(state, [this] { close(); });
}

void World::close() {
  if (!box2d_) return;
  for (b2Joint* joint = box2d_->GetJointList(); joint != nullptr; joint = joint->GetNext()) Joint::of(*joint).detach();
  // Box2D lists the newest body first, so the ground body, which has no wrapper, is the last.
  for (b2Body* body = box2d_->GetBodyList(); body != ground_; body = body->GetNext()) {
    for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr; fixture = fixture->GetNext()) {
      Fixture::of(*fixture).detach();
    }
    Body::of(*body).detach();
  }
  touching_.clear();
  callbacks = {};
  filter = {};
  box2d_.reset();
}

void World::SayGoodbye(b2Joint* joint) { Joint::of(*joint).detach(); }
void World::SayGoodbye(b2Fixture* fixture) { Fixture::of(*fixture).detach(); }

const std::shared_ptr<Contact>& World::track(b2Contact& contact) {
  std::shared_ptr<Contact>& known = touching_[&contact];
  if (!known) known = std::make_shared<Contact>(contact, true);
  return known;
}

std::shared_ptr<Contact> World::contact_of(b2Contact& contact) {
  return contact.IsTouching() || touching_.contains(&contact) ? track(contact)
                                                              : std::make_shared<Contact>(contact, false);
}

void World::protect(Callback<void(Call&)> action) {
  if (failure_) return;
  lua_State* state = caller_->state;
  const auto act = [&] { action(*caller_); };
  Callback<void()> erased = act;
  lua_pushvalue(state, -1);  // run_protected
  lua_pushlightuserdata(state, &erased);
  if (lua_pcall(state, 1, 0, 0) == 0) return;
  failure_.emplace(state, -1);
  caller_->pop();
}

void World::report(Event event, b2Contact& contact, const b2ContactImpulse* impulse) {
  if (!callbacks.at(event)) return;
  protect([&](Call& call) {
    int count = call.push(callbacks.at(event), Fixture::shared_of(*contact.GetFixtureA()),
                          Fixture::shared_of(*contact.GetFixtureB()), std::shared_ptr(track(contact)))
                    .count;
    for (int point = 0; impulse != nullptr && point < impulse->count; ++point) {
      const b2Vec2 both{impulse->normalImpulses[point], impulse->tangentImpulses[point]};
      count += call.push(call.game.module<Units>().pixels(both)).count;
    }
    lua_call(call.state, count - 1, 0);
  });
}

void World::EndContact(b2Contact* contact) {
  report(end_contact, *contact);
  if (const auto known = touching_.extract(contact)) known.mapped()->end();
}

bool World::ShouldCollide(b2Fixture* first, b2Fixture* second) {
  bool collides = b2ContactFilter::ShouldCollide(first, second);
  if (!collides || !filter) return collides;
  // A shared collision group overrides the game's filter.
  const int group = first->GetFilterData().groupIndex;
  if (group != 0 && group == second->GetFilterData().groupIndex) return true;
  protect([&](Call& call) {
    call.push(filter, Fixture::shared_of(*first), Fixture::shared_of(*second));
    lua_call(call.state, 2, 1);
    collides = lua_toboolean(call.state, -1) != 0;
  });
  return collides;
}

}  // namespace coinop::love::bodies
