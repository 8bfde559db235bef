#include "files/temporary_folder.hpp"

#include "support/support.hpp"

namespace coinop {
namespace {

TEST(TemporaryFolder, GoesWithAllThatItHoldsUnlessItIsKept) {
  const TempFolder temp;
  std::string kept_path;
  {
    const TemporaryFolder gone(temp.path("gone-"));
    TemporaryFolder kept(temp.path("kept-"));
    kept.keep();
    kept_path = kept.path();
    ASSERT_THAT(temp.list(), ElementsAre(testing::StartsWith("gone-"), testing::StartsWith("kept-")));
    temp.write(temp.list().front() + "/deep/save", "1");
  }
  ASSERT_EQ(temp.list().size(), 1U);
  EXPECT_EQ(temp.path(temp.list().front()), kept_path);
}

TEST(TemporaryFolder, AFailureNamesThePlaceAndTheCause) {
  const TempFolder temp;
  EXPECT_EQ(failure([&] { const TemporaryFolder folder(temp.path("none/a-")); }),
            "input: " + temp.path("none") + ": cannot be written: No such file or directory");
}

}  // namespace
}  // namespace coinop
