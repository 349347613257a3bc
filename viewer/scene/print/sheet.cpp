#include "viewer/scene/print/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

namespace rally {
namespace {

using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

std::string mm(float length) {
  return fmt::format("{}", std::round(length * 100.0) / 100 + 0.0);
}

std::string hex(Color color) {
  const glm::ivec3 bytes = glm::min(glm::vec3(color) / color.a, 1.0F) * 255.0F + 0.5F;
  return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

pugi::xml_node add(pugi::xml_node parent, const char* name, Attributes attributes = {}) {
  pugi::xml_node node = parent.append_child(name);
  for (const auto& [key, value] : attributes) {
    node.append_attribute(key) = value.c_str();
  }
  return node;
}

// XML has no way to write control characters.
void set_words(pugi::xml_node node, std::string words) {
  std::ranges::replace_if(
      words, [](unsigned char byte) { return byte < ' '; }, ' ');
  node.text() = words.c_str();
}

void add_path(pugi::xml_node parent, const Silhouette& silhouette) {
  std::string path;
  for (const Polyline& loop : silhouette.loops) {
    for (const glm::vec2& point : loop) {
      path += fmt::format("{}{},{}", &point == loop.data() ? 'M' : ' ', mm(point.x), mm(-point.y));
    }
    path += 'Z';
  }
  pugi::xml_node node = add(parent, "path", {{"fill", hex(silhouette.color)}, {"d", path}});
  if (silhouette.color.a < 0.995F) {
    node.append_attribute("fill-opacity") = mm(silhouette.color.a).c_str();
  }
}

}  // namespace

Sheet::Sheet(glm::vec2 size_mm, const std::string& title, float shrink)
    : document_(std::make_unique<pugi::xml_document>()), height_mm_(size_mm.y) {
  const pugi::xml_node root = add(*document_, "svg",
                                  {{"xmlns", "http://www.w3.org/2000/svg"},
                                   {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                                   {"width", mm(size_mm.x / shrink) + "mm"},
                                   {"height", mm(size_mm.y / shrink) + "mm"},
                                   {"viewBox", "0 0 " + mm(size_mm.x) + " " + mm(size_mm.y)},
                                   {"font-family", "Inter, Helvetica, Arial, sans-serif"}});
  set_words(add(root, "title"), title);
  add(root, "defs");
  rectangle("paper", {{}, size_mm}, white);
}

Sheet::~Sheet() = default;

void Sheet::rectangle(const char* kind, const Area& area, Color color) {
  add(document_->document_element(), "rect",
      {{"class", kind},
       {"x", mm(area.low.x)},
       {"y", mm(height_mm_ - area.high.y)},
       {"width", mm(area.size().x)},
       {"height", mm(area.size().y)},
       {"fill", hex(color)}});
}

void Sheet::line(const char* kind, glm::vec2 from, glm::vec2 to, float width_mm, Color color,
                 float dash_mm) {
  pugi::xml_node node = add(document_->document_element(), "line",
                            {{"class", kind},
                             {"x1", mm(from.x)},
                             {"y1", mm(height_mm_ - from.y)},
                             {"x2", mm(to.x)},
                             {"y2", mm(height_mm_ - to.y)},
                             {"stroke", hex(color)},
                             {"stroke-width", mm(width_mm)}});
  if (dash_mm > 0) {
    node.append_attribute("stroke-dasharray") = mm(dash_mm).c_str();
  }
}

void Sheet::hole(const char* kind, glm::vec2 centre, float diameter_mm) {
  add(document_->document_element(), "circle",
      {{"class", kind},
       {"cx", mm(centre.x)},
       {"cy", mm(height_mm_ - centre.y)},
       {"r", mm(diameter_mm / 2)},
       {"fill", hex(white)},
       {"stroke", hex(black)},
       {"stroke-width", "0.2"}});
}

void Sheet::text(glm::vec2 foot, const std::string& words, const Lettering& lettering) {
  constexpr std::array anchors{"start", "middle", "end"};
  const std::string place = fmt::format("translate({} {}) rotate({})", mm(foot.x),
                                        mm(height_mm_ - foot.y), lettering.angle_deg);
  set_words(add(document_->document_element(), "text",
                {{"transform", place},
                 {"font-size", mm(lettering.height_mm)},
                 {"font-weight", lettering.bold ? "bold" : "normal"},
                 {"text-anchor", anchors[static_cast<int>(lettering.anchor)]}}),
            words);
}

void Sheet::picture(int number, const std::vector<Silhouette>& silhouettes, glm::vec2 centre) {
  const pugi::xml_node root = document_->document_element();
  const std::string id = fmt::format("art{}", number);
  if (std::ranges::count(pictures_, number) == 0) {
    pictures_.push_back(number);
    const pugi::xml_node group =
        add(root.child("defs"), "g", {{"id", id}, {"fill-rule", "evenodd"}});
    for (const Silhouette& silhouette : silhouettes) {
      add_path(group, silhouette);
    }
  }
  add(root, "use",
      {{"xlink:href", "#" + id}, {"x", mm(centre.x)}, {"y", mm(height_mm_ - centre.y)}});
}

std::string Sheet::svg() const {
  std::ostringstream stream;
  document_->save(stream, " ");
  return stream.str();
}

}  // namespace rally
