// Sound files that are built byte by byte, for headers that no encoder at hand writes. Recordings depend on the
// lengths.
#include "audio/decoder.hpp"
#include "support/support.hpp"

namespace coinop {
namespace {

std::string little_endian(std::size_t number, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, number /= 256) text += static_cast<char>(number % 256);
  return text;
}

std::string riff_chunk(const std::string& name, const std::string& body) {
  return name + little_endian(body.size(), 4) + body;
}

// A mono file, with `chunks` after its format.
std::string wav_with(int encoding, int bits, int block_bytes, const std::string& chunks) {
  const std::string format = little_endian(encoding, 2) + little_endian(1, 2) + little_endian(8000, 4) +
                             little_endian(0, 4) + little_endian(block_bytes, 2) + little_endian(bits, 2);
  return riff_chunk("RIFF", "WAVE" + riff_chunk("fmt ", format) + chunks);
}

std::vector<float> levels_in(const std::string& file) {
  std::vector<float> samples = Decoder(file, "a").read_all().samples;
  for (float& sample : samples) sample *= 32768;
  return samples;
}

std::string words(std::initializer_list<std::uint16_t> numbers) {
  std::string text;
  for (const std::uint16_t number : numbers) text += little_endian(number, 2);
  return text;
}

TEST(WavHeaders, WrongSizesAreForgiven) {
  const std::string data = riff_chunk("data", words({1, 2}));
  for (const int block_bytes : {0, 1, 4}) EXPECT_THAT(levels_in(wav_with(1, 16, block_bytes, data)), ElementsAre(1, 2));
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, riff_chunk("note", "odd") + '\0' + data)), ElementsAre(1, 2));
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, riff_chunk("note", "odd") + data)), ElementsAre(1, 2));
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, riff_chunk("note", "data") + data)), ElementsAre(1, 2));
}

TEST(WavHeaders, ASizeOfZeroIsMeasuredUnlessTheSoundIsEmpty) {
  const std::string empty = riff_chunk("data", "");
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, empty) + words({0, 0, 0, 0, 5})), ElementsAre(0, 0, 0, 0, 5));
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, empty)), IsEmpty());
  EXPECT_THAT(levels_in(wav_with(1, 16, 2, empty + riff_chunk("LIST", "INFO"))), IsEmpty());
}

TEST(WavHeaders, SamplesMayHaveSpareBits) {
  EXPECT_THAT(levels_in(wav_with(1, 12, 2, riff_chunk("data", words({16, 32})))), ElementsAre(16, 32));
  EXPECT_THAT(levels_in(wav_with(1, 24, 4, riff_chunk("data", words({0, 7, 0, 9})))), ElementsAre(7, 9));
}

TEST(WavHeaders, MicrosoftAdpcmRoundsItsPredictionDown) {
  // The weights are 240 and 0, the step is 16, and the samples so far are 3 and -1. Then come errors of 0 and 1.
  const std::string block = "\4" + words({16, 0xFFFF, 3}) + "\1";
  EXPECT_THAT(levels_in(wav_with(2, 4, 8, riff_chunk("data", block + "\4"))), ElementsAre(3, -1, -1, 15));
}

TEST(WavHeaders, APartialBlockOfImaAdpcmEndsInSilence) {
  // The level is 100 and the step is 7. The code 7 adds 11 and makes the step 16, and the code 12 takes away 18.
  const std::string file = wav_with(0x11, 4, 8, riff_chunk("data", words({100, 0}) + "\xC7"));
  EXPECT_THAT(levels_in(file), ElementsAre(100, 111, 93, 0, 0, 0, 0, 0, 0));
}

TEST(WavHeaders, WhatCannotBeReadIsNamed) {
  const std::string data = riff_chunk("data", "1234");
  const auto error = [](const std::string& file) { return failure([&] { levels_in(file); }); };
  EXPECT_EQ(error(wav_with(0x31, 0, 65, data)),
            "input: a: its samples are in WAV format 0x0031, which Coinop cannot decode; save it as PCM");
  EXPECT_EQ(error(wav_with(3, 16, 2, data)), "input: a: damaged sound: its header states samples of 16 bits");
  EXPECT_EQ(error(wav_with(2, 4, 0, data)), "input: a: damaged sound: its ADPCM blocks are too small");
  EXPECT_EQ(error(wav_with(1, 16, 2, "")), "input: a: damaged sound: it has no \"data\" chunk");
}

// Ten silent frames of 1,152 samples, after one with a Xing header that counts `stated` of them.
std::string mp3_with(char stated, const std::string& extension) {
  const std::string frame = "\xFF\xFB\x10\xC4" + std::string(100, '\0');
  const std::string header = std::string("Xing\0\0\0\1\0\0\0", 11) + stated + extension;
  std::string file = std::string(frame).replace(21, header.size(), header);
  for (int count = 0; count < 10; ++count) file += frame;
  return file;
}

std::string lame_extension(int delay, int padding) {
  std::string trim = little_endian(delay * 4096 + padding, 3);
  std::ranges::reverse(trim);
  return "LAME" + std::string(17, '\0') + trim;
}

TEST(Mp3Headers, TheDelayAndPaddingAreTrimmed) {
  const auto length = [](const std::string& file) { return levels_in(file).size(); };
  if (COINOP_PINNED == 0) {
    EXPECT_THAT(failure([&] { length(mp3_with(10, "")); }),
                HasSubstr("input: a: this Coinop was built from the system"));
    GTEST_SKIP() << "this build has no MP3 decoder";
  }
  EXPECT_EQ(length(mp3_with(10, lame_extension(576, 1000))), 11520 - 576 - 1000);
  // The decoder's own delay is always lost, unless the padding makes up for it.
  EXPECT_EQ(length(mp3_with(10, lame_extension(576, 0))), 11520 - 576 - 529);
  EXPECT_EQ(length(mp3_with(10, "")), 11520 - 529);
  // A header with no count, or a wrong one, trims nothing.
  EXPECT_EQ(length(mp3_with(0, lame_extension(576, 1000))), 11520);
  EXPECT_EQ(length(mp3_with(11, lame_extension(576, 1000))), 11520);
}

}  // namespace
}  // namespace coinop
