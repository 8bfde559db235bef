#include "physics/contact_registry.hpp"

#include <box2d/b2_contact.h>
#include <gmock/gmock.h>

#include <cstring>

#include "support/support.hpp"

namespace coinop::physics {
namespace {

// Puts Box2D's own entries back for as long as it lives, as a Box2D with a private copy of the table would have them.
struct OriginalRegistry final : b2Contact {
  OriginalRegistry() {
    std::memcpy(&saved, &s_registers, sizeof saved);
    InitializeRegisters();
  }
  ~OriginalRegistry() override { std::memcpy(&s_registers, &saved, sizeof saved); }
  OriginalRegistry(const OriginalRegistry&) = delete;
  OriginalRegistry& operator=(const OriginalRegistry&) = delete;
  void Evaluate(b2Manifold* /*manifold*/, const b2Transform& /*first*/, const b2Transform& /*second*/) override {}

  decltype(s_registers) saved{};
};

TEST(ContactRegistry, Box2DUsesTheInstalledEntries) {
  install_two_sided_contacts();
  EXPECT_NO_THROW(check_contact_registry());
}

TEST(ContactRegistry, TheCheckFailsIfBox2DUsesItsOwnEntries) {
  install_two_sided_contacts();
  const OriginalRegistry original;
  EXPECT_THAT(failure(check_contact_registry), testing::HasSubstr("contact registry"));
}

}  // namespace
}  // namespace coinop::physics
