// The latest frame of the panels as bytes, to tell whether two frames look the same.
#pragma once

#include <imgui.h>

#include <span>
#include <string>

namespace rally {

inline std::string drawn_vertices() {
  std::string bytes;
  const ImDrawData& data = *ImGui::GetDrawData();
  for (const ImDrawList* list : std::span(data.CmdLists, data.CmdListsCount)) {
    bytes.append(reinterpret_cast<const char*>(list->VtxBuffer.Data),
                 list->VtxBuffer.size_in_bytes());
  }
  return bytes;
}

}  // namespace rally
