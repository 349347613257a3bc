#include "viewer/scene/quality.hpp"

#include <algorithm>
#include <initializer_list>

#include "host/files/input.hpp"

namespace rally {
namespace {

bool mentions(std::string_view renderer, std::initializer_list<std::string_view> words) {
  const std::string name = plain_word(renderer);
  return std::ranges::any_of(
      words, [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

}  // namespace

bool is_software_gl(std::string_view renderer) {
  return mentions(renderer,
                  {"llvmpipe", "softpipe", "swrast", "swiftshader", "software", "basic render"});
}

// A name that we do not know is taken for graphics built into the processor.
Quality quality_for_driver(std::string_view renderer) {
  if (is_software_gl(renderer)) {
    return Quality::fast;
  }
  const bool card =
      mentions(renderer, {"nvidia", "geforce", "quadro", "radeon rx", "radeon pro", "arc(tm) a"});
  return card ? Quality::best : Quality::balanced;
}

}  // namespace rally
