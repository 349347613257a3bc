// The paper that lies under a real board's covers: each tile's face at its true size, with its
// holes marked. Faces are drawn as the tiles lie, with north up.
#pragma once

#include <string>

#include "viewer/scene/print/sheet.hpp"
#include "viewer/scene/print/stamps.hpp"

namespace rally {

class PrintShop {
 public:
  explicit PrintShop(Board board);

  // Each is the text of an SVG file. The first two fit A4 and Letter with 12 mm margins.
  std::string tile_page(TilePoint tile);
  std::string overview_page();
  // All faces at their true size, each with room round it for its cut marks.
  std::string whole_sheet();

 private:
  struct Beam {
    glm::vec2 from{};
    glm::vec2 to{};
    bool past_door = false;
  };

  // `centre` is the face's on the sheet.
  void draw_art(Sheet& sheet, TilePoint tile, glm::vec2 centre, float bleed_mm);
  void draw_face(Sheet& sheet, TilePoint tile, glm::vec2 centre);
  void draw_holes(Sheet& sheet, TilePoint tile, glm::vec2 centre) const;
  void draw_beams(Sheet& sheet, TilePoint tile, glm::vec2 centre) const;
  void place(Sheet& sheet, const Stamp& stamp, glm::vec2 centre);

  [[nodiscard]] Direction top_of(TilePoint tile) const;
  [[nodiscard]] std::string name_of(TilePoint tile) const;
  [[nodiscard]] std::string title() const;

  Board board_;
  std::vector<Beam> beams_;
  std::vector<Stamp> stamps_;
  std::vector<std::vector<Silhouette>> traced_;  // of each of them
};

}  // namespace rally
