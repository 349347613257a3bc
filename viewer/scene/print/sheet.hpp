// A sheet of paper as an SVG file, whose unit is the millimetre.
#pragma once

#include <memory>
#include <string>

#include "viewer/scene/print/tracer.hpp"

namespace pugi {
class xml_document;  // NOLINT(readability-identifier-naming)
}

namespace rally {

struct Lettering {
  enum class Anchor { start, middle, end };

  float height_mm = 3.2F;
  Anchor anchor = Anchor::start;
  bool bold = false;
  float angle_deg = 0;  // clockwise
};

// Places run right and up from the bottom left corner, as on the table.
class Sheet {
 public:
  // `shrink` makes the paper smaller than the places on it.
  Sheet(glm::vec2 size_mm, const std::string& title, float shrink = 1);
  ~Sheet();
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;

  // `kind` names a thing in the file, so that a drawing program can select all of them.
  void rectangle(const char* kind, const Area& area, Color color);
  void line(const char* kind, glm::vec2 from, glm::vec2 to, float width_mm, Color color = black,
            float dash_mm = 0);
  void hole(const char* kind, glm::vec2 centre, float diameter_mm);
  void text(glm::vec2 foot, const std::string& words, const Lettering& lettering = {});

  // A picture is written once, however often it is placed.
  void picture(int number, const std::vector<Silhouette>& silhouettes, glm::vec2 centre);

  [[nodiscard]] std::string svg() const;

 private:
  std::unique_ptr<pugi::xml_document> document_;
  float height_mm_;
  std::vector<int> pictures_;
};

}  // namespace rally
