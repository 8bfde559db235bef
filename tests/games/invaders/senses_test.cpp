// What is seen and heard of the rules.
#include <cmath>
#include <memory>

#include "audio/speaker.hpp"
#include "games/invaders/playing.hpp"
#include "invaders/sounds.hpp"
#include "invaders/view.hpp"
#include "support/pictures.hpp"

namespace invaders {
namespace {

class InvadersView : public Playing {
 protected:
  coinop::Bitmap look() {
    view.update(field);
    return renderer.capture(field_size, [this](const coinop::Canvas& canvas) { view.draw(canvas, field); });
  }
  coinop::PixelMask lit_in(const Rect& area) {
    const coinop::Bitmap picture = look();
    coinop::PixelMask lit(field_size);
    int index = 0;
    for (const coinop::Color pixel : picture) {
      lit.set(index % field_size.width, index / field_size.width, pixel.r + pixel.g + pixel.b > 0);
      ++index;
    }
    return lit.part(area);
  }

  coinop::TestRenderer renderer;
  View view{game_assets(), field};
};

TEST_F(InvadersView, TheLitPixelsOfAShieldAndAnInvaderAreThoseThatCollide) {
  start();
  drive_to(81);
  shoot();
  run(20);
  ASSERT_NE(shield(1), game_masks().shield);
  EXPECT_EQ(lit_in({77, 192, 22, 16}), shield(1));
  for (const Invader& invader : {field.rack().invaders().front(), field.rack().invaders().back()})
    EXPECT_EQ(lit_in(invader.box()), game_masks().creatures.at(invader.picture()));
}

TEST_F(InvadersView, TheWrecksTwoPicturesAlternateEveryFiveFramesTwelveTimes) {
  start();
  lose_gunner();
  const coinop::PixelMask sheet(game_assets().bitmap("gunner.png"));
  const Rect lower_half = {field.gunner().box().x, Gunner::top + 4, 16, 4};  // clear of the bomb's burst
  for (int frame = 0; frame < 80; ++frame) {
    const bool second = frame >= 60 || frame / 5 % 2 == 1;
    ASSERT_EQ(lit_in(lower_half), sheet.part({second ? 48.0F : 32.0F, 4, 16, 4})) << frame;
    run(1);
  }
}

TEST_F(InvadersView, SpareGunnersStandBelowTheGround) {
  const int one = coinop::PixelMask(game_assets().bitmap("gunner.png")).part({0, 0, 16, 8}).count();
  start();
  for (const int spares : {2, 1, 0}) {
    EXPECT_EQ(lit_in({0, 242, 224, 14}).count(), spares * one);
    lose_gunner();
    run(120);
  }
}

class InvadersSounds : public Playing {
 protected:
  static constexpr int rate = coinop::Speaker::loopback_rate;

  // The left side of what the last frame's happenings set off.
  std::vector<float> listen() {
    sounds.update(audio, field);
    std::vector<float> left;
    for (int frame = 0; frame < 9; ++frame) {
      std::array<float, 2 * rate / 60> block{};
      speaker->render(block);
      audio.advance(coinop::Tick::dt);
      for (std::size_t i = 0; i < block.size(); i += 2) left.push_back(block.at(i));
    }
    return left;
  }
  // Once all that ends by itself has done so.
  float lasting_loudness() {
    for (int i = 0; i < 3; ++i) {
      until([&] { return field.happenings().empty(); });
      audio.advance(1);
      listen();
    }
    return std::ranges::max(listen());
  }

  std::unique_ptr<coinop::Speaker> speaker = coinop::Speaker::loopback();
  coinop::Audio audio{speaker.get()};
  Sounds sounds{game_assets()};
};

TEST_F(InvadersSounds, TheMarchIsFourLowNotesGoingDown) {
  for (const double hertz : {73.4, 65.4, 58.3, 55.0, 73.4}) {
    until(Kind::note);
    audio.stop_all();
    const std::vector<float> samples = listen();
    const auto rises = [](float a, float b) { return a < 0 && b >= 0; };
    // After a tenth of a second only the hum under the note is left.
    const auto first = std::adjacent_find(samples.begin() + rate / 10, samples.end(), rises);
    ASSERT_NE(first, samples.end());
    const auto second = std::adjacent_find(first + 1, samples.end(), rises);
    EXPECT_NEAR(rate / static_cast<double>(second - first), hertz, 0.5);
  }
}

TEST_F(InvadersSounds, TheMarchFollowsTheMusicsVolume) {
  audio.set_volume(coinop::Bus::music, 0);
  until(Kind::note);
  EXPECT_EQ(std::ranges::max(listen()), 0);
  audio.set_volume(coinop::Bus::music, 1);
  audio.set_volume(coinop::Bus::effects, 0);
  until(Kind::note);
  EXPECT_GT(std::ranges::max(listen()), 0.1F);
}

TEST_F(InvadersSounds, TheSirenLastsAsLongAsTheSaucer) {
  pinned = rack_numbering(8, 2);
  EXPECT_LT(lasting_loudness(), 0.001F);
  until([&] { return field.saucer().has_value(); });
  EXPECT_GT(lasting_loudness(), 0.03F);
  until([&] { return !field.saucer(); });
  EXPECT_LT(lasting_loudness(), 0.001F);
}

}  // namespace
}  // namespace invaders
