// A circuit board with one chip, whose flash outlasts its power.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "twin/chips/chip.hpp"

namespace rally {

using FlashBytes = std::vector<std::uint8_t>;

class Circuit {
 public:
  Circuit(const Circuit&) = delete;
  Circuit& operator=(const Circuit&) = delete;
  virtual ~Circuit() = default;

  // Between runs, at any moment. Switching on what is on restarts it.
  virtual void switch_on(Picos now_ps, std::uint64_t seed) = 0;
  virtual void switch_off(Picos now_ps) = 0;

  // Null without power.
  [[nodiscard]] Chip* chip() const { return chip_; }

  [[nodiscard]] const std::string& name() const { return name_; }

  // How far its chip may run ahead of the others: well within what its links can notice.
  [[nodiscard]] Picos lead_ps() const { return lead_ps_; }

  // The bytes of the main stack that were never used, over all restarts.
  [[nodiscard]] std::size_t stack_room() const {
    return chip_ != nullptr ? std::min(stack_room_, chip_->untouched_ram()) : stack_room_;
  }

  // Erased until it is loaded. Change it only without power.
  [[nodiscard]] FlashBytes& flash() { return flash_; }

  void load(std::size_t offset, std::span<const std::uint8_t> bytes) {
    if (offset + bytes.size() > flash_.size()) {
      throw std::invalid_argument("the image is too large for the flash of " + name_);
    }
    std::ranges::copy(bytes, flash_.begin() + static_cast<std::ptrdiff_t>(offset));
  }

 protected:
  Circuit(std::string name, std::size_t flash_size, Picos lead_ps)
      : name_(std::move(name)), flash_(flash_size, 0xff), lead_ps_(lead_ps) {}

  // While the one before still exists.
  void set_chip(Chip* chip) {
    stack_room_ = stack_room();
    chip_ = chip;
  }

 private:
  Chip* chip_ = nullptr;
  std::string name_;
  FlashBytes flash_;
  Picos lead_ps_;
  std::size_t stack_room_ = SIZE_MAX;
};

}  // namespace rally
