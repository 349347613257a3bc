#include "serial_bridge/update/tile_image.hpp"

#include <elf.h>
#include <fmt/core.h>

#include <charconv>
#include <cstring>
#include <numeric>
#include <stdexcept>

#include "firmware/tile/image.hpp"
#include "firmware/tile/staging.hpp"

namespace rally {
namespace {

using lpc_flash::application;
using lpc_flash::page_size;

constexpr const char* foreign = "is no firmware image of rallytwin's for a tile";

[[noreturn]] void refuse(const std::string& why) {
  throw std::invalid_argument("the file " + why);
}

// What a file would put into a chip's flash, and from which address.
struct Memory {
  std::optional<std::uint64_t> start;
  Bytes bytes;

  void put(std::uint64_t address, const auto& piece) {
    constexpr std::uint64_t largest_flash = std::uint64_t{256} * 1024;
    start = start.value_or(address);
    if (address < *start || address - *start + piece.size() > largest_flash) {
      refuse(foreign);
    }
    const std::size_t offset = address - *start;
    bytes.resize(std::max(bytes.size(), offset + piece.size()), 0xff);
    std::ranges::copy(piece, bytes.begin() + static_cast<std::ptrdiff_t>(offset));
  }
};

std::string_view part_of(std::string_view file, std::uint64_t offset, std::uint64_t size) {
  if (offset + size > file.size()) {
    refuse("is cut short");
  }
  return file.substr(offset, size);
}

template <class Record>
Record record_at(std::string_view file, std::uint64_t offset) {
  Record record{};
  part_of(file, offset, sizeof record).copy(reinterpret_cast<char*>(&record), sizeof record);
  return record;
}

Memory read_elf(std::string_view file) {
  const auto header = record_at<Elf32_Ehdr>(file, 0);
  if (header.e_ident[EI_CLASS] != ELFCLASS32 || header.e_machine != EM_ARM) {
    refuse(foreign);
  }
  Memory memory;
  for (std::uint64_t number = 0; number < header.e_phnum; ++number) {
    const auto segment = record_at<Elf32_Phdr>(file, header.e_phoff + number * header.e_phentsize);
    if (segment.p_type == PT_LOAD && segment.p_filesz > 0) {
      memory.put(segment.p_paddr, part_of(file, segment.p_offset, segment.p_filesz));
    }
  }
  return memory;
}

// A line of Intel HEX: length, address (2 bytes), kind, data and check sum. None if it is broken.
std::optional<Bytes> hex_record(std::string_view line) {
  if (!line.starts_with(':') || line.size() % 2 == 0) {
    return std::nullopt;
  }
  Bytes record(line.size() / 2);
  for (std::size_t number = 0; number < record.size(); ++number) {
    const char* digits = &line[1 + 2 * number];
    if (std::from_chars(digits, digits + 2, record[number], 16).ptr != digits + 2) {
      return std::nullopt;
    }
  }
  const bool whole = !record.empty() && record.size() == record[0] + 5U &&
                     std::accumulate(record.begin(), record.end(), 0U) % 256 == 0;
  return whole ? std::optional(record) : std::nullopt;
}

Memory read_hex(std::string_view file) {
  enum Kind : std::uint8_t { data = 0, end = 1, segment = 2, upper_half = 4 };
  Memory memory;
  std::uint64_t base = 0;
  for (int number = 1; !file.empty(); ++number) {
    const std::string_view line = file.substr(0, file.find_first_of("\r\n"));
    file.remove_prefix(std::min(file.find_first_not_of("\r\n", line.size()), file.size()));
    const auto record = hex_record(line);
    if (!record) {
      refuse(fmt::format("is damaged in line {}", number));
    }
    const auto content = std::span(*record).subspan(4, record->front());
    const std::uint8_t kind = (*record)[3];
    if (kind == data) {
      memory.put(base + ((*record)[1] << 8 | (*record)[2]), content);
    } else if ((kind == segment || kind == upper_half) && content.size() == 2) {
      base = static_cast<std::uint64_t>(content[0] << 8 | content[1]) << (kind == segment ? 4 : 16);
    } else if (kind == end) {
      return memory;
    }
  }
  refuse("is cut short");
}

Bytes flash_content(std::string_view file) {
  if (file.starts_with(ELFMAG)) {
    return read_elf(file).bytes;
  }
  return file.starts_with(':') ? read_hex(file).bytes : Bytes(file.begin(), file.end());
}

// It has no header, but the address of its first code follows the eight vectors.
bool is_for_robot(const Bytes& flash) {
  std::array<std::uint32_t, 9> words{};
  if (flash.size() >= sizeof words) {
    std::memcpy(words.data(), flash.data(), sizeof words);
  }
  return words.back() == robot_flash::start + 64;
}

}  // namespace

TileImage::TileImage(std::string_view file) {
  const Bytes flash = flash_content(file);
  if (is_for_robot(flash)) {
    refuse("is the robot's image, and only tiles are updated over the mesh");
  }
  if (flash.size() < application.start + ImageHeader::length) {
    refuse(foreign);
  }
  const auto rest = std::span(flash).subspan(application.start);
  const ImageHeader header = read_header(rest);
  if (header.mark == host_interface_mark) {
    refuse("is the host interface's image, and only tiles are updated over the mesh");
  }
  if (header.mark != tile_mark) {
    refuse(foreign);
  }
  if (header.size > max_image_pages * page_size) {
    refuse("is too large for a tile");
  }
  if (!holds_tile_image(rest)) {
    refuse(header.size > rest.size() ? "is cut short" : "is damaged: its check sum is wrong");
  }
  version_ = header.version;
  bytes_.assign(rest.begin(), rest.begin() + header.size);
  bytes_.resize((bytes_.size() + page_size - 1) / page_size * page_size, 0xff);
}

int TileImage::pages() const {
  return static_cast<int>(bytes_.size() / page_size);
}

std::span<const std::uint8_t> TileImage::page(int number) const {
  return std::span(bytes_).subspan(static_cast<std::size_t>(number) * page_size, page_size);
}

}  // namespace rally
