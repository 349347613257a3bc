#include "host/board/tiled_map.hpp"

#include <algorithm>
#include <map>
#include <pugixml.hpp>
#include <set>

#include "host/board/board_words.hpp"
#include "host/board/tiled_layer.hpp"
#include "host/board/tiled_legend.hpp"
#include "host/files/input.hpp"

namespace rally {
namespace {

constexpr int max_layers = 100;

int number_attribute(const pugi::xml_node& node, const char* name) {
  return within(fmt::format("\"{}\" of <{}>", name, node.name()), [&] {
    return static_cast<int>(std::min(tiled_number(node.attribute(name).value()), ~tiled_flip_bits));
  });
}

void add_picture(BoardDraft& draft, Point at, const Field& picture) {
  if (picture.floor != Floor::plain) {
    draft.set_floor(at, picture);
  }
  if (picture.checkpoint != 0) {
    draft.add_checkpoint(at, picture.checkpoint);
  }
  if (picture.dock != 0) {
    draft.add_dock(at, picture.dock);
  }
  for (const Direction side : all_directions) {
    const Edge& edge = picture.edge(side);
    if (edge.wall) {
      draft.add_wall(at, side);
    }
    if (edge.beams > 0) {
      draft.add_laser(at, side, edge.beams);
    }
    if (edge.pusher.any()) {
      draft.add_pusher(at, side, edge.pusher);
    }
  }
}

class MapReader {
 public:
  MapReader(const pugi::xml_node& map, const std::string& name)
      : width_(number_attribute(map, "width")),
        height_(number_attribute(map, "height")),
        draft_(name, width_, height_) {
    for (const pugi::xml_node set : map.children("tileset")) {
      const pugi::xml_node image = set.child("image");
      tile_sets_[number_attribute(set, "firstgid")] =
          (image.empty() ? set : image).attribute("source").value();
    }
    read_group(map, 0);
  }

  [[nodiscard]] const BoardDraft& draft() const { return draft_; }

 private:
  void read_group(const pugi::xml_node& group, std::size_t depth) {
    if (depth > max_nesting) {
      refuse("groups are nested deeper than the limit of {} levels", max_nesting);
    }
    for (const pugi::xml_node child : group.children()) {
      const std::string_view kind = child.name();
      if (kind == "group") {
        read_group(child, depth + 1);
      } else if (kind == "layer") {
        within(label(child), [&] { read_layer(child); });
      } else if (kind == "objectgroup" && !child.child("object").empty()) {
        refuse("{}: object layers are not read; paint its objects on a tile layer and delete it",
               label(child));
      }
    }
  }

  static std::string label(const pugi::xml_node& layer) {
    return "layer " + excerpt(layer.attribute("name").value());
  }

  void read_layer(const pugi::xml_node& layer) {
    if (++layers_ > max_layers) {
      refuse("the map has more than the limit of {} layers", max_layers);
    }
    int position = 0;
    for (const std::uint32_t cell : decode_tiled_layer(layer.child("data"), width_ * height_)) {
      const int column = position % width_;
      const int row = position / width_;
      const Point at(column, height_ - 1 - row);
      // The same picture on a second layer looks like one, and is one.
      if ((cell & ~tiled_flip_bits) != 0 && painted_.emplace(position, cell).second) {
        within(fmt::format("column {}, row {} (field {})", column, row, written(at)), [&] {
          const std::uint32_t number = number_in_set(cell & ~tiled_flip_bits);
          add_picture(draft_, at, tiled_picture(number, cell & tiled_flip_bits));
        });
      }
      ++position;
    }
  }

  std::uint32_t number_in_set(std::uint32_t global_number) {
    auto set = tile_sets_.upper_bound(global_number);
    if (set == tile_sets_.begin()) {
      refuse("tile {} belongs to no <tileset> of the map", global_number);
    }
    --set;
    // Only one set can be the Robo Rally one, and the numbers of another would be misread.
    if (used_set_ && *used_set_ != set->second) {
      refuse("tile {} is from the tile set {}, but others are from {}; paint with one set",
             global_number, excerpt(set->second), excerpt(*used_set_));
    }
    used_set_ = set->second;
    return global_number - set->first + 1;
  }

  int width_;
  int height_;
  BoardDraft draft_;
  std::map<std::uint32_t, std::string_view> tile_sets_;  // their sources, by `firstgid`
  std::optional<std::string_view> used_set_;
  std::set<std::pair<int, std::uint32_t>> painted_;
  int layers_ = 0;
};

}  // namespace

BoardDraft read_tiled_map(const std::string& text, const std::string& name) {
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_string(text.c_str());
  if (!parsed) {
    const std::string_view before = std::string_view(text).substr(0, parsed.offset);
    refuse("line {}: not valid XML: {}", 1 + std::count(before.begin(), before.end(), '\n'),
           parsed.description());
  }
  const pugi::xml_node map = document.child("map");
  if (map.empty()) {
    refuse("this XML file has no <map>; give the .tmx file that Tiled saves");
  }
  if (map.attribute("infinite").as_bool()) {
    refuse("the map is infinite; untick Infinite in Tiled's map properties and save it again");
  }
  const std::string orientation = plain_word(map.attribute("orientation").as_string("orthogonal"));
  if (orientation != "orthogonal") {
    refuse("the map's orientation is {}; only orthogonal maps are boards", excerpt(orientation));
  }
  return MapReader(map, name).draft();
}

}  // namespace rally
