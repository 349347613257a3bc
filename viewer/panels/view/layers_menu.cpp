#include "viewer/panels/view/layers_menu.hpp"

#include "viewer/panels/icons.hpp"
#include "viewer/panels/view/pop_up.hpp"

namespace rally {
namespace {

struct LayerSwitch {
  bool Layers::*layer;
  const char* label;
  const char* key;
  const char* tip;
};

constexpr std::array switches{
    LayerSwitch{&Layers::trails, "Trails", "T", "Where robots have been"},
    LayerSwitch{&Layers::paths_ahead, "Paths ahead", "P", "Where their cards will take them"},
    LayerSwitch{&Layers::estimated_poses, "Estimated poses", "",
                "Where the board's messages put each robot, beside where the twin truly has it. A "
                "real board has only the estimate."},
    LayerSwitch{&Layers::leds, "LEDs", "", "The lights in the floor"},
    LayerSwitch{&Layers::minimap, "Minimap", "",
                "Shown while the board is partly out of sight, or large"},
    LayerSwitch{&Layers::potential, "Potential field", "",
                "What the potential bot descends, towards the next checkpoint of the robot that is "
                "chosen in the Strategy tab"}};

struct HeatChoice {
  HeatMap map;
  const char* label;
  const char* tip;
};

constexpr std::array heat_choices{
    HeatChoice{HeatMap::none, "None", ""},
    HeatChoice{HeatMap::visits, "Visits", "How often robots have come to each field"},
    HeatChoice{HeatMap::damage, "Damage", "The damage taken on each field"},
    HeatChoice{HeatMap::correction, "Correction effort", "How hard robots had to steer there"}};

void layer_rows(Pane& pane, Rect& rest, const Snapshot& snapshot, Layers& layers) {
  for (const LayerSwitch& each : switches) {
    const bool enabled = each.layer != &Layers::estimated_poses || snapshot.true_poses;
    layers.*each.layer ^= pop_up_entry(pane, rest,
                                       {.name = each.label,
                                        .label = each.label,
                                        .key = each.key,
                                        .tip = each.tip,
                                        .on = layers.*each.layer,
                                        .enabled = enabled});
  }
}

void shadow_row(Pane& pane, Rect& rest, const ShadowView& shadow, const CommandSink& send) {
  const bool twin = shadow.other_file.empty();
  if (pop_up_entry(
          pane, rest,
          {.name = "shadow",
           .label = twin ? "Shadow twin" : "The other recording",
           .tip = twin ? "Have a twin take the same orders, and flag where the board differs"
                       : "Show it as ghosts, and flag where this one differs",
           .on = shadow.shown,
           .enabled = shadow.offered})) {
    send(command::ShowShadow{!shadow.shown});
  }
}

void heat_rows(Pane& pane, Rect& rest, HeatMap& heat) {
  pop_up_heading(pane, rest, "HEAT MAP");
  for (const HeatChoice& each : heat_choices) {
    if (pop_up_entry(pane, rest,
                     {.name = each.label,
                      .label = each.label,
                      .tip = each.tip,
                      .on = heat == each.map,
                      .exclusive = true})) {
      heat = each.map;
    }
  }
}

}  // namespace

void layers_menu(Pane& pane, const Rect& rect, const Snapshot& snapshot, Layers& layers, bool& open,
                 const CommandSink& send) {
  const Button spec{.name = "layers",
                    .icon = icon::layers,
                    .label = "Layers",
                    .tip = "Trails, paths, LEDs, heat maps and more"};
  const auto rows = static_cast<int>(switches.size() + 2 + heat_choices.size());
  pop_up(pane, rect, spec, open, 210, rows, [&](Pane& list, Rect& rest) {
    layer_rows(list, rest, snapshot, layers);
    shadow_row(list, rest, snapshot.shadow, send);
    heat_rows(list, rest, layers.heat);
  });
}

}  // namespace rally
