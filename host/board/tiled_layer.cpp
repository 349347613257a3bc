#include "host/board/tiled_layer.hpp"

#include <zlib.h>
#include <zstd.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <pugixml.hpp>

#include "host/files/base64.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"

namespace rally {
namespace {

using Cells = std::vector<std::uint32_t>;

constexpr std::size_t bytes_per_cell = 4;

Cells from_csv(std::string_view text) {
  Cells cells;
  while (!(text = trimmed(text)).empty()) {
    const std::size_t end = std::min(text.find_first_of(",\n"), text.size());
    cells.push_back(tiled_number(text.substr(0, end)));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return cells;
}

Cells from_elements(const pugi::xml_node& data) {
  Cells cells;
  for (const pugi::xml_node tile : data.children("tile")) {
    cells.push_back(tiled_number(tile.attribute("gid").as_string("0")));
  }
  return cells;
}

Bytes from_base64(std::string text) {
  std::erase_if(text, [](char letter) { return std::strchr("= \t\r\n", letter) != nullptr; });
  std::optional<Bytes> bytes = bytes_of_base64(text);
  if (!bytes) {
    refuse("the data is not base64; save the map again in Tiled");
  }
  return std::move(*bytes);
}

bool inflate_exactly(Bytes& packed, Bytes& bytes) {
  constexpr int zlib_or_gzip_header = 32;
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  const bool whole = inflateInit2(&stream, MAX_WBITS + zlib_or_gzip_header) == Z_OK &&
                     inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

// Never makes more than `size` bytes, whatever the data claims.
Bytes unpacked(Bytes packed, const std::string& compression, std::size_t size) {
  if (compression.empty()) {
    return packed;
  }
  Bytes bytes(size);
  bool whole = false;
  if (compression == "zlib" || compression == "gzip") {
    whole = inflate_exactly(packed, bytes);
  } else if (compression == "zstd") {
    whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
  } else {
    refuse("the compression {} is unknown; use zlib, gzip or zstd", excerpt(compression));
  }
  if (!whole) {
    refuse("the {} data is damaged or not of the map's size; save the map again in Tiled",
           compression);
  }
  return bytes;
}

Cells from_little_endian(const Bytes& bytes) {
  Cells cells(bytes.size() / bytes_per_cell);
  for (std::size_t at = 0; at < cells.size() * bytes_per_cell; ++at) {
    cells[at / bytes_per_cell] |= std::uint32_t{bytes[at]} << at % bytes_per_cell * 8;
  }
  return cells;
}

}  // namespace

std::vector<std::uint32_t> decode_tiled_layer(const pugi::xml_node& data, std::size_t count) {
  const std::string encoding = plain_word(data.attribute("encoding").value());
  Cells cells;
  if (encoding.empty()) {
    cells = from_elements(data);
  } else if (encoding == "csv") {
    cells = from_csv(data.child_value());
  } else if (encoding == "base64") {
    const std::string compression = plain_word(data.attribute("compression").value());
    cells = from_little_endian(
        unpacked(from_base64(data.child_value()), compression, count * bytes_per_cell));
  } else {
    refuse("the encoding {} is unknown; use CSV, XML or base64", excerpt(encoding));
  }
  if (cells.size() != count) {
    refuse("it has {} cells, but the map has {}; save the map again in Tiled", cells.size(), count);
  }
  return cells;
}

std::uint32_t tiled_number(std::string_view text) {
  text = trimmed(text);
  const double number = number_from<double>(text).value_or(-1);
  if (number != std::floor(number) || number < 0 ||
      number > std::numeric_limits<std::uint32_t>::max()) {
    refuse("expected a whole number, not {}", excerpt(text));
  }
  return static_cast<std::uint32_t>(number);
}

}  // namespace rally
