// The in-application programming calls of the LPC2124's boot block. What the real one would answer
// with an error code is a ChipFault here.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "twin/chips/chip.hpp"

namespace rally {

class LpcIap {
 public:
  static constexpr std::uint32_t entry = 0x7ffffff1;

  using Command = std::array<std::uint32_t, 5>;

  // Throws unless it is all RAM.
  using ReadRam = std::function<std::span<const std::uint8_t>(std::uint32_t, std::uint32_t size)>;

  // An erase or a write that is under way.
  struct Change {
    std::uint32_t start = 0;
    std::vector<std::uint8_t> bytes;  // as they are to be
    Picos begins_ps = 0;
    Picos ends_ps = 0;
  };

  LpcIap(std::span<std::uint8_t> flash, std::uint64_t seed) : flash_(flash), seed_(seed) {}

  void begin(const Command& command, const ReadRam& ram, Picos now_ps, Picos cycle_ps);

  [[nodiscard]] const std::optional<Change>& change() const { return change_; }

  // Ends the change. Before its time, only some of its bits have changed: the more, the later.
  void end(Picos now_ps);

 private:
  void use_up_preparation(std::uint32_t first, std::uint32_t last);
  [[nodiscard]] Change erase(std::uint32_t first, std::uint32_t last);
  [[nodiscard]] Change copy(const Command& command, const ReadRam& ram);

  std::span<std::uint8_t> flash_;
  std::uint64_t seed_;
  std::uint32_t prepared_ = 0;  // a bit for each sector
  std::optional<Change> change_;
};

}  // namespace rally
