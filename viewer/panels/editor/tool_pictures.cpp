#include "viewer/panels/editor/tool_pictures.hpp"

#include <bit>
#include <cstdint>

#include "host/board/edit/board_edits.hpp"
#include "viewer/render/board_view.hpp"
#include "viewer/render/render_target.hpp"
#include "viewer/scene/fixtures.hpp"

namespace rally {
namespace {

// A tool's picture has the place of its number, and the portals' colours follow.
constexpr int first_portal = static_cast<int>(Tool::parking) + 1;
constexpr int picture_count = first_portal + portal_colors;
constexpr int columns = 7;
constexpr int rows = (picture_count + columns - 1) / columns;
constexpr int picture_px = 128;

Brush brush_of(int picture) {
  if (picture >= first_portal) {
    return {.tool = Tool::portal, .portal_color = picture - first_portal};
  }
  return {.tool = static_cast<Tool>(picture), .beams = 2};
}

Point sample_field(int picture) {
  return field_of({picture % columns, picture / columns}, fields_per_tile / 2);
}

// Each sample lies in the middle of a tile of its own.
Board sample_board() {
  Board board = Board::plain(columns * fields_per_tile_side, rows * fields_per_tile_side);
  for (int picture = 0; picture < picture_count; ++picture) {
    const Brush brush = brush_of(picture);
    const Point at = sample_field(picture);
    if (paints_floors(brush.tool)) {
      paint_floor(board, at, brush);
    } else if (paints_edges(brush.tool)) {
      paint_edge(board, at, Direction::north, brush);
    }
    Field& field = *board.field(at);
    field.checkpoint = brush.tool == Tool::checkpoint ? 1 : 0;
    field.dock = brush.tool == Tool::dock ? 1 : 0;
    field.socket = brush.tool == Tool::socket;
  }
  paint_edge(board, sample_field(static_cast<int>(Tool::laser)).towards(Direction::south),
             Direction::south, {.tool = Tool::wall});
  return board;
}

// What stands upright is seen from a slant.
View view_of_sample(const Board& board, int picture) {
  const Tool tool = brush_of(picture).tool;
  const Area field = area_of(sample_field(picture));
  if (paints_edges(tool)) {
    return view_of({.azimuth_rad = 0.35F, .elevation_rad = 0.75F, .zoom = 0.85F, .pan_y_mm = 26},
                   field, 1);
  }
  if (tool == Tool::checkpoint || tool == Tool::crusher) {
    return view_of({.azimuth_rad = 0, .elevation_rad = 0.95F, .zoom = 0.52F, .pan_y_mm = 30}, field,
                   1);
  }
  if (tool == Tool::socket) {
    return view_of({.azimuth_rad = 0, .elevation_rad = pi / 2},
                   Area::around(flag_foot(sample_field(picture)), glm::vec2(9)), 1);
  }
  const OrbitCamera above{.azimuth_rad = 0, .elevation_rad = pi / 2, .zoom = 1.03F};
  return view_of(above, tool == Tool::parking ? area_of(board.parking) : field, 1);
}

}  // namespace

ToolPictures::ToolPictures() {
  GLint window = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &window);
  Snapshot samples;
  samples.state.board = std::make_shared<const Board>(sample_board());
  BoardView renderer;
  target_ = std::make_unique<RenderTarget>(columns * picture_px, rows * picture_px);
  for (int picture = 0; picture < picture_count; ++picture) {
    renderer.draw(
        samples, view_of_sample(*samples.state.board, picture),
        {picture % columns * picture_px, picture / columns * picture_px, picture_px, picture_px});
  }
  glBindFramebuffer(GL_FRAMEBUFFER, window);
  target_->bind_as_texture();
  // Blending has left an opacity that means nothing.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_A, GL_ONE);
  GLint name = 0;
  glGetIntegerv(GL_TEXTURE_BINDING_2D, &name);
  texture_ = std::bit_cast<ImTextureID>(static_cast<std::intptr_t>(name));
}

ToolPictures::~ToolPictures() = default;

void tool_picture(Pane& pane, ImTextureID pictures, const Brush& brush,
                  const std::array<Spot, 4>& corners, float opacity) {
  if (pictures == nullptr) {
    return;
  }
  const int picture =
      brush.tool == Tool::portal ? first_portal + brush.portal_color : static_cast<int>(brush.tool);
  const int column = picture % columns;
  const int row = picture / columns;
  // A pixel from its rim, where its neighbours would show through.
  const auto corner = [&](float right, float up) {
    constexpr float inset = 1.0F / picture_px;
    return ImVec2{(column + std::lerp(inset, 1 - inset, right)) / columns,
                  (row + std::lerp(inset, 1 - inset, up)) / rows};
  };
  ImGui::GetWindowDrawList()->AddImageQuad(pictures, pane.pixel(corners[0]), pane.pixel(corners[1]),
                                           pane.pixel(corners[2]), pane.pixel(corners[3]),
                                           corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1),
                                           ImColor(1.0F, 1.0F, 1.0F, opacity));
}

void tool_picture(Pane& pane, ImTextureID pictures, const Brush& brush, const Rect& rect) {
  tool_picture(pane, pictures, brush,
               {{{rect.x, rect.bottom()},
                 {rect.right(), rect.bottom()},
                 {rect.right(), rect.y},
                 {rect.x, rect.y}}});
}

}  // namespace rally
