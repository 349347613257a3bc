#include "viewer/panels/panel_cache.hpp"

#include <backends/imgui_impl_opengl3.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <utility>

namespace rally {
namespace {

ImVec4 common_part(ImVec4 a, ImVec4 b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.z, b.z), std::min(a.w, b.w)};
}

ImVec4 around(ImVec4 a, ImVec4 b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.z, b.z), std::max(a.w, b.w)};
}

bool is_void(ImVec4 place) {
  return place.x >= place.z || place.y >= place.w;
}

bool contains(ImVec4 outer, ImVec4 inner) {
  return outer.x <= inner.x && outer.y <= inner.y && outer.z >= inner.z && outer.w >= inner.w;
}

ImVec4 bounds_of(const ImDrawList& list) {
  ImVec4 bounds{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
  ImVec4 clip = bounds;
  for (const ImDrawVert& vertex : list.VtxBuffer) {
    bounds = around(bounds, {vertex.pos.x, vertex.pos.y, vertex.pos.x, vertex.pos.y});
  }
  for (const ImDrawCmd& command : list.CmdBuffer) {
    clip = command.ElemCount > 0 ? around(clip, command.ClipRect) : clip;
  }
  bounds = common_part(bounds, clip);
  return {std::floor(bounds.x), std::floor(bounds.y), std::ceil(bounds.z), std::ceil(bounds.w)};
}

template <class Item>
void append(std::vector<char>& bytes, const ImVector<Item>& items) {
  const auto* first = reinterpret_cast<const char*>(items.Data);
  bytes.insert(bytes.end(), first, first + items.size_in_bytes());
}

// The picture in a texture other than the fonts' may change unnoticed.
bool has_own_texture(const ImDrawList& list) {
  return std::ranges::any_of(list.CmdBuffer, [](const ImDrawCmd& command) {
    return command.TextureId != ImGui::GetIO().Fonts->TexID;
  });
}

}  // namespace

std::vector<ImVec4> PanelCache::take_changes(const ImDrawData& data) {
  const std::vector<Drawn> before = std::exchange(panes_, {});
  std::vector<ImVec4> changes;
  for (int number = 0; number < data.CmdListsCount; ++number) {
    const ImDrawList& list = *data.CmdLists[number];
    Drawn& pane = panes_.emplace_back();
    append(pane.bytes, list.CmdBuffer);
    append(pane.bytes, list.IdxBuffer);
    append(pane.bytes, list.VtxBuffer);
    const bool known = number < std::ssize(before);
    if (known && before[number].bytes == pane.bytes && !has_own_texture(list)) {
      pane.bounds = before[number].bounds;
    } else {
      pane.bounds = bounds_of(list);
      changes.push_back(known ? around(pane.bounds, before[number].bounds) : pane.bounds);
    }
  }
  if (before.size() != panes_.size()) {
    return {{0, 0, data.DisplaySize.x, data.DisplaySize.y}};
  }
  return changes;
}

void PanelCache::draw_within(const ImDrawData& data, ImVec4 place) const {
  std::vector<ImDrawList*> lists;
  std::vector<std::pair<ImDrawCmd*, ImVec4>> clips;
  for (int number = 0; number < data.CmdListsCount; ++number) {
    if (!is_void(common_part(panes_[number].bounds, place))) {
      lists.push_back(data.CmdLists[number]);
      for (ImDrawCmd& command : lists.back()->CmdBuffer) {
        clips.emplace_back(&command, command.ClipRect);
        command.ClipRect = common_part(command.ClipRect, place);
        command.ClipRect = is_void(command.ClipRect) ? ImVec4() : command.ClipRect;
      }
    }
  }
  ImDrawData part = data;
  part.CmdLists = lists.data();
  part.CmdListsCount = static_cast<int>(lists.size());
  ImGui_ImplOpenGL3_RenderDrawData(&part);
  for (const auto& [command, clip] : clips) {
    command->ClipRect = clip;
  }
}

void PanelCache::draw(ImDrawData& data, const Viewport& view, ImVec4 background) {
  const GLuint window = bound_framebuffer();
  const int width = static_cast<int>(data.DisplaySize.x);
  const int height = static_cast<int>(data.DisplaySize.y);
  const int right = view.x + view.width;
  const int top = view.y + view.height;
  const ImVec4 over_view(view.x, height - top, right, height - view.y);
  if (!picture_ || !picture_->has_size(width, height)) {
    picture_.emplace(width, height);
    panes_.clear();
  }
  if (std::exchange(view_, view) != view) {
    panes_.clear();
  }
  glBindFramebuffer(GL_FRAMEBUFFER, picture_->name());
  for (const ImVec4 place : take_changes(data)) {
    if (!is_void(place) && !contains(over_view, place)) {
      glEnable(GL_SCISSOR_TEST);
      glScissor(place.x, height - place.w, place.z - place.x, place.w - place.y);
      glClearColor(background.x, background.y, background.z, 1);
      glClear(GL_COLOR_BUFFER_BIT);
      glDisable(GL_SCISSOR_TEST);
      draw_within(data, place);
    }
  }
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, window);
  for (const auto& [x0, y0, x1, y1] : {std::array{0, 0, width, view.y},
                                       {0, top, width, height},
                                       {0, view.y, view.x, top},
                                       {right, view.y, width, top}}) {
    glBlitFramebuffer(x0, y0, x1, y1, x0, y0, x1, y1, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, window);
  draw_within(data, over_view);
}

}  // namespace rally
