// The files of one kind that ship with the program, which users give by name or replace with their
// own.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace rally {

// The shipped board that is played unless another is chosen.
inline constexpr const char* usual_board = "foundry";

struct ShippedFiles {
  std::string kind;  // a "board" lies in `assets/boards`
  std::string extension;

  [[nodiscard]] std::vector<std::string> names() const;

  // A user's file comes before a shipped one of the same name. If there is neither, it throws
  // std::invalid_argument and lists `offered`.
  [[nodiscard]] std::filesystem::path locate(const std::string& file_or_name,
                                             const std::vector<std::string>& offered) const;
};

}  // namespace rally
