// Tiny programs that are wrong on purpose, and the words with which the models stop them.
#include <gmock/gmock.h>

#include <bit>

#include "twin/chips/chip_table.hpp"

namespace rally {
namespace {

using testing::HasSubstr;

constexpr std::uint32_t ram = 0x40000000;

// ARM code, from the reset vector on.
class Code {
 public:
  Code& word(std::uint32_t instruction) {
    words_.push_back(instruction);
    return *this;
  }

  // ldr r0, =address; ldr r1, =value; str r1, [r0]; and a branch over the two constants.
  Code& store(std::uint32_t address, std::uint32_t value, std::uint32_t how = 0xe5801000) {
    words_.insert(words_.end(), {0xe59f0008, 0xe59f1008, how, 0xea000001, address, value});
    return *this;
  }

  Code& store_byte(std::uint32_t address) { return store(address, 0, 0xe5c01000); }
  Code& feed(std::uint32_t address) { return store(address, 0xaa).store(address, 0x55); }

  // mov r2, #rounds; subs r2, r2, #1; bne to that.
  Code& wait(std::uint8_t rounds) {
    return word(0xe3a02000 | rounds).word(0xe2522001).word(0x1afffffd);
  }

  // The command goes into RAM; then r0 and r1 to it, sp 1 KiB above, and a call of the boot block.
  Code& iap(const std::vector<std::uint32_t>& command) {
    for (std::uint32_t number = 0; number < command.size(); ++number) {
      store(ram + 4 * number, command[number]);
    }
    store(ram + 32, 0x7ffffff1).word(0xe1a0c001).word(0xe1a01000).word(0xe2400020);
    return word(0xe280db01).word(0xe1a0e00f).word(0xe12fff1c);
  }

  [[nodiscard]] FlashBytes image() const {
    std::vector<std::uint32_t> words = words_;
    words.push_back(0xeafffffe);  // b .
    FlashBytes bytes;
    for (const std::uint32_t word : words) {
      for (int shift = 0; shift < 32; shift += 8) {
        bytes.push_back(static_cast<std::uint8_t>(word >> shift));
      }
    }
    return bytes;
  }

 private:
  // A branch over the vectors, and the word that makes them add up to zero.
  std::vector<std::uint32_t> words_{0xea000006, 0, 0, 0, 0, -0xea000006U, 0, 0};
};

std::string fault_of(const TablePlan& plan, const Images& images, std::int64_t time_us) {
  try {
    ChipTable(plan, {}, images).run_until(time_us);
    return "";
  } catch (const ChipFault& fault) {
    return fault.what();
  }
}

std::string on_tile(const Code& code) {
  return fault_of({.tiles = {{}}}, {.tile = code.image()}, 3000);
}

std::string on_robot(const Code& code, std::int64_t time_us = 200'000) {
  return fault_of({.robots = {{}}}, {.robot = code.image()}, time_us);
}

constexpr std::uint32_t pll = 0xe01fc080;
constexpr std::uint32_t pmc = 0xfffffc00;

TEST(Misuse, AHarmlessProgramRunsOn) {
  EXPECT_EQ(on_tile(Code().store(0x40000000, 1).store(0xe0028008, 1U << 17)), "");
  EXPECT_EQ(on_robot(Code().store(0x200000, 1).store(pmc + 0x20, 1)), "");
}

TEST(Misuse, TheMessageNamesTheDeviceTheRegisterAndTheCode) {
  EXPECT_THAT(on_tile(Code().store(0xe001c000, 1)),
              testing::EndsWith("the tile at (0, 0) writes 0xe001c000, which is no modelled "
                                "register (in the code at 0x20)"));
  EXPECT_THAT(on_robot(Code().store(0xfffe0000, 1)), HasSubstr("robot 1 writes 0xfffe0000"));
}

TEST(Misuse, MemoryAndInstructionsThatTheChipLacks) {
  EXPECT_THAT(on_tile(Code().store(0x40004000, 1)), HasSubstr("0x40004000, where there is no"));
  EXPECT_THAT(on_robot(Code().store(0x202000, 1)), HasSubstr("where there is no memory"));
  EXPECT_THAT(on_tile(Code().store(0x8000, 1)), HasSubstr("which is flash"));
  EXPECT_THAT(on_tile(Code().word(0xe16f0f10)), HasSubstr("Invalid instruction")) << "clz";
  EXPECT_THAT(on_tile(Code().store(0xe002c008, 0)), HasSubstr("no modelled")) << "not PINSEL2";
}

TEST(Misuse, TheLpcsClocks) {
  const auto start = [](std::uint32_t configuration) {
    return Code().store(pll + 4, configuration).store(pll, 1).feed(pll + 12);
  };
  EXPECT_THAT(on_tile(start(0x24)), HasSubstr("over 60 MHz"));
  EXPECT_THAT(on_tile(start(0x03)), HasSubstr("outside 156 to 320 MHz"));
  EXPECT_THAT(on_tile(start(0x23).store(pll, 3).feed(pll + 12)), HasSubstr("before it has locked"));
  EXPECT_EQ(on_tile(start(0x23).wait(250).store(pll, 3).feed(pll + 12)), "");
  EXPECT_THAT(on_tile(start(0x23).store(0xe01fc004, 2).wait(250).store(pll, 3).feed(pll + 12)),
              HasSubstr("faster than its flash"));
  EXPECT_THAT(on_tile(Code().store(0xe01fc100, 1).store(0xe01fc148, 1)), HasSubstr("erratum"));
}

TEST(Misuse, TheLpcsWatchdogPinsAndUart) {
  EXPECT_THAT(on_tile(Code().store(0xe0000000, 3).feed(0xe0000008)), HasSubstr("watchdog run out"));
  EXPECT_THAT(on_tile(Code().store(0xe0000008, 0xaa).store(0xe0028004, 0)), HasSubstr("a feed"));
  EXPECT_THAT(on_tile(Code().store(0xe0028004, 1U << 16).store(0xe0028008, 1U << 16)),
              HasSubstr("drives an open-drain line high"));
  EXPECT_THAT(on_tile(Code().store(0xe000c00c, 3).store(0xe000c000, 'a')),
              HasSubstr("another rate"));
}

constexpr std::uint32_t crystal_khz = 14745;

Code prepared() {
  return Code().iap({50, 2, 2});
}

TEST(Misuse, TheLpcsFlashCalls) {
  const std::vector<std::uint32_t> write{51, 0x4000, ram, 512, crystal_khz};
  EXPECT_EQ(on_tile(prepared().iap(write)), "");
  EXPECT_THAT(on_tile(Code().iap(write)), HasSubstr("not prepared"));
  EXPECT_THAT(on_tile(prepared().iap({52, 2, 3, crystal_khz})), HasSubstr("not prepared"));
  EXPECT_THAT(on_tile(prepared().iap(write).iap(write)), HasSubstr("not prepared"));
  EXPECT_THAT(on_tile(prepared().iap(write).iap({50, 2, 2}).iap(write)), HasSubstr("not erased"));
  EXPECT_THAT(on_tile(Code().iap({50, 16, 17})), HasSubstr("sectors that it has not"));
  EXPECT_THAT(on_tile(prepared().iap({51, 0x4040, ram, 512, crystal_khz})), HasSubstr("of 512"));
  EXPECT_THAT(on_tile(prepared().iap({51, 0x4000, ram + 2, 512, crystal_khz})), HasSubstr("of 4"));
  EXPECT_THAT(on_tile(prepared().iap({51, 0x4000, ram, 256, crystal_khz})), HasSubstr("size"));
  EXPECT_THAT(on_tile(prepared().iap({51, 0x4000, 0, 512, crystal_khz})), HasSubstr("of RAM"));
  EXPECT_THAT(on_tile(prepared().iap({52, 2, 2, 58982})), HasSubstr("another clock"));
  constexpr std::uint32_t unmask = 0xe321f013;
  EXPECT_THAT(on_tile(prepared().store(0xfffff010, 1U << 4).word(unmask).iap(write)),
              HasSubstr("with interrupts on"));
  EXPECT_THAT(on_tile(Code().word(0xe3a0f202)), HasSubstr("jumps to 0x20000000"));
}

TEST(LpcFlash, APowerCutLeavesAnEraseHalfDone) {
  FlashBytes image = prepared().iap({52, 2, 2, crystal_khz}).image();
  image.resize(0x8000, 0);
  const auto ones_after = [&image](std::int64_t time_us) {
    ChipTable table({.tiles = {{}}}, {}, {.tile = image});
    table.run_until(time_us);
    table.switch_off(table.tiles[0]);
    int ones = 0;
    for (const std::uint8_t byte : std::span(table.tiles[0].flash()).subspan(0x2000, 0x6000)) {
      ones += std::popcount(byte);
    }
    return ones;
  };
  EXPECT_NEAR(ones_after(100'000), 0x4000, 1000);
  EXPECT_EQ(ones_after(402'000), 0x10000);
}

TEST(Misuse, TheRobotsClocksAndWatchdog) {
  const Code pll_runs =
      Code().store(pmc + 0x20, 1).store(pmc + 0x2c, 7U << 16 | 1).store(pmc + 0x30, 4).wait(2);
  EXPECT_THAT(on_robot(Code(pll_runs).store(pmc + 0x30, 7)), HasSubstr("without a wait state"));
  EXPECT_THAT(on_robot(Code(pll_runs).store(pmc + 0x30, 3)), HasSubstr("without waiting"));
  EXPECT_THAT(on_robot(Code().store(pmc + 0x30, 1)), HasSubstr("not ready"));
  EXPECT_THAT(on_robot(Code().store(0xfffa0004, 0x8000)), HasSubstr("whose clock is off"));
  EXPECT_THAT(on_robot(Code(), 17'000'000), HasSubstr("watchdog run out"));
  EXPECT_THAT(on_robot(Code().store(0xfffffd44, 0x8000).store(0xfffffd44, 0)), HasSubstr("twice"));
}

TEST(Misuse, TheRobotsFlashConverterAndMotors) {
  const Code fast = Code().store(pmc + 0x20, 1).store(pmc + 0x30, 1);
  const auto write_page = [&fast](std::uint32_t clocks) {
    return Code(fast).store(0xffffff60, clocks << 16).store(0xffffff64, 0x5a00ff01);
  };
  EXPECT_THAT(on_robot(write_page(18)), HasSubstr("runs from flash while"));
  EXPECT_THAT(on_robot(write_page(5)), HasSubstr("FMCN"));
  EXPECT_THAT(on_robot(Code().store_byte(0x107f00)), HasSubstr("less than words"));
  EXPECT_THAT(on_robot(Code(fast).store(pmc + 0x10, 1U << 4).store(0xfffd8000, 2)),
              HasSubstr("over 5 MHz"));
  EXPECT_THAT(
      on_robot(
          Code().store(0xfffff430, 1U << 15).store(0xfffff410, 0xf800).store(0xfffff430, 0x1800)),
      HasSubstr("both coils"));
}

}  // namespace
}  // namespace rally
