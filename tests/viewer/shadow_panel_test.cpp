// Differences and ghosts in the window.
#include "tests/viewer/panel_driver.hpp"
#include "viewer/panels/differences.hpp"
#include "viewer/scene/shadow_ghosts.hpp"

namespace rally {
namespace {

using namespace std::chrono_literals;

class ShadowPanels : public Panels {
 protected:
  ShadowPanels() {
    std::vector<Difference> differences;
    for (const BoardTime time : {snapshot.time - 1s, snapshot.time, snapshot.time + 1s}) {
      differences.push_back({.time = time, .words = "Blue arrived 4.1 s late"});
    }
    snapshot.shadow = {.offered = true,
                       .shown = true,
                       .differences = std::make_shared<const std::vector<Difference>>(differences),
                       .share_checked = 0.4};
  }
};

TEST_F(ShadowPanels, StepsPastTheDifferenceUnderTheCursor) {
  EXPECT_EQ(previous_difference(snapshot), snapshot.time - 1s);
  EXPECT_EQ(next_difference(snapshot), snapshot.time + 1s);
  settle();
  snapshot.time += 1s;
  EXPECT_FALSE(next_difference(snapshot));
}

TEST_F(ShadowPanels, TellsTheShareThatIsCheckedAndCutsLongLists) {
  EXPECT_EQ(tally_text(snapshot.shadow), "3 differences in 40 %");
  EXPECT_EQ(tally_text({.share_checked = 1}), "No differences");
  EXPECT_EQ(tally_text({.share_checked = 1, .registers_unchecked = 2}),
            "No differences; 2 registers unchecked");
  const std::vector<Difference> many(6, {.words = "x"});
  EXPECT_EQ(differences_text(many), "\nx\nx\nx\nand 3 more");
}

TEST_F(ShadowPanels, AGhostStandsWhereTheShadowHasIt) {
  snapshot.shadow.ghosts[1] = pose_on({3, 4}, Direction::east);
  std::vector<Instance> ghosts;
  Sprites sprites{View{}};
  add_shadow_ghosts(ghosts, sprites, snapshot);
  ASSERT_EQ(ghosts.size(), 1);
  EXPECT_EQ(glm::vec2(ghosts.front().position), centre_of(Point(3, 4)));
}

}  // namespace
}  // namespace rally
